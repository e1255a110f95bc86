/* The rule for links that cross with no junction. */

#include <glib/gi18n-lib.h>

#include "base/wf-array.h"
#include "check/rules/wf-rules.h"
#include "venue/edit/wf-edit.h"

/* There can be as many crossings as pairs of links. */
#define MAX_COUNTED 10000

typedef struct {
  guint32 links[2];
  WfPoint at;
  guint32 nodes[2]; /* The end of each link that lies there, or WF_NO_VERTEX. */
} Crossing;

static guint32
find_end_at (const WfInventory *inventory, WfArrow ends, WfPoint at, double radius)
{
  const double to_tail = wf_point_distance (inventory->nodes[ends.tail]->at, at);
  const double to_head = wf_point_distance (inventory->nodes[ends.head]->at, at);

  if (fmin (to_tail, to_head) > radius)
    return WF_NO_VERTEX;
  return to_tail <= to_head ? ends.tail : ends.head;
}

static gboolean
find_crossing (const WfInventory *inventory, double same_spot, Crossing *crossing)
{
  const WfNode *const *nodes = inventory->nodes;
  const WfArrow a = inventory->ends[crossing->links[0]];
  const WfArrow b = inventory->ends[crossing->links[1]];

  if (a.tail == b.tail || a.tail == b.head || a.head == b.tail || a.head == b.head ||
      !wf_segment_cross (nodes[a.tail]->at, nodes[a.head]->at, nodes[b.tail]->at, nodes[b.head]->at,
                         &crossing->at))
    return FALSE;

  /* Half the radius ensures that two ends at one crossing are duplicate nodes, which another rule reports. */
  crossing->nodes[0] = find_end_at (inventory, a, crossing->at, same_spot / 2);
  crossing->nodes[1] = find_end_at (inventory, b, crossing->at, same_spot / 2);
  return crossing->nodes[0] == WF_NO_VERTEX || crossing->nodes[1] == WF_NO_VERTEX;
}

/* Where a node lies on a link, all of the node's links cross that link. Only the first is reported. */
static gboolean
is_new (GHashTable *touches, const Crossing *crossing)
{
  const int side = crossing->nodes[0] != WF_NO_VERTEX ? 0 : 1;
  const guint64 touch = (guint64) crossing->nodes[side] << 32 | crossing->links[1 - side];

  return crossing->nodes[side] == WF_NO_VERTEX ||
         g_hash_table_add (touches, g_memdup2 (&touch, sizeof touch));
}

/* An existing node at the crossing for the fix to reuse, or WF_NO_VERTEX. Stairs can only be joined at an
 * end, so their ends are tried first. */
static guint32
find_junction (const WfInventory *inventory, const Crossing *crossing, WfId floor)
{
  const WfTolerances *tolerances = wf_inventory_get_tolerances (inventory, floor);
  const guint first = wf_link_takes_junctions (inventory->links[crossing->links[1]]) ? 0 : 1;

  if (crossing->nodes[0] != WF_NO_VERTEX || crossing->nodes[1] != WF_NO_VERTEX)
    return MIN (crossing->nodes[0], crossing->nodes[1]);
  for (guint i = 0; i < G_N_ELEMENTS (crossing->links); i++) {
    const guint32 end =
        find_end_at (inventory, inventory->ends[crossing->links[first ^ i]], crossing->at, tolerances->snap);

    if (end != WF_NO_VERTEX)
      return end;
  }

  const WfNode *bystander =
      wf_query_nearest (inventory->expansion->drawn, WF_ITEM_NODE, floor, wf_edit_position (crossing->at),
                        tolerances->same_spot, NULL, NULL);

  return bystander != NULL ? wf_inventory_get_rank (inventory, WF_ITEM_NODE, bystander->id) : WF_NO_VERTEX;
}

static void
report (const WfChecker *self, const Crossing *crossing, WfId floor)
{
  WfInventory *inventory = self->inventory;
  const WfLink *links[] = { inventory->links[crossing->links[0]], inventory->links[crossing->links[1]] };
  WfProblem *problem =
      wf_findings_add (self->findings, WF_CODE_CROSSING, "%d,%d", links[0]->id, links[1]->id);

  if (problem == NULL || !problem->intended)
    wf_inventory_note_contact (inventory, inventory->ends[crossing->links[0]].tail,
                               inventory->ends[crossing->links[1]].tail);
  if (problem == NULL)
    return;

  const guint32 junction = find_junction (inventory, crossing, floor);

  problem->fix = WF_FIX_SPLIT;
  if (junction != WF_NO_VERTEX)
    g_array_append_val (problem->nodes, inventory->nodes[junction]->id);
  for (gsize side = 0; side < G_N_ELEMENTS (links); side++) {
    const WfArrow ends = inventory->ends[crossing->links[side]];

    g_array_append_val (problem->links, links[side]->id);
    if (junction != ends.tail && junction != ends.head && !wf_link_takes_junctions (links[side]))
      problem->fix = WF_FIX_NONE;
  }
  problem->floor = floor;
  problem->box = wf_box_around (crossing->at, 0);
  wf_findings_tell_where (self->findings, problem, _ ("Two paths cross with no junction"));
}

static gboolean
can_go_on (const WfChecker *self)
{
  return wf_findings_count_unlisted (self->findings, WF_CODE_CROSSING) < MAX_COUNTED &&
         wf_inventory_can_go_on (self->inventory);
}

void
wf_check_crossings (const WfChecker *self)
{
  WfInventory *inventory = self->inventory;
  g_autoptr (GHashTable) touches = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  g_autoptr (GArray) nearby = WF_ARRAY_NEW (guint32);

  for (guint32 link = 0; link < inventory->n_links; link++) {
    const WfNode *from = inventory->nodes[inventory->ends[link].tail];
    const WfNode *to = inventory->nodes[inventory->ends[link].head];

    if (from->floor != to->floor || inventory->is_copy[link] || wf_point_equal (from->at, to->at))
      continue;
    if (!can_go_on (self)) {
      wf_findings_give_up (self->findings, WF_CODE_CROSSING);
      return;
    }

    const double same_spot = wf_inventory_get_tolerances (inventory, from->floor)->same_spot;

    wf_inventory_list_links (inventory, from->floor, wf_box_spanning (from->at, to->at), nearby);
    WF_ARRAY_FOREACH (const guint32, other, nearby) {
      Crossing crossing = { .links = { link, *other } };

      if (*other > link && !inventory->is_copy[*other] && find_crossing (inventory, same_spot, &crossing) &&
          is_new (touches, &crossing))
        report (self, &crossing, from->floor);
    }
  }
}
