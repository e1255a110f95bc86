/* The rules for dead ends that nearly meet another path (near misses) or face another dead end (gaps). */

#include <glib/gi18n-lib.h>

#include "base/wf-array.h"
#include "check/network/wf-near-miss.h"
#include "check/rules/wf-rules.h"
#include "venue/edit/wf-walls.h"

/* A link belongs to the dead end's own path if it is within this many near-miss tolerances on foot. */
#define OWN_PATH 3

/* A gap is reported if the walk round it exceeds this many times the widest gap. */
#define LONG_DETOUR 4

/* The cosine of 50°, so that the two ends of a missing right-angled corner still face each other. */
#define FACING 0.64

/* What a node is linked to. */
typedef struct {
  guint32 neighbour; /* On its own floor; WF_NO_VERTEX for none. */
  gboolean has_several;
  gboolean leaves_floor;
} Neighbours;

typedef struct {
  guint32 start; /* The dead end whose search last visited the node. */
  double distance;
} Visit;

typedef struct {
  WfInventory *inventory;
  Neighbours *neighbours;
  Visit *visits;
  GArray *nearby, *queue;
} Search;

static void
add_neighbour (const WfInventory *inventory, Neighbours *neighbours, guint32 node, guint32 other)
{
  if (inventory->nodes[node]->floor != inventory->nodes[other]->floor)
    neighbours[node].leaves_floor = TRUE;
  else if (neighbours[node].neighbour == WF_NO_VERTEX)
    neighbours[node].neighbour = other;
  else if (neighbours[node].neighbour != other)
    neighbours[node].has_several = TRUE;
}

static Search
search_new (WfInventory *inventory)
{
  const Search self = { inventory, g_new0 (Neighbours, inventory->n_nodes + 1),
                        g_new0 (Visit, inventory->n_nodes + 1), WF_ARRAY_NEW (guint32),
                        WF_ARRAY_NEW (guint32) };

  for (guint32 node = 0; node < inventory->n_nodes; node++)
    self.neighbours[node].neighbour = self.visits[node].start = WF_NO_VERTEX;
  for (guint i = 0; i < inventory->n_links; i++) {
    const WfArrow ends = inventory->ends[i];

    if (ends.tail != ends.head) {
      add_neighbour (inventory, self.neighbours, ends.tail, ends.head);
      add_neighbour (inventory, self.neighbours, ends.head, ends.tail);
    }
  }
  return self;
}

static void
search_clear (Search *self)
{
  g_free (self->neighbours);
  g_free (self->visits);
  g_array_unref (self->nearby);
  g_array_unref (self->queue);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Search, search_clear)

/* The end of a path, or a landing with no path. */
static gboolean
is_dead_end (const Neighbours *neighbours)
{
  return neighbours->neighbour == WF_NO_VERTEX ? neighbours->leaves_floor
                                               : !neighbours->has_several && !neighbours->leaves_floor;
}

static void
visit (Search *self, guint32 start, guint32 node, double distance)
{
  if (self->visits[node].start == start && self->visits[node].distance <= distance)
    return;
  self->visits[node] = (Visit){ start, distance };
  g_array_append_val (self->queue, node);
}

/* Visits the nodes of the floor that lie within @limit of @start on foot. */
static void
walk_from (Search *self, guint32 start, double limit)
{
  WfInventory *inventory = self->inventory;

  g_array_set_size (self->queue, 0);
  visit (self, start, start, 0);
  for (guint i = 0; i < self->queue->len && inventory->budget > 0; i++) {
    const guint32 at = g_array_index (self->queue, guint32, i);
    const WfNode *node = inventory->nodes[at];

    WF_FOREACH_LINK_AT (link, inventory->venue, node->id) {
      const guint32 next =
          wf_inventory_get_rank (inventory, WF_ITEM_NODE, wf_link_get_other_end (link, node->id));
      const double distance =
          self->visits[at].distance + wf_point_distance (node->at, inventory->nodes[next]->at);

      inventory->budget--;
      if (inventory->nodes[next]->floor == node->floor && distance <= limit)
        visit (self, start, next, distance);
    }
  }
}

/* A path that overshoots another is reported as a crossing. */
static gboolean
overshoots (const Search *self, guint32 node, WfArrow ends)
{
  const WfNode *const *nodes = self->inventory->nodes;
  const guint32 neighbour = self->neighbours[node].neighbour;
  WfPoint at;

  return neighbour != WF_NO_VERTEX && neighbour != ends.tail && neighbour != ends.head &&
         wf_segment_cross (nodes[node]->at, nodes[neighbour]->at, nodes[ends.tail]->at, nodes[ends.head]->at,
                           &at);
}

