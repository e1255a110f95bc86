#include "route/graph/wf-corridors.h"

#include "base/wf-array.h"

typedef struct {
  guint32 link;
  guint32 node;
} Neighbour;

/* The neighbours of node n are neighbours[first[n]] up to neighbours[first[n + 1]]. */
typedef struct {
  guint32 *first;
  Neighbour *neighbours;
} Adjacency;

static guint32
choose_slot (const GArray *only, gsize index)
{
  return only != NULL ? g_array_index (only, guint32, index) : (guint32) index;
}

/* Of the links in @only, or of all if that is NULL. */
static Adjacency
build_adjacency (const WfVenue *venue, const GArray *only)
{
  const guint n_nodes = wf_venue_get_n_slots (venue, WF_ITEM_NODE);
  const gsize n_links = only != NULL ? only->len : wf_venue_get_n_slots (venue, WF_ITEM_LINK);
  g_autofree guint32 *ends = wf_indices_new (2 * n_links);
  const Adjacency adjacency = { g_new0 (guint32, n_nodes + 2), g_new0 (Neighbour, 2 * n_links + 1) };

  for (gsize i = 0; i < n_links; i++) {
    const WfLink *link = wf_venue_get_at (venue, WF_ITEM_LINK, choose_slot (only, i));

    if (link == NULL || link->from == link->to)
      continue;
    ends[2 * i] = wf_venue_get_slot (venue, WF_ITEM_NODE, link->from);
    ends[2 * i + 1] = wf_venue_get_slot (venue, WF_ITEM_NODE, link->to);
    adjacency.first[ends[2 * i] + 2]++;
    adjacency.first[ends[2 * i + 1] + 2]++;
  }

  /* A counting sort. The counts were stored at node + 2, so these sums put each node's start at node + 1, and
   * filling advances that to the next node's start. */
  for (guint node = 2; node < n_nodes + 2; node++)
    adjacency.first[node] += adjacency.first[node - 1];
  for (gsize end = 0; end < 2 * n_links; end++) {
    if (ends[end] != WF_NO_SLOT)
      adjacency.neighbours[adjacency.first[ends[end] + 1]++] =
          (Neighbour){ choose_slot (only, end / 2), ends[end ^ 1] };
  }
  return adjacency;
}

static guint
get_degree (const Adjacency *adjacency, guint32 node)
{
  return adjacency->first[node + 1] - adjacency->first[node];
}

static void
add_junction (WfCorridors *self, guint32 node)
{
  self->junction_of_node[node] = self->n_junctions;
  self->junction_node[self->n_junctions++] = node;
}

static void
add_corridor (WfCorridors *self, const Adjacency *adjacency, guint32 start, Neighbour step)
{
  guint32 position = self->n_positions;

  self->node_at[position] = start;
  for (;;) {
    self->link_at[position] = step.link;
    self->position_of_link[step.link] = position;
    self->node_at[++position] = step.node;
    if (self->junction_of_node[step.node] != WF_NO_SLOT)
      break;

    const Neighbour *pair = &adjacency->neighbours[adjacency->first[step.node]];

    self->position_of_node[step.node] = position;
    step = pair[pair[0].link == step.link ? 1 : 0];
  }
  self->link_at[position] = WF_NO_SLOT;
  self->n_positions = position + 1;
  self->first_position[++self->n_corridors] = self->n_positions;
}

static void
add_corridors_from (WfCorridors *self, const Adjacency *adjacency, guint32 node)
{
  for (guint32 i = adjacency->first[node]; i < adjacency->first[node + 1]; i++) {
    if (self->position_of_link[adjacency->neighbours[i].link] == WF_NO_SLOT)
      add_corridor (self, adjacency, node, adjacency->neighbours[i]);
  }
}

static void
keep_corridor (WfCorridors *self, const WfCorridors *previous, guint corridor)
{
  guint32 from = previous->first_position[corridor];
  guint32 to = self->n_positions;

  /* Only a ring has no junction yet. */
  if (self->junction_of_node[previous->node_at[from]] == WF_NO_SLOT) {
    add_junction (self, previous->node_at[from]);
    self->n_rings++;
  }
  for (; !wf_corridors_is_last (previous, from); from++, to++) {
    self->node_at[to] = previous->node_at[from];
    self->link_at[to] = previous->link_at[from];
    self->position_of_link[self->link_at[to]] = to;
    if (to > self->n_positions)
      self->position_of_node[self->node_at[to]] = to;
  }
  self->node_at[to] = previous->node_at[from];
  self->link_at[to] = WF_NO_SLOT;
  self->n_positions = to + 1;
  self->first_position[++self->n_corridors] = self->n_positions;
}

/* The adjacency has all the links of a node that was touched, but perhaps not of any other. */
static inline gboolean
is_junction (const WfVenue *venue, const WfCorridorDiff *diff, const Adjacency *adjacency, guint32 node)
{
  if (diff == NULL || diff->is_touched[node])
    return get_degree (adjacency, node) != 2 && wf_venue_get_at (venue, WF_ITEM_NODE, node) != NULL;
  return node < diff->previous->n_node_slots &&
         diff->previous->junction_of_node[node] < diff->previous->n_junctions - diff->previous->n_rings;
}

WfCorridors *
wf_corridors_new (const WfVenue *venue)
{
  return wf_corridors_update (venue, NULL);
}

WfCorridors *
wf_corridors_update (const WfVenue *venue, const WfCorridorDiff *diff)
{
  const guint n_nodes = wf_venue_get_n_slots (venue, WF_ITEM_NODE);
  const gsize n_links = wf_venue_get_n_slots (venue, WF_ITEM_LINK);
  const Adjacency adjacency = build_adjacency (venue, diff != NULL ? diff->links : NULL);
  WfCorridors *self = g_new0 (WfCorridors, 1);

  self->n_node_slots = n_nodes;
  self->node_at = g_new (guint32, 2 * n_links + 1);
  self->link_at = g_new (guint32, 2 * n_links + 1);
  self->first_position = g_new0 (guint32, n_links + 1);
  self->junction_node = g_new0 (guint32, n_nodes + 1);
  self->junction_of_node = wf_indices_new (n_nodes);
  self->position_of_node = wf_indices_new (n_nodes);
  self->position_of_link = wf_indices_new (n_links);

  for (guint32 node = 0; node < n_nodes; node++) {
    if (is_junction (venue, diff, &adjacency, node))
      add_junction (self, node);
  }
  for (guint i = 0; diff != NULL && i < diff->kept->len; i++) {
    const WfKeptRun run = g_array_index (diff->kept, WfKeptRun, i);

    for (guint corridor = run.first; corridor < run.end; corridor++)
      keep_corridor (self, diff->previous, corridor);
  }
  for (guint junction = 0; junction < self->n_junctions; junction++)
    add_corridors_from (self, &adjacency, self->junction_node[junction]);

  for (guint32 node = 0; node < n_nodes; node++) {
    if (get_degree (&adjacency, node) == 2 && self->junction_of_node[node] == WF_NO_SLOT &&
        self->position_of_node[node] == WF_NO_SLOT) {
      add_junction (self, node);
      self->n_rings++;
      add_corridors_from (self, &adjacency, node);
    }
  }

  g_free (adjacency.first);
  g_free (adjacency.neighbours);
  return self;
}

void
wf_corridors_free (WfCorridors *self)
{
  g_free (self->node_at);
  g_free (self->link_at);
  g_free (self->first_position);
  g_free (self->junction_node);
  g_free (self->junction_of_node);
  g_free (self->position_of_node);
  g_free (self->position_of_link);
  g_free (self);
}
