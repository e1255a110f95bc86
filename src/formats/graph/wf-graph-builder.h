#pragma once

/* Builds a venue from a graph that has been read.
 *
 * The steps from a WfGraphSource to a venue. Until nodes and floors are put into the venue, they are referred
 * to by their indices here. Errors stick to the source. */

#include "formats/graph/wf-graph-values.h"

typedef struct {
  WfNode node;
  const WfRow *row;
  const char *source_id;
  gboolean is_positioned; /* By the file. */
  double z;               /* NAN if it has none. */
  WfMeaning meaning;
} WfPendingNode;

typedef struct {
  WfLink link;
  const WfRow *row;
  const char *key;
  double weight;
  WfMeaning meaning;
  guint next_unpaired; /* One more than the index of the like arc before it, or 0. */
} WfPendingLink;

typedef struct {
  WfGraphSource *source;
  WfVenue *venue;
  GArray *floors; /* Of WfFloor, whose id is its index. */
  GArray *nodes, *links;
  GHashTable *floor_indices, *node_indices; /* From the file's id to one more than the index. */
  GPtrArray *lists;                         /* The GStrvs that pending items point to. */
  gboolean is_on_earth;
  gboolean has_known_ends; /* Of some edge. */
  gboolean has_terrain;    /* Some `z` is no whole number, so they are heights rather than storeys. */
} WfGraphBuilder;

void wf_graph_builder_read_floors (WfGraphBuilder *self);

/* The floor that a node or a place names, which is added if it is new. */
WfId wf_graph_builder_find_floor (WfGraphBuilder *self, const WfRow *row);
void wf_graph_builder_put_floors (WfGraphBuilder *self);

/* FALSE if the row has none. */
gboolean wf_graph_builder_read_position (WfGraphBuilder *self, const WfRow *row, WfId floor, WfPoint *at);

void wf_graph_builder_read_nodes (WfGraphBuilder *self);
WfId wf_graph_builder_add_node (WfGraphBuilder *self, const WfRow *row, const char *source_id);

/* The index, or WF_NO_ID. */
WfId wf_graph_builder_find_node (const WfGraphBuilder *self, const char *source_id);
void wf_graph_builder_put_nodes (WfGraphBuilder *self);

void wf_graph_builder_read_links (WfGraphBuilder *self);
void wf_graph_builder_put_links (WfGraphBuilder *self);

/* Puts what the nodes say of steps and access on their links. */
void wf_graph_builder_apply_nodes (WfGraphBuilder *self);

/* Gives positions to the nodes that have none. */
void wf_graph_builder_lay_out (WfGraphBuilder *self);

/* For a file that does not state them: the scales and speeds that explain most of its lengths and times. */
void wf_graph_builder_infer_scales (WfGraphBuilder *self);
void wf_graph_builder_infer_speeds (WfGraphBuilder *self);

void wf_graph_builder_put_places (WfGraphBuilder *self);

static inline WfPendingNode *
wf_graph_builder_get_node (const WfGraphBuilder *self, WfId index)
{
  return &g_array_index (self->nodes, WfPendingNode, index);
}

static inline const char *
wf_graph_builder_get_graph_text (const WfGraphBuilder *self, const char *key)
{
  return wf_graph_source_get (self->source, wf_graph_source_get_row (self->source, WF_GRAPH_VENUE, 0), key);
}