static gboolean
find_gap (Search *self, guint32 node, double limit, WfNearMiss *best)
{
  WfInventory *inventory = self->inventory;

  *best = (WfNearMiss){ .width = INFINITY };
  wf_inventory_list_links (inventory, inventory->nodes[node]->floor,
                           wf_box_around (inventory->nodes[node]->at, limit), self->nearby);
  walk_from (self, node, OWN_PATH * limit);
  WF_ARRAY_FOREACH (const guint32, link, self->nearby) {
    const WfArrow ends = inventory->ends[*link];
    const WfNearMiss gap = wf_near_miss_measure (inventory, node, *link);

    if (gap.width > limit || self->visits[ends.tail].start == node || self->visits[ends.head].start == node)
      continue;
    if (overshoots (self, node, ends))
      return FALSE;
    if (gap.width < best->width &&
        !wf_walls_stop_path (inventory->expansion->drawn, inventory->nodes[node]->floor,
                             inventory->nodes[node]->at, gap.to))
      *best = gap;
  }
  return isfinite (best->width) && inventory->budget > 0;
}

static void
report (const WfChecker *self, const WfNearMiss *gap, double limit)
{
  WfInventory *inventory = self->inventory;
  const WfNode *node = inventory->nodes[gap->node];
  const guint32 ends[] = { inventory->ends[gap->link].tail, inventory->ends[gap->link].head };
  WfProblem *problem = wf_findings_add (self->findings, WF_CODE_NEAR_MISS, "%d", node->id);

  /* Two dead ends that face each other are one gap. */
  for (gsize i = 0; i < G_N_ELEMENTS (ends); i++) {
    if (wf_point_distance (inventory->nodes[ends[i]]->at, node->at) <= limit)
      inventory->notes[ends[i]] |= WF_NOTE_ACCOUNTED_FOR;
  }
  if (problem == NULL || !problem->intended)
    wf_inventory_note_contact (inventory, gap->node, ends[0]);
  inventory->notes[gap->node] |= WF_NOTE_ACCOUNTED_FOR;
  if (problem == NULL)
    return;

  g_autofree char *width = wf_findings_format_length (self->findings, node->floor, gap->width);

  g_array_append_val (problem->nodes, node->id);
  g_array_append_val (problem->links, inventory->links[gap->link]->id);
  wf_near_miss_offer_join (gap, inventory, problem);
  if (gap->width < limit / 10)
    wf_findings_tell_where (self->findings, problem, _ ("A path touches another without joining it"));
  else
    wf_findings_tell_where (self->findings, problem, _ ("A path stops %s short of another"), width);
}

void
wf_check_near_misses (const WfChecker *self)
{
  WfInventory *inventory = self->inventory;
  g_auto (Search) search = search_new (inventory);

  for (guint32 node = 0; node < inventory->n_nodes && wf_inventory_can_go_on (inventory); node++) {
    if (!is_dead_end (&search.neighbours[node]) || (inventory->notes[node] & WF_NOTE_ACCOUNTED_FOR))
      continue;

    const double limit = wf_inventory_get_tolerances (inventory, inventory->nodes[node]->floor)->near_miss;
    WfNearMiss gap;

    if (find_gap (&search, node, limit, &gap))
      report (self, &gap, limit);
  }
  if (!wf_inventory_can_go_on (inventory))
    wf_findings_give_up (self->findings, WF_CODE_NEAR_MISS);
}

/* Whether the node is the dead end of a traced path, and gives access to nothing. */
static gboolean
is_loose_end (const Search *self, guint32 node)
{
  const WfInventory *inventory = self->inventory;
  const WfId id = inventory->nodes[node]->id;
  guint32 cursor = WF_NO_SLOT;

  return self->neighbours[node].neighbour != WF_NO_VERTEX && is_dead_end (&self->neighbours[node]) &&
         !wf_is_surveyed (inventory->venue,
                          wf_venue_get_floor (inventory->venue, inventory->nodes[node]->floor)) &&
         !(inventory->notes[node] & WF_NOTE_ACCOUNTED_FOR) &&
         !wf_venue_is_access (inventory->expansion->drawn, id) &&
         !wf_area_expansion_made (inventory->expansion, WF_ITEM_NODE, id) &&
         wf_link_takes_junctions (wf_venue_next_link_at (inventory->venue, id, &cursor));
}

