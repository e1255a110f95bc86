#include "venue/edit/wf-area-access.h"

#include "base/wf-array.h"
#include "venue/edit/wf-chain-edit.h"
#include "venue/edit/wf-edit.h"
#include "venue/model/wf-area.h"
#include "venue/model/wf-query.h"

/* The net effect of one undo step. The tables are by id. */
typedef struct {
  WfVenue *venue;
  GHashTable *before[WF_N_ITEM_TYPES]; /* Each changed item as it was, or NULL for a new one. */
  GHashTable *gained_uses; /* For each node, the links and places that it gained less those that it lost. */
  WfItemSet *halves;       /* The halves of split links. They are new, but no path has moved. */
  WfItemSet *merged_into;  /* Nodes into which an access node was merged. */
  GHashTable *dirty;       /* For each area, the WfBox in which something happened. */
} Step;

/* One area in that step. */
typedef struct {
  Step *step;
  WfArea now;
  const WfArea *was; /* NULL if it is new. */
  WfPoint shift;     /* NAN unless it has the same shape as before. */
  WfBox dirty;
} AreaUpdate;

static gboolean
is_changed (const Step *self, WfItemType type, WfId id)
{
  return g_hash_table_contains (self->before[type], GINT_TO_POINTER (id));
}

static const void *
get_before (const Step *self, WfItemType type, WfId id)
{
  return is_changed (self, type, id) ? g_hash_table_lookup (self->before[type], GINT_TO_POINTER (id))
                                     : wf_venue_get (self->venue, type, id);
}

static void
note_before (Step *self, WfRef ref, const void *before)
{
  if (!is_changed (self, ref.type, ref.id))
    g_hash_table_insert (self->before[ref.type], GINT_TO_POINTER (ref.id), (gpointer) before);
}

static int
count_gained_uses (const Step *self, WfId node)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (self->gained_uses, GINT_TO_POINTER (node)));
}

static void
note_uses (Step *self, WfItemType type, const void *item, int change)
{
  if (item == NULL || (type != WF_ITEM_LINK && type != WF_ITEM_PLACE))
    return;

  const WfLink *link = item;
  const WfIds nodes = type == WF_ITEM_PLACE ? ((const WfPlace *) item)->access
                                            : (WfIds){ (const WfId[]){ link->from, link->to }, 2 };

  for (gsize i = 0; i < nodes.n; i++)
    g_hash_table_insert (self->gained_uses, GINT_TO_POINTER (nodes.ids[i]),
                         GINT_TO_POINTER (count_gained_uses (self, nodes.ids[i]) + change));
}

static void
note_split (Step *self, const WfLink *whole, const WfLink *half)
{
  const WfNode *from = wf_venue_get_node (self->venue, whole->from);
  const WfNode *to = wf_venue_get_node (self->venue, whole->to);
  const WfNode *middle = wf_venue_get_node (self->venue, half->to);
  const gboolean is_old =
      !is_changed (self, WF_ITEM_LINK, whole->id) || wf_item_set_has (self->halves, WF_ITEM_LINK, whole->id);

  if (!is_old || half->from != whole->from || from == NULL || to == NULL || middle == NULL ||
      wf_segment_distance (from->at, to->at, middle->at) > WF_ON_EDGE)
    return;

  const WfLink *rest = wf_query_link_between (self->venue, middle->id, to->id);

  wf_item_set_add (self->halves, WF_ITEM_LINK, half->id);
  if (rest != NULL)
    wf_item_set_add (self->halves, WF_ITEM_LINK, rest->id);
}

static void
note_merge (Step *self, WfIds before, WfIds after)
{
  if (after.n > 0 && after.n == before.n && !wf_ids_contain (before, after.ids[after.n - 1]))
    wf_item_set_add (self->merged_into, WF_ITEM_NODE, after.ids[after.n - 1]);
}

static void
note_change (Step *self, const WfChange *change)
{
  const void *before = change->before;
  const void *after = change->after;

  if (before != NULL && after != NULL && change->ref.type == WF_ITEM_LINK)
    note_split (self, before, after);
  if (before != NULL && after != NULL && change->ref.type == WF_ITEM_AREA)
    note_merge (self, ((const WfArea *) before)->access, ((const WfArea *) after)->access);
  note_uses (self, change->ref.type, before, -1);
  note_uses (self, change->ref.type, after, 1);
  note_before (self, change->ref, before);
}

