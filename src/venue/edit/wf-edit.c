#include "venue/edit/wf-edit.h"

#include <string.h>

#include "base/wf-array.h"
#include "venue/edit/wf-walls.h"
#include "venue/model/wf-area.h"
#include "venue/model/wf-fields.h"
#include "venue/model/wf-item-mapping.h"
#include "venue/model/wf-query.h"

#define FEW 16

WfPoint
wf_edit_position (WfPoint point)
{
  return wf_point_round ((WfPoint){ CLAMP (point.x, -WF_MAX_NUMBER, WF_MAX_NUMBER),
                                    CLAMP (point.y, -WF_MAX_NUMBER, WF_MAX_NUMBER) });
}

WfId
wf_edit_add_node (WfVenue *venue, WfId floor, WfPoint at)
{
  return wf_venue_put (venue, WF_ITEM_NODE, &(WfNode){ WF_NO_ID, floor, wf_edit_position (at), NULL });
}

WfId
wf_edit_link (WfVenue *venue, WfId from, WfId to)
{
  WfLink link = wf_default_link;

  if (from == to || wf_query_link_between (venue, from, to) != NULL)
    return WF_NO_ID;
  link.from = from;
  link.to = to;
  return wf_venue_put (venue, WF_ITEM_LINK, &link);
}

/* Another link between the same nodes that says just the same, guessed or not; or NULL. One that differs,
 * such as a ramp beside stairs, is a real alternative. */
static const WfLink *
find_twin (const WfVenue *venue, const WfLink *link)
{
  WF_FOREACH_LINK_AT (other, venue, link->from) {
    WfLink same = *link;

    same.id = other->id;
    same.guessed = other->guessed;
    if (!link->oneway && other->from == link->to) {
      same.from = link->to;
      same.to = link->from;
    }
    if (other->id != link->id && wf_schema_equal (wf_schema_get (WF_ITEM_LINK), &same, other))
      return other;
  }
  return NULL;
}

gboolean
wf_edit_confirm_link (WfVenue *venue, WfId link)
{
  WfLink confirmed = *wf_venue_get_link (venue, link);

  if (!confirmed.guessed)
    return FALSE;
  confirmed.guessed = FALSE;
  wf_venue_put (venue, WF_ITEM_LINK, &confirmed);
  return TRUE;
}

/* Stores @link, or drops it if it would double another. That one then stays guessed only if both were. */
static void
put_unless_doubled (WfVenue *venue, const WfLink *link)
{
  const WfLink *twin = find_twin (venue, link);

  if (twin == NULL) {
    wf_venue_put (venue, WF_ITEM_LINK, link);
    return;
  }
  if (!link->guessed)
    wf_edit_confirm_link (venue, twin->id);
  if (link->id != WF_NO_ID)
    wf_venue_remove (venue, WF_ITEM_LINK, link->id);
}

/* Shares out a fixed amount, which may be NAN, without leaving long tails of digits in the file. */
static void
share (double *first, double *second, double fraction)
{
  const double whole = *first;

  if (isnan (whole))
    return;
  *first = MIN (round (whole * fraction * 1000) / 1000, whole);
  *second = round ((whole - *first) * 1e9) / 1e9;
}

void
wf_edit_split_link_at (WfVenue *venue, WfId link, WfId node)
{
  WfLink first = *wf_venue_get_link (venue, link);
  WfLink second = first;
  double fraction = 0;

  if (node == first.from || node == first.to)
    return;
  wf_link_project (venue, &first, wf_venue_get_node (venue, node)->at, &fraction);
  first.to = second.from = node;
  second.id = WF_NO_ID;
  share (&first.length_m, &second.length_m, fraction);
  share (&first.seconds, &second.seconds, fraction);
  put_unless_doubled (venue, &first);
  put_unless_doubled (venue, &second);
}

WfId
wf_edit_split_link (WfVenue *venue, WfId link, WfPoint near)
{
  const WfLink *whole = wf_venue_get_link (venue, link);
  const WfNode *from = wf_venue_get_node (venue, whole->from);
  const WfNode *to = wf_venue_get_node (venue, whole->to);
  const WfPoint at = wf_edit_position (wf_link_project (venue, whole, near, NULL));

  if (wf_point_equal (at, wf_edit_position (from->at)))
    return from->id;
  if (wf_point_equal (at, wf_edit_position (to->at)))
    return to->id;

  const WfId node = wf_edit_add_node (venue, from->floor, at);

  wf_edit_split_link_at (venue, link, node);
  return node;
}

