/* The rule for paths that pass through a room without serving it. Ties that do are in wf-rule-access.c. */

#include <glib/gi18n-lib.h>

#include "base/wf-array.h"
#include "check/rules/wf-rules.h"
#include "venue/edit/wf-tie.h"
#include "venue/edit/wf-walls.h"
#include "venue/model/wf-area.h"

/* Links that enter a room, and are joined to each other inside it. */
typedef struct {
  GArray *links;      /* Of WfId. */
  guint n_ways_out;   /* The ends of those links that are not inside. */
  gboolean is_access; /* Whether one of their ends is an access node of the room. */
} Passage;

/* Takes the passage that @first belongs to out of @entering. */
static void
follow_passage (const WfVenue *venue, const WfPlace *room, WfItemSet *entering, WfId first, Passage *passage)
{
  g_array_append_val (passage->links, first);
  for (guint i = 0; i < passage->links->len; i++) {
    const WfLink *link = wf_venue_get_link (venue, g_array_index (passage->links, WfId, i));
    const WfId ends[] = { link->from, link->to };

    for (const WfId *end = ends; end < ends + G_N_ELEMENTS (ends); end++) {
      passage->is_access = passage->is_access || wf_ids_contain (room->access, *end);
      if (!wf_room_surrounds (room, wf_venue_get_node (venue, *end)->at)) {
        passage->n_ways_out++;
        continue;
      }
      WF_FOREACH_LINK_AT (next, venue, *end) {
        if (wf_item_set_remove (entering, WF_ITEM_LINK, next->id))
          g_array_append_val (passage->links, next->id);
      }
    }
  }
}

static void
report (const WfChecker *self, const WfPlace *room, const GArray *links)
{
  WfProblem *problem = wf_findings_add (self->findings, WF_CODE_LINK_THROUGH_WALL, "%s,%d", room->text_id,
                                        g_array_index (links, WfId, 0));

  if (problem == NULL)
    return;

  g_autofree char *what =
      g_strdup_printf (_ ("A path passes through the walls of “%s”"), wf_place_get_label (room));

  g_array_append_vals (problem->links, links->data, links->len);
  problem->floor = room->floor;
  problem->box = wf_ring_get_box (room->outline);
  problem->message = wf_findings_with_floor (self->findings, what, room->floor);
}

static void
check_room (const WfChecker *self, const WfPlace *room)
{
  WfInventory *inventory = self->inventory;
  const WfVenue *drawn = inventory->expansion->drawn;
  g_autoptr (GArray) nearby = WF_ARRAY_NEW (guint32);
  g_autoptr (WfItemSet) entering = wf_item_set_new ();

  wf_inventory_list_links (inventory, room->floor, wf_ring_get_box (room->outline), nearby);
  WF_ARRAY_FOREACH (const guint32, rank, nearby) {
    const WfLink *link = inventory->links[*rank];

    if (!wf_link_is_off_the_ground (link) &&
        wf_room_is_entered (room, wf_venue_get_node (drawn, link->from)->at,
                            wf_venue_get_node (drawn, link->to)->at))
      wf_item_set_add (entering, WF_ITEM_LINK, link->id);
  }
  WF_ARRAY_FOREACH (const guint32, rank, nearby) {
    const WfId first = inventory->links[*rank]->id;

    if (!wf_item_set_remove (entering, WF_ITEM_LINK, first))
      continue;

    g_autoptr (GArray) links = WF_ARRAY_NEW (WfId);
    Passage passage = { links };

    follow_passage (drawn, room, entering, first, &passage);
    if (passage.n_ways_out > 1 && !passage.is_access)
      report (self, room, links);
  }
}

void
wf_check_walls (const WfChecker *self)
{
  for (guint i = 0; i < self->inventory->n_places; i++) {
    const WfPlace *place = self->inventory->places[i];

    if (place->outline.n == 0)
      continue;
    if (!wf_inventory_can_go_on (self->inventory)) {
      wf_findings_give_up (self->findings, WF_CODE_LINK_THROUGH_WALL);
      return;
    }
    check_room (self, place);
  }
}
