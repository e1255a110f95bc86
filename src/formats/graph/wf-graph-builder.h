#pragma once

#include "formats/graph/wf-graph-values.h"

/* The steps from a WfGraphSource to a venue. Until nodes and floors are put into the venue, they are referred
 * to by their indices here. Errors stick to the source. */

typedef struct {
  WfNode node;
  const WfRow *row;
  const char *source_id;
  gboolean is_positioned; /* By the file. */
  double z;               /* NAN if it has none. */
  WfMeaning meaning;
} WfDraftNode;

typedef struct {
  WfLink link;
  const WfRow *row;
  const char *key;
  double weight;
  WfMeaning meaning;
  guint next_unpaired; /* One more than the index of the like arc before it, or 0. */
} WfDraftLink;

typedef struct {
  WfGraphSource *source;
  WfVenue *venue;
  GArray *floors; /* Of WfFloor, whose id is its index. */
  GArray *nodes, *links;
  GHashTable *floor_indices, *node_indices; /* From the file's id to one more than the index. */
  GPtrArray *lists;                         /* The GStrvs that draft items point to. */
  gboolean is_on_earth;
  gboolean has_known_ends; /* Of some edge. */
  gboolean has_terrain;    /* Some `z` is no whole number, so they are heights rather than storeys. */
} WfAssembly;

void wf_assembly_read_floors (WfAssembly *self);

/* The floor that a node or a place names, which is added if it is new. */
WfId wf_assembly_find_floor (WfAssembly *self, const WfRow *row);
void wf_assembly_put_floors (WfAssembly *self);

/* FALSE if the row has none. */
gboolean wf_assembly_read_position (WfAssembly *self, const WfRow *row, WfId floor, WfPoint *at);

void wf_assembly_read_nodes (WfAssembly *self);
WfId wf_assembly_add_node (WfAssembly *self, const WfRow *row, const char *source_id);

/* The index, or WF_NO_ID. */
WfId wf_assembly_find_node (const WfAssembly *self, const char *source_id);
void wf_assembly_put_nodes (WfAssembly *self);

void wf_assembly_read_links (WfAssembly *self);
void wf_assembly_put_links (WfAssembly *self);

/* Puts what the nodes say of steps and access on their links. */
void wf_assembly_apply_nodes (WfAssembly *self);

/* Gives positions to the nodes that have none. */
void wf_assembly_lay_out (WfAssembly *self);

/* For a file that does not state them: the scales and speeds that explain most of its lengths and times. */
void wf_assembly_infer_scales (WfAssembly *self);
void wf_assembly_infer_speeds (WfAssembly *self);

void wf_assembly_put_places (WfAssembly *self);

static inline WfDraftNode *
wf_assembly_get_node (const WfAssembly *self, WfId index)
{
  return &g_array_index (self->nodes, WfDraftNode, index);
}

static inline const char *
wf_assembly_get_graph_text (const WfAssembly *self, const char *key)
{
  return wf_graph_source_get (self->source, wf_graph_source_get_row (self->source, WF_GRAPH_VENUE, 0), key);
}