/* A place in an area stands on a node of its own, which goes where the place does, as far as the edge. */
static void
follow_place (Step *self, const WfPlace *was, const WfPlace *now, GPtrArray *keep)
{
  for (gsize i = 0; i < was->access.n; i++) {
    const WfNode *node = wf_venue_get_node (self->venue, was->access.ids[i]);

    if (node == NULL || !wf_point_equal (node->at, was->at) ||
        wf_venue_get_degree (self->venue, node->id) > 0)
      continue;

    const WfArea *area = wf_query_area_at (self->venue, node->floor, node->at, WF_ON_EDGE);
    WfNode moved = *node;

    if (area == NULL || !wf_ids_contain (area->access, node->id))
      continue;
    if (now == NULL && wf_venue_count_access (self->venue, node->id) == 1) {
      wf_edit_delete_one (self->venue, WF_ITEM_NODE, node->id);
    } else if (now != NULL && now->floor == node->floor && !wf_point_equal (now->at, was->at)) {
      g_ptr_array_add (keep, g_memdup2 (node, sizeof *node));
      note_before (self, (WfRef){ WF_ITEM_NODE, node->id }, keep->pdata[keep->len - 1]);
      moved.at = wf_query_area_at (self->venue, now->floor, now->at, 0) != NULL
                     ? now->at
                     : wf_edit_position (wf_area_project_to_edge (area, now->at));
      wf_venue_put (self->venue, WF_ITEM_NODE, &moved);
    }
  }
}

static void
mark_dirty (Step *self, WfId area, WfBox box)
{
  WfBox *dirty = g_hash_table_lookup (self->dirty, GINT_TO_POINTER (area));

  if (dirty != NULL)
    *dirty = wf_box_union (*dirty, box);
  else
    g_hash_table_insert (self->dirty, GINT_TO_POINTER (area), g_memdup2 (&box, sizeof box));
}

typedef struct {
  Step *step;
  WfBox box;
} DirtyBox;

static gboolean
mark_dirty_cb (const void *area, gpointer data)
{
  const DirtyBox *change = data;

  mark_dirty (change->step, ((const WfArea *) area)->id, change->box);
  return TRUE;
}

static void
mark_dirty_round (Step *self, WfItemType type, const void *item)
{
  if (item == NULL)
    return;

  DirtyBox change = { self, wf_box_grow (wf_item_get_box (self->venue, type, item), WF_ON_EDGE) };

  wf_query_visit (self->venue, WF_ITEM_AREA, wf_item_get_floor (self->venue, type, item), change.box,
                  mark_dirty_cb, &change);
}

/* A file may list a node that lies beside the area. */
static void
mark_dirty_beside (Step *self, const WfNode *was)
{
  const WfArea *area =
      was != NULL && wf_venue_is_access (self->venue, was->id)
          ? wf_query_nearest (self->venue, WF_ITEM_AREA, was->floor, was->at, INFINITY, NULL, NULL)
          : NULL;

  if (area != NULL)
    mark_dirty (self, area->id, WF_BOX_EMPTY);
}

static WfPoint
find_shift (const WfArea *was, const WfArea *now)
{
  const WfPoint none = { NAN, NAN };

  if (was == NULL || was->floor != now->floor || was->holes.n != now->holes.n)
    return none;

  const WfPoint shift = wf_point_subtract (now->outline.points[0], was->outline.points[0]);

  for (gsize index = 0; index < wf_area_count_rings (now); index++) {
    const WfRing a = wf_area_get_ring (was, index);
    const WfRing b = wf_area_get_ring (now, index);

    if (a.n != b.n)
      return none;
    for (gsize i = 0; i < a.n; i++) {
      if (wf_point_distance (wf_point_add (a.points[i], shift), b.points[i]) > WF_ON_EDGE)
        return none;
    }
  }
  return shift;
}

