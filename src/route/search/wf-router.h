#pragma once

#include "route/search/wf-path-tree.h"

/* Keeps the latest graph and path tree of a venue that changes, so that work done for one question serves the
 * next, even if that question was dropped. Any number of threads may use it; each call may wait for another.
 */
typedef struct WfRouter WfRouter;

WfRouter *wf_router_new (void);
WfRouter *wf_router_ref (WfRouter *self);
void wf_router_unref (WfRouter *self);

WfGraph *wf_router_dup_graph (WfRouter *self, const WfVenue *venue, const WfRequest *request);

/* Makes it if need be. NULL if cancelled. */
WfPathTree *wf_router_dup_outlook (WfRouter *self, const WfGraph *graph, const WfStop *start,
                                   WfProgress *progress);

/* NULL unless it is ready. */
WfPathTree *wf_router_peek_outlook (WfRouter *self, const WfGraph *graph, const WfStop *start);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WfRouter, wf_router_unref)
