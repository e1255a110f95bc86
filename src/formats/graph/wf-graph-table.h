#pragma once

/* A venue as other programs' routers want it: a directed graph with only the arcs that a request leaves open,
 * each weighted by its cost. */

#include "formats/context/wf-columns.h"
#include "formats/context/wf-export.h"

typedef struct WfGraphTable WfGraphTable;

typedef enum {
  WF_GRAPH_VENUE, /* There is one. */
  WF_GRAPH_FLOORS,
  WF_GRAPH_NODES, /* The first column is the id. */
  WF_GRAPH_ARCS,  /* The first two are the source and the target. */
  WF_GRAPH_PLACES,
} WfGraphPart;

#define WF_N_GRAPH_PARTS (WF_GRAPH_PLACES + 1)

/* Adds to the export's notes whatever a table leaves out of the venue. */
WfGraphTable *wf_graph_table_new (WfExport *export);
void wf_graph_table_free (WfGraphTable *self);

const WfColumn *wf_graph_table_get_columns (WfGraphPart part);

/* NULL after the last one. A record is made on demand and is good until the next call. */
const void *wf_graph_table_get_record (WfGraphTable *self, WfGraphPart part, guint index);

/* The records as a JSON array, with @indent before each. */
void wf_graph_table_append_json (WfGraphTable *self, WfGraphPart part, const char *indent, GString *out);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WfGraphTable, wf_graph_table_free)