/* Takes the nodes of @gone out of the access nodes of a place or an area, putting @substitute in their place
 * if there is one. */
static void
replace_access_of (WfVenue *venue, WfItemType type, const void *item, const WfItemSet *gone, WfId substitute)
{
  const gsize offset = type == WF_ITEM_PLACE ? offsetof (WfPlace, access) : offsetof (WfArea, access);
  const WfIds access = WF_MEMBER (const WfIds, item, offset);
  gboolean loses = FALSE;

  for (gsize i = 0; i < access.n && !loses; i++)
    loses = wf_item_set_has (gone, WF_ITEM_NODE, access.ids[i]);
  if (!loses)
    return;

  g_autoptr (GArray) kept = WF_ARRAY_NEW (WfId);
  WfItem changed;

  for (gsize i = 0; i < access.n; i++) {
    if (!wf_item_set_has (gone, WF_ITEM_NODE, access.ids[i]))
      g_array_append_val (kept, access.ids[i]);
  }
  if (substitute != WF_NO_ID && !wf_ids_contain (access, substitute))
    g_array_append_val (kept, substitute);
  memcpy (&changed, item, wf_schema_get (type)->size);
  WF_MEMBER (WfIds, &changed, offset) = (WfIds){ WF_ARRAY_DATA (WfId, kept), kept->len };
  wf_venue_put (venue, type, &changed);
}

static gboolean
is_entered_by_cb (const void *place, gpointer node)
{
  return wf_ids_contain (((const WfPlace *) place)->access, GPOINTER_TO_INT (node));
}

/* Leaves nothing with @node, which is one of @gone, among its access nodes. A place is nearly always close to
 * its entrance; failing that, one pass over everything sees to all of @gone. */
static void
replace_access (WfVenue *venue, WfId node, const WfItemSet *gone, WfId substitute)
{
  const WfNode door = *wf_venue_get_node (venue, node);
  const gboolean are_few = wf_item_set_count (gone, WF_ITEM_NODE) <= FEW;

  for (guint i = 0; are_few && i < FEW && wf_venue_is_access (venue, node); i++) {
    const WfPlace *place = wf_query_nearest (venue, WF_ITEM_PLACE, door.floor, door.at, INFINITY,
                                             is_entered_by_cb, GINT_TO_POINTER (node));

    if (place == NULL)
      break;
    replace_access_of (venue, WF_ITEM_PLACE, place, gone, substitute);
  }
  for (WfItemType type = WF_ITEM_PLACE;
       type <= WF_ITEM_AREA && (!are_few || wf_venue_is_access (venue, node)); type++) {
    WF_FOREACH (void, item, venue, type)
      replace_access_of (venue, type, item, gone, substitute);
  }
}

static const WfLink *
first_link_at (const WfVenue *venue, WfId node)
{
  guint32 cursor = WF_NO_SLOT;

  return wf_venue_next_link_at (venue, node, &cursor);
}

void
wf_edit_merge_nodes (WfVenue *venue, WfId node, WfId into)
{
  const WfLink *next = NULL;

  if (node == into)
    return;
  while ((next = first_link_at (venue, node)) != NULL) {
    WfLink link = *next;

    link.from = link.from == node ? into : link.from;
    link.to = link.to == node ? into : link.to;
    if (link.from == link.to)
      wf_venue_remove (venue, WF_ITEM_LINK, link.id);
    else
      put_unless_doubled (venue, &link);
  }
  if (wf_venue_is_access (venue, node)) {
    g_autoptr (WfItemSet) gone = wf_item_set_new ();

    wf_item_set_add (gone, WF_ITEM_NODE, node);
    replace_access (venue, node, gone, into);
  }

  WfNode survivor = *wf_venue_get_node (venue, into);

  if (survivor.extra == NULL)
    survivor.extra = wf_venue_get_node (venue, node)->extra;
  wf_venue_put (venue, WF_ITEM_NODE, &survivor);
  wf_venue_remove (venue, WF_ITEM_NODE, node);
}

void
wf_edit_delete (WfVenue *venue, const WfItemSet *items)
{
  g_autoptr (GArray) nodes = wf_item_set_list (items, WF_ITEM_NODE);

  for (WfItemType type = WF_ITEM_AREA; type >= WF_ITEM_LINK; type--) {
    g_autoptr (GArray) ids = wf_item_set_list (items, type);

    WF_ARRAY_FOREACH (WfId, id, ids)
      wf_venue_remove (venue, type, *id);
  }
  WF_ARRAY_FOREACH (WfId, node, nodes) {
    const WfLink *link = NULL;

    if (wf_venue_is_access (venue, *node))
      replace_access (venue, *node, items, WF_NO_ID);
    while ((link = first_link_at (venue, *node)) != NULL)
      wf_venue_remove (venue, WF_ITEM_LINK, link->id);
    wf_venue_remove (venue, WF_ITEM_NODE, *node);
  }
}

