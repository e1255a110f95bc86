#pragma once

#include "formats/context/wf-export.h"
#include "formats/graph/wf-graph-columns.h"

/* A venue as other programs' routers want it: a directed graph with only the arcs that a request leaves open,
 * each weighted by its cost. */
typedef struct WfNetwork WfNetwork;

typedef enum {
  WF_NETWORK_VENUE, /* There is one. */
  WF_NETWORK_FLOORS,
  WF_NETWORK_NODES, /* The first column is the id. */
  WF_NETWORK_ARCS,  /* The first two are the source and the target. */
  WF_NETWORK_PLACES,
} WfNetworkPart;

#define WF_N_NETWORK_PARTS (WF_NETWORK_PLACES + 1)

/* Adds to the export's notes whatever a network leaves out of the venue. */
WfNetwork *wf_network_new (WfExport *export);
void wf_network_free (WfNetwork *self);

const WfColumn *wf_network_get_columns (WfNetworkPart part);

/* NULL after the last one. A record is made on demand and is good until the next call. */
const void *wf_network_get_record (WfNetwork *self, WfNetworkPart part, guint index);

/* The records as a JSON array, with @indent before each. */
void wf_network_append_json (WfNetwork *self, WfNetworkPart part, const char *indent, GString *out);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WfNetwork, wf_network_free)
