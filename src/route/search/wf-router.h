#pragma once

/* Caches the latest graph and path tree of a venue that is being edited, so that the work for one route query
 * serves the next. Any number of threads may use it, and one waits only for the compile of the very graph
 * that it wants. */

#include "route/search/wf-path-tree.h"

typedef struct WfRouter WfRouter;

WfRouter *wf_router_new (void);
WfRouter *wf_router_ref (WfRouter *self);
void wf_router_unref (WfRouter *self);

/* Compiles the graph unless it is cached. NULL if cancelled. */
WfGraph *wf_router_dup_graph (WfRouter *self, const WfVenue *venue, const WfRequest *request,
                              const WfProgress *progress);

/* Makes the tree unless it is cached. NULL if cancelled. */
WfPathTree *wf_router_dup_path_tree (WfRouter *self, const WfGraph *graph, const WfStop *start,
                                     WfProgress *progress);

/* NULL unless the tree is cached. */
WfPathTree *wf_router_peek_path_tree (WfRouter *self, const WfGraph *graph, const WfStop *start);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WfRouter, wf_router_unref)