static gboolean
points_at (const Search *self, guint32 end, guint32 target)
{
  const WfNode *const *nodes = self->inventory->nodes;

  return wf_point_dot (wf_point_direction (nodes[self->neighbours[end].neighbour]->at, nodes[end]->at),
                       wf_point_direction (nodes[end]->at, nodes[target]->at)) >= FACING;
}

typedef struct {
  const Search *search;
  guint32 end;
} FacingQuery;

static gboolean
faces_cb (const void *item, gpointer data)
{
  const FacingQuery *query = data;
  const Search *self = query->search;
  const guint32 other = wf_inventory_get_rank (self->inventory, WF_ITEM_NODE, ((const WfNode *) item)->id);

  self->inventory->budget--;
  return is_loose_end (self, other) && points_at (self, query->end, other) &&
         points_at (self, other, query->end);
}

static gboolean
has_path_between (Search *self, guint32 a, guint32 b)
{
  WfInventory *inventory = self->inventory;
  const WfNode *const *nodes = inventory->nodes;

  wf_inventory_list_links (inventory, nodes[a]->floor, wf_box_spanning (nodes[a]->at, nodes[b]->at),
                           self->nearby);
  WF_ARRAY_FOREACH (const guint32, link, self->nearby) {
    const WfArrow ends = inventory->ends[*link];
    WfPoint at;

    if (ends.tail != a && ends.head != a && ends.tail != b && ends.head != b &&
        wf_segment_cross (nodes[a]->at, nodes[b]->at, nodes[ends.tail]->at, nodes[ends.head]->at, &at))
      return TRUE;
  }
  return FALSE;
}

/* The loose end that faces @end with no path between, and that takes a long detour to reach; or
 * WF_NO_VERTEX. */
static guint32
find_facing_end (Search *self, guint32 end)
{
  const WfInventory *inventory = self->inventory;
  const WfNode *node = inventory->nodes[end];
  const double limit = wf_inventory_get_tolerances (inventory, node->floor)->facing_gap;
  const WfNode *facing = wf_query_nearest (inventory->expansion->drawn, WF_ITEM_NODE, node->floor, node->at,
                                           limit, faces_cb, &(FacingQuery){ self, end });

  if (facing == NULL || wf_walls_stop_path (inventory->expansion->drawn, node->floor, node->at, facing->at))
    return WF_NO_VERTEX;

  const guint32 other = wf_inventory_get_rank (inventory, WF_ITEM_NODE, facing->id);

  /* Paths that are not joined at all are reported as such. */
  if (inventory->networks[end] != inventory->networks[other] || has_path_between (self, end, other))
    return WF_NO_VERTEX;
  walk_from (self, end, LONG_DETOUR * limit);
  return self->visits[other].start != end && inventory->budget > 0 ? other : WF_NO_VERTEX;
}

static void
report_gap (const WfChecker *self, guint32 end, guint32 other)
{
  WfInventory *inventory = self->inventory;
  const WfNode *nodes[] = { inventory->nodes[end], inventory->nodes[other] };
  WfProblem *problem = wf_findings_add (self->findings, WF_CODE_GAP, "%d", nodes[0]->id);
  guint32 cursor = WF_NO_SLOT;

  inventory->notes[end] |= WF_NOTE_ACCOUNTED_FOR;
  inventory->notes[other] |= WF_NOTE_ACCOUNTED_FOR;
  if (problem == NULL)
    return;

  const WfLink *link = wf_venue_next_link_at (inventory->venue, nodes[1]->id, &cursor);
  const WfNearMiss gap = { end, wf_inventory_get_rank (inventory, WF_ITEM_LINK, link->id), nodes[1]->at,
                           wf_point_distance (nodes[0]->at, nodes[1]->at) };
  g_autofree char *width = wf_findings_format_length (self->findings, nodes[0]->floor, gap.width);

  g_array_append_vals (problem->nodes, (WfId[]){ nodes[0]->id, nodes[1]->id }, 2);
  wf_near_miss_offer_join (&gap, inventory, problem);
  wf_findings_tell_where (self->findings, problem, _ ("A gap of %s in a path sends routes a long way round"),
                          width);
}

void
wf_check_gaps (const WfChecker *self)
{
  WfInventory *inventory = self->inventory;
  g_auto (Search) search = search_new (inventory);

  for (guint32 node = 0; node < inventory->n_nodes && wf_inventory_can_go_on (inventory); node++) {
    const guint32 other = is_loose_end (&search, node) ? find_facing_end (&search, node) : WF_NO_VERTEX;

    if (other != WF_NO_VERTEX)
      report_gap (self, node, other);
  }
  if (!wf_inventory_can_go_on (inventory))
    wf_findings_give_up (self->findings, WF_CODE_GAP);
}
