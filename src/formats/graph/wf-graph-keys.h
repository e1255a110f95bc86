#pragma once

/* The names that other programs and people give to the attributes of a graph. */

#include "formats/graph/wf-graph-table.h"

typedef struct {
  const char *key; /* One of wf_graph_table_get_columns(), or "crs", "pos", "lat", "lon", "z", "directed". */
  double factor;   /* To metres or seconds. */
} WfGraphKey;

/* Its `key` is NULL if @name is none of them. Letter case and punctuation do not matter. */
WfGraphKey wf_graph_key_find (WfGraphPart part, const char *name);

/* Finds the two of a table's @headings that name the ends of an edge, such as "Start_ID" and "End_ID". */
gboolean wf_graph_find_end_columns (const GPtrArray *headings, int *source, int *target);

/* Whether such a heading could as well be the id of a node, as "node1" could. */
gboolean wf_graph_heading_may_be_id (const char *heading);