static void
find_dirty_areas (Step *self)
{
  g_autoptr (GArray) nodes = wf_ids_list_keys (self->before[WF_ITEM_NODE]);
  g_autoptr (GArray) relinked = wf_ids_list_keys (self->gained_uses);
  g_autoptr (GArray) links = wf_ids_list_keys (self->before[WF_ITEM_LINK]);
  g_autoptr (GArray) areas = wf_ids_list_keys (self->before[WF_ITEM_AREA]);

  WF_ARRAY_FOREACH (const WfId, id, nodes) {
    if (wf_venue_get_node (self->venue, *id) == NULL)
      continue;
    mark_dirty_beside (self, get_before (self, WF_ITEM_NODE, *id));
    mark_dirty_round (self, WF_ITEM_NODE, get_before (self, WF_ITEM_NODE, *id));
    mark_dirty_round (self, WF_ITEM_NODE, wf_venue_get_node (self->venue, *id));
    WF_FOREACH_LINK_AT (link, self->venue, *id)
      mark_dirty_round (self, WF_ITEM_LINK, link);
  }
  WF_ARRAY_FOREACH (const WfId, id, relinked)
    mark_dirty_round (self, WF_ITEM_NODE, wf_venue_get_node (self->venue, *id));
  WF_ARRAY_FOREACH (const WfId, id, links)
    mark_dirty_round (self, WF_ITEM_LINK, wf_venue_get_link (self->venue, *id));
  WF_ARRAY_FOREACH (const WfId, id, areas) {
    const WfArea *now = wf_venue_get_area (self->venue, *id);
    const WfArea *was = get_before (self, WF_ITEM_AREA, *id);

    /* An area that was imported or pasted with access nodes keeps them as they are. */
    if (now == NULL || (was == NULL && now->access.n > 0))
      g_hash_table_remove (self->dirty, GINT_TO_POINTER (*id));
    else if (wf_point_equal (find_shift (was, now), (WfPoint){ 0, 0 }))
      mark_dirty (self, *id, WF_BOX_EMPTY);
    else
      mark_dirty (self, *id, wf_box_grow (wf_item_get_box (self->venue, WF_ITEM_AREA, now), WF_ON_EDGE));
  }
}

static AreaUpdate
start_update (Step *step, WfId area)
{
  AreaUpdate update = { step, *wf_venue_get_area (step->venue, area), get_before (step, WF_ITEM_AREA, area) };
  const WfBox *dirty = g_hash_table_lookup (step->dirty, GINT_TO_POINTER (area));
  const WfBox own = wf_box_grow (wf_item_get_box (step->venue, WF_ITEM_AREA, &update.now), WF_ON_EDGE);

  update.shift = find_shift (update.was, &update.now);
  update.dirty = wf_box_overlaps (*dirty, own) ? (WfBox){ MAX (dirty->x0, own.x0), MAX (dirty->y0, own.y0),
                                                          MIN (dirty->x1, own.x1), MIN (dirty->y1, own.y1) }
                                               : WF_BOX_EMPTY;
  return update;
}

static double
measure_to_edge (const WfArea *area, WfPoint point)
{
  return wf_point_distance (point, wf_area_project_to_edge (area, point));
}

/* Whether the node has moved relative to the area. */
static gboolean
has_moved (const AreaUpdate *self, WfId node)
{
  const WfNode *was = get_before (self->step, WF_ITEM_NODE, node);
  const WfNode *now = wf_venue_get_node (self->step->venue, node);

  return was == NULL || !(wf_point_distance (wf_point_add (was->at, self->shift), now->at) < WF_ON_EDGE / 4);
}

static gboolean
was_on_edge (const AreaUpdate *self, WfId node)
{
  const WfNode *was = get_before (self->step, WF_ITEM_NODE, node);

  return was != NULL && self->was != NULL && measure_to_edge (self->was, was->at) <= WF_ON_EDGE;
}

/* Removes the nodes that were made where paths crossed the area's old edge. Otherwise every nudge of an area
 * would leave another node on each path. */
static void
dissolve_old_crossings (AreaUpdate *self)
{
  WfVenue *venue = self->step->venue;
  const WfIds access = self->now.access;

  for (gsize i = 0; i < access.n; i++) {
    const WfId node = access.ids[i];

    if (is_changed (self->step, WF_ITEM_NODE, node) || !has_moved (self, node) ||
        wf_venue_get_degree (venue, node) != 2 || wf_venue_count_access (venue, node) != 1 ||
        !was_on_edge (self, node) ||
        measure_to_edge (&self->now, wf_venue_get_node (venue, node)->at) <= WF_ON_EDGE)
      continue;

    g_autoptr (WfItemSet) run = wf_item_set_new ();

    WF_FOREACH_LINK_AT (link, venue, node)
      wf_item_set_add (run, WF_ITEM_LINK, link->id);
    wf_edit_set_area_access (venue, self->now.id, node, FALSE);
    wf_chain_simplify (venue, run, WF_ON_EDGE);
    if (wf_venue_get_node (venue, node) != NULL)
      wf_edit_set_area_access (venue, self->now.id, node, TRUE);
  }
  self->now = *wf_venue_get_area (venue, self->now.id);
}