void
wf_edit_delete_one (WfVenue *venue, WfItemType type, WfId id)
{
  g_autoptr (WfItemSet) items = wf_item_set_new ();

  wf_item_set_add (items, type, id);
  wf_edit_delete (venue, items);
}

WfPoint
wf_edit_shift (WfPoint at, gconstpointer offset)
{
  const WfPoint *by = offset;

  return by->x == 0 && by->y == 0 ? at : wf_edit_position (wf_point_add (at, *by));
}

static gboolean
is_among (GArray *sorted, WfId id)
{
  return g_array_binary_search (sorted, &id, wf_id_compare, NULL);
}

/* Whether @nodes hold an access node of the room, or any node in it. */
static gboolean
hold_room (const WfVenue *venue, GArray *nodes, const WfPlace *room)
{
  for (gsize i = 0; i < room->access.n; i++) {
    if (is_among (nodes, room->access.ids[i]))
      return TRUE;
  }

  g_autoptr (GArray) near = wf_query_list (venue, WF_ITEM_NODE, room->floor, wf_ring_get_box (room->outline));

  WF_ARRAY_FOREACH (const WfId, id, near) {
    if (is_among (nodes, *id) && wf_room_holds (room, wf_venue_get_node (venue, *id)->at))
      return TRUE;
  }
  return FALSE;
}

static void
move (WfVenue *venue, const WfItemSet *items, WfPoint offset, gboolean with_every_room)
{
  /* Places go first, while the nodes are still in their rooms. */
  static const WfItemType types[] = { WF_ITEM_PLACE, WF_ITEM_NODE, WF_ITEM_AREA };
  const WfItemMapping mapping = { WF_NO_ID, wf_edit_shift, &offset };

  if (offset.x == 0 && offset.y == 0)
    return;

  g_autoptr (GPtrArray) storage = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GArray) nodes = wf_item_set_list_spanned_nodes (items, venue);

  for (const WfItemType *type = types; type < types + G_N_ELEMENTS (types); type++) {
    g_autoptr (GArray) ids = *type == WF_ITEM_NODE ? g_array_ref (nodes) : wf_item_set_list (items, *type);
    WfItem moved;

    WF_ARRAY_FOREACH (const WfId, id, ids) {
      const void *item = wf_venue_get (venue, *type, *id);
      const WfPlace *place = *type == WF_ITEM_PLACE ? item : NULL;

      wf_item_map (*type, item, &mapping, &moved, storage);
      if (place != NULL && place->outline.n > 0 && !with_every_room && !hold_room (venue, nodes, place))
        moved.place.outline = place->outline;
      wf_venue_put (venue, *type, &moved);
    }
  }
}

void
wf_edit_move (WfVenue *venue, const WfItemSet *items, WfPoint offset)
{
  move (venue, items, offset, FALSE);
}

void
wf_edit_move_with_rooms (WfVenue *venue, const WfItemSet *items, WfPoint offset)
{
  move (venue, items, offset, TRUE);
}

/* The list is kept in @storage. */
static WfIds
change_access (WfIds access, WfId node, gboolean is_access, GArray *storage)
{
  if (wf_ids_contain (access, node) == is_access)
    return access;
  for (gsize i = 0; i < access.n; i++) {
    if (access.ids[i] != node)
      g_array_append_val (storage, access.ids[i]);
  }
  if (is_access)
    g_array_append_val (storage, node);
  return (WfIds){ WF_ARRAY_DATA (WfId, storage), storage->len };
}

void
wf_edit_set_access (WfVenue *venue, WfId place, WfId node, gboolean is_access)
{
  WfPlace changed = *wf_venue_get_place (venue, place);
  g_autoptr (GArray) storage = WF_ARRAY_NEW (WfId);

  changed.access = change_access (changed.access, node, is_access, storage);
  wf_venue_put (venue, WF_ITEM_PLACE, &changed);
}

void
wf_edit_set_area_access (WfVenue *venue, WfId area, WfId node, gboolean is_access)
{
  WfArea changed = *wf_venue_get_area (venue, area);
  g_autoptr (GArray) storage = WF_ARRAY_NEW (WfId);

  changed.access = change_access (changed.access, node, is_access, storage);
  wf_venue_put (venue, WF_ITEM_AREA, &changed);
}
