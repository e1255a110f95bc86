#pragma once

/* Keeps the most recently used graphs of one venue and its snapshots, for any number of threads.
 *
 * Graphs are compiled outside the lock. Threads that want the same graph share one compile, and no thread
 * waits for a graph that it does not want. */

#include "route/graph/wf-graph.h"

typedef struct WfGraphCache WfGraphCache;

WfGraphCache *wf_graph_cache_new (guint max_graphs);

/* No thread may still be using it. */
void wf_graph_cache_free (WfGraphCache *self);

/* Compiles the graph if need be, starting from the latest one. NULL if cancelled while compiling or waiting;
 * another thread that wants the same graph then compiles it itself. */
WfGraph *wf_graph_cache_dup (WfGraphCache *self, const WfVenue *venue, const WfRequest *request,
                             const WfProgress *progress);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WfGraphCache, wf_graph_cache_free)