static gboolean
is_new_or_moved (const AreaUpdate *self, const WfLink *link)
{
  const WfLink *was = get_before (self->step, WF_ITEM_LINK, link->id);

  if (wf_item_set_has (self->step->halves, WF_ITEM_LINK, link->id) &&
      wf_point_equal (self->shift, (WfPoint){ 0, 0 }))
    return (get_before (self->step, WF_ITEM_NODE, link->from) != NULL && has_moved (self, link->from)) ||
           (get_before (self->step, WF_ITEM_NODE, link->to) != NULL && has_moved (self, link->to));
  return was == NULL || MIN (was->from, was->to) != MIN (link->from, link->to) ||
         MAX (was->from, was->to) != MAX (link->from, link->to) || has_moved (self, link->from) ||
         has_moved (self, link->to);
}

/* The crossing nearest to @to, with an edge that neither end is on. */
static gboolean
find_last_crossing (const WfArea *area, WfPoint from, WfPoint to, WfPoint *last)
{
  *last = from;
  for (gsize index = 0; index < wf_area_count_rings (area); index++) {
    const WfRing ring = wf_area_get_ring (area, index);

    for (gsize i = 0; i < ring.n; i++) {
      const WfPoint a = ring.points[i];
      const WfPoint b = ring.points[(i + 1) % ring.n];
      WfPoint crossing;

      if (wf_segment_cross (from, to, a, b, &crossing) && wf_segment_distance (a, b, from) > WF_ON_EDGE &&
          wf_segment_distance (a, b, to) > WF_ON_EDGE &&
          wf_point_distance (crossing, to) < wf_point_distance (*last, to))
        *last = crossing;
    }
  }
  return !wf_point_equal (*last, from);
}

static void
split_at_crossings (const AreaUpdate *self, WfId id)
{
  WfVenue *venue = self->step->venue;

  /* The first half keeps the id. */
  for (const WfLink *link; (link = wf_venue_get_link (venue, id)) != NULL;) {
    const WfNode from = *wf_venue_get_node (venue, link->from);
    const WfNode to = *wf_venue_get_node (venue, link->to);
    WfPoint crossing;

    if (!find_last_crossing (&self->now, from.at, to.at, &crossing))
      return;

    const WfId node = wf_edit_split_link (venue, id, crossing);

    if (node == from.id || node == to.id)
      return;
    note_before (self->step, (WfRef){ WF_ITEM_NODE, node }, NULL);
  }
}

static void
add_crossings (const AreaUpdate *self)
{
  const WfVenue *venue = self->step->venue;
  g_autoptr (GArray) links = wf_query_list (venue, WF_ITEM_LINK, self->now.floor, self->dirty);

  WF_ARRAY_FOREACH (const WfId, id, links) {
    const WfLink *link = wf_venue_get_link (venue, *id);

    if (wf_link_takes_junctions (link) && is_new_or_moved (self, link))
      split_at_crossings (self, *id);
  }
}

static gboolean
is_entrance (const WfVenue *venue, const WfNode *node)
{
  guint n_users = wf_venue_count_access (venue, node->id);

  if (n_users == 0)
    return FALSE;

  g_autoptr (GArray) areas =
      wf_query_list (venue, WF_ITEM_AREA, node->floor, wf_box_around (node->at, WF_ON_EDGE));

  WF_ARRAY_FOREACH (const WfId, area, areas)
    n_users -= wf_ids_contain (wf_venue_get_area (venue, *area)->access, node->id) ? 1 : 0;
  return n_users > 0;
}

/* Path ends, junctions, entrances and nodes on the edge should. A plain bend would add no route, and nobody
 * steps off an escalator at one. */
static gboolean
should_be_access (const AreaUpdate *self, const WfNode *node)
{
  const WfVenue *venue = self->step->venue;
  guint n_walkways = 0;

  WF_FOREACH_LINK_AT (link, venue, node->id) {
    if (wf_link_changes_floor (venue, link))
      return TRUE;
    n_walkways += wf_link_takes_junctions (link) ? 1 : 0;
  }
  return wf_venue_get_degree (venue, node->id) != 2 || n_walkways == 1 || is_entrance (venue, node) ||
         (n_walkways > 0 && measure_to_edge (&self->now, node->at) <= WF_ON_EDGE);
}

