#include <glib/gi18n-lib.h>

#include "base/wf-array.h"
#include "check/wf-rules.h"
#include "check/wf-shortfall.h"

/* A link that is this many times the widest near miss away on foot is the dead end's own path. */
#define OWN_PATH 3

/* What a node is linked to. */
typedef struct {
  guint32 neighbour; /* On its own floor; WF_NO_VERTEX for none. */
  gboolean has_several;
  gboolean leaves_floor;
} Ties;

typedef struct {
  guint32 start; /* The dead end whose walk last came by. */
  double distance;
} Visit;

typedef struct {
  WfInventory *inventory;
  Ties *ties;
  Visit *visits;
  GArray *nearby, *queue;
} Search;

static void
add_tie (const WfInventory *inventory, Ties *ties, guint32 node, guint32 other)
{
  if (inventory->nodes[node]->floor != inventory->nodes[other]->floor)
    ties[node].leaves_floor = TRUE;
  else if (ties[node].neighbour == WF_NO_VERTEX)
    ties[node].neighbour = other;
  else if (ties[node].neighbour != other)
    ties[node].has_several = TRUE;
}

static Search
search_new (WfInventory *inventory)
{
  const Search self = { inventory, g_new0 (Ties, inventory->n_nodes + 1),
                        g_new0 (Visit, inventory->n_nodes + 1), WF_ARRAY_NEW (guint32),
                        WF_ARRAY_NEW (guint32) };

  for (guint32 node = 0; node < inventory->n_nodes; node++)
    self.ties[node].neighbour = self.visits[node].start = WF_NO_VERTEX;
  for (guint i = 0; i < inventory->n_links; i++) {
    const WfArrow ends = inventory->ends[i];

    if (ends.tail != ends.head) {
      add_tie (inventory, self.ties, ends.tail, ends.head);
      add_tie (inventory, self.ties, ends.head, ends.tail);
    }
  }
  return self;
}

static void
search_clear (Search *self)
{
  g_free (self->ties);
  g_free (self->visits);
  g_array_unref (self->nearby);
  g_array_unref (self->queue);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Search, search_clear)

/* The end of a path, or a landing with no path. */
static gboolean
is_dead_end (const Ties *ties)
{
  return ties->neighbour == WF_NO_VERTEX ? ties->leaves_floor : !ties->has_several && !ties->leaves_floor;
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
  for (guint i = 0; i < self->queue->len && inventory->n_looks_left > 0; i++) {
    const guint32 at = g_array_index (self->queue, guint32, i);
    const WfNode *node = inventory->nodes[at];

    WF_FOREACH_LINK_AT (link, inventory->venue, node->id) {
      const guint32 next =
          wf_inventory_get_rank (inventory, WF_ITEM_NODE, wf_link_get_other_end (link, node->id));
      const double distance =
          self->visits[at].distance + wf_point_distance (node->at, inventory->nodes[next]->at);

      inventory->n_looks_left--;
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
  const guint32 neighbour = self->ties[node].neighbour;
  WfPoint at;

  return neighbour != WF_NO_VERTEX && neighbour != ends.tail && neighbour != ends.head &&
         wf_segment_cross (nodes[node]->at, nodes[neighbour]->at, nodes[ends.tail]->at, nodes[ends.head]->at,
                           &at);
}

static gboolean
find_gap (Search *self, guint32 node, double limit, WfShortfall *best)
{
  WfInventory *inventory = self->inventory;

  *best = (WfShortfall){ .width = INFINITY };
  wf_inventory_list_links (inventory, inventory->nodes[node]->floor,
                           wf_box_around (inventory->nodes[node]->at, limit), self->nearby);
  walk_from (self, node, OWN_PATH * limit);
  WF_ARRAY_FOREACH (const guint32, link, self->nearby) {
    const WfArrow ends = inventory->ends[*link];
    const WfShortfall gap = wf_shortfall_measure (inventory, node, *link);

    if (gap.width > limit || self->visits[ends.tail].start == node || self->visits[ends.head].start == node)
      continue;
    if (overshoots (self, node, ends))
      return FALSE;
    if (gap.width < best->width)
      *best = gap;
  }
  return isfinite (best->width) && inventory->n_looks_left > 0;
}

static void
report (const WfChecker *self, const WfShortfall *gap, double limit)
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
  if (problem == NULL)
    return;

  g_autofree char *width = wf_findings_format_length (self->findings, node->floor, gap->width);

  g_array_append_val (problem->nodes, node->id);
  g_array_append_val (problem->links, inventory->links[gap->link]->id);
  wf_shortfall_offer_join (gap, inventory, problem);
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
    if (!is_dead_end (&search.ties[node]) || (inventory->notes[node] & WF_NOTE_ACCOUNTED_FOR))
      continue;

    const double limit = wf_inventory_get_tolerances (inventory, inventory->nodes[node]->floor)->near_miss;
    WfShortfall gap;

    if (find_gap (&search, node, limit, &gap))
      report (self, &gap, limit);
  }
  if (!wf_inventory_can_go_on (inventory))
    wf_findings_give_up (self->findings, WF_CODE_NEAR_MISS);
}
