#include "route/search/wf-router.h"

#include "route/graph/wf-graph-cache.h"

struct WfRouter {
  WfGraphCache *graphs;
  GMutex lock; /* Guards the pointer below. Trees are made and freed outside it. */
  WfPathTree *path_tree;
};

WfRouter *
wf_router_new (void)
{
  WfRouter *self = g_atomic_rc_box_new0 (WfRouter);

  self->graphs = wf_graph_cache_new (1);
  g_mutex_init (&self->lock);
  return self;
}

WfRouter *
wf_router_ref (WfRouter *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
router_clear (gpointer data)
{
  WfRouter *self = data;

  g_clear_pointer (&self->path_tree, wf_path_tree_unref);
  wf_graph_cache_free (self->graphs);
  g_mutex_clear (&self->lock);
}

void
wf_router_unref (WfRouter *self)
{
  g_atomic_rc_box_release_full (self, router_clear);
}

WfGraph *
wf_router_dup_graph (WfRouter *self, const WfVenue *venue, const WfRequest *request,
                     const WfProgress *progress)
{
  WfGraph *graph = wf_graph_cache_dup (self->graphs, venue, request, progress);
  WfPathTree *outdated = NULL;

  /* A tree for another graph would keep that graph in memory. */
  g_mutex_lock (&self->lock);
  if (graph != NULL && self->path_tree != NULL && wf_path_tree_get_graph (self->path_tree) != graph)
    outdated = g_steal_pointer (&self->path_tree);
  g_mutex_unlock (&self->lock);
  g_clear_pointer (&outdated, wf_path_tree_unref);
  return graph;
}

WfPathTree *
wf_router_peek_path_tree (WfRouter *self, const WfGraph *graph, const WfStop *start)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return wf_path_tree_is_for (self->path_tree, graph->expansion->drawn, graph->request, start)
             ? wf_path_tree_ref (self->path_tree)
             : NULL;
}

WfPathTree *
wf_router_dup_path_tree (WfRouter *self, const WfGraph *graph, const WfStop *start, WfProgress *progress)
{
  WfPathTree *path_tree = wf_router_peek_path_tree (self, graph, start);

  if (path_tree != NULL || (path_tree = wf_path_tree_new (graph, start, progress)) == NULL)
    return path_tree;

  g_mutex_lock (&self->lock);

  WfPathTree *replaced = self->path_tree;

  self->path_tree = wf_path_tree_ref (path_tree);
  g_mutex_unlock (&self->lock);
  g_clear_pointer (&replaced, wf_path_tree_unref);
  return path_tree;
}