static gboolean
stays_access (const AreaUpdate *self, const WfNode *node)
{
  const gboolean is_merged_into = wf_item_set_has (self->step->merged_into, WF_ITEM_NODE, node->id);
  const gboolean is_relinked = count_gained_uses (self->step, node->id) != 0;
  const WfNode *was = get_before (self->step, WF_ITEM_NODE, node->id);

  if (!is_merged_into && !is_relinked && !has_moved (self, node->id))
    return TRUE;
  if (wf_area_holds (&self->now, node->at, WF_ON_EDGE))
    return should_be_access (self, node) || !(is_relinked || was_on_edge (self, node->id));

  /* A file may list a door just outside; it stays until the two are parted further. */
  return !is_merged_into && was != NULL && self->was != NULL &&
         !wf_area_holds (self->was, was->at, WF_ON_EDGE) &&
         measure_to_edge (&self->now, node->at) <= measure_to_edge (self->was, was->at) + WF_ON_EDGE;
}

static void
revise_access (const AreaUpdate *self)
{
  WfVenue *venue = self->step->venue;
  g_autoptr (GArray) near = wf_query_list (venue, WF_ITEM_NODE, self->now.floor, self->dirty);
  g_autoptr (GArray) access = WF_ARRAY_NEW (WfId);
  g_autoptr (WfItemSet) listed = wf_item_set_new ();
  WfArea area = self->now;

  for (gsize i = 0; i < area.access.n; i++) {
    wf_item_set_add (listed, WF_ITEM_NODE, area.access.ids[i]);
    if (stays_access (self, wf_venue_get_node (venue, area.access.ids[i])))
      g_array_append_val (access, area.access.ids[i]);
  }
  WF_ARRAY_FOREACH (const WfId, id, near) {
    const WfNode *node = wf_venue_get_node (venue, *id);

    if ((has_moved (self, *id) || count_gained_uses (self->step, *id) != 0) &&
        !wf_item_set_has (listed, WF_ITEM_NODE, *id) && wf_area_holds (&area, node->at, WF_ON_EDGE) &&
        should_be_access (self, node))
      g_array_append_val (access, *id);
  }
  area.access = (WfIds){ WF_ARRAY_DATA (WfId, access), access->len };
  wf_venue_put (venue, WF_ITEM_AREA, &area);
}

static void
follow_step (Step *self)
{
  g_autoptr (GPtrArray) keep = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GArray) places = wf_ids_list_keys (self->before[WF_ITEM_PLACE]);

  WF_ARRAY_FOREACH (const WfId, id, places) {
    const WfPlace *was = get_before (self, WF_ITEM_PLACE, *id);

    if (was != NULL)
      follow_place (self, was, wf_venue_get_place (self->venue, *id), keep);
  }
  find_dirty_areas (self);

  g_autoptr (GArray) areas = wf_ids_list_keys (self->dirty);

  /* Every crossing first, as areas that share an edge share its nodes. */
  WF_ARRAY_FOREACH (const WfId, id, areas) {
    AreaUpdate update = start_update (self, *id);

    dissolve_old_crossings (&update);
    add_crossings (&update);
  }
  WF_ARRAY_FOREACH (const WfId, id, areas) {
    const AreaUpdate update = start_update (self, *id);

    revise_access (&update);
  }
}

void
wf_area_access_follow (WfVenue *venue, const GArray *changes)
{
  if (wf_venue_count (venue, WF_ITEM_AREA) == 0)
    return;

  g_autoptr (GHashTable) gained_uses = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) dirty = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_autoptr (WfItemSet) halves = wf_item_set_new ();
  g_autoptr (WfItemSet) merged_into = wf_item_set_new ();
  Step step = { venue, { NULL }, gained_uses, halves, merged_into, dirty };

  for (WfItemType type = 0; type < WF_N_ITEM_TYPES; type++)
    step.before[type] = g_hash_table_new (NULL, NULL);
  WF_ARRAY_FOREACH (const WfChange, change, changes)
    note_change (&step, change);
  follow_step (&step);
  for (WfItemType type = 0; type < WF_N_ITEM_TYPES; type++)
    g_hash_table_unref (step.before[type]);
}
