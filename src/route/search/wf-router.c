#include "route/search/wf-router.h"

struct WfRouter {
  GMutex lock;
  WfGraph *graph;
  WfPathTree *path_tree;
};

WfRouter *
wf_router_new (void)
{
  WfRouter *self = g_atomic_rc_box_new0 (WfRouter);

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
  g_clear_pointer (&self->graph, wf_graph_unref);
  g_mutex_clear (&self->lock);
}

void
wf_router_unref (WfRouter *self)
{
  g_atomic_rc_box_release_full (self, router_clear);
}

WfGraph *
wf_router_dup_graph (WfRouter *self, const WfVenue *venue, const WfRequest *request)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  g_autoptr (WfGraph) previous = self->graph;

  self->graph = wf_graph_update (previous, venue, request);
  if (self->graph != previous)
    g_clear_pointer (&self->path_tree, wf_path_tree_unref);
  return wf_graph_ref (self->graph);
}

WfPathTree *
wf_router_peek_outlook (WfRouter *self, const WfGraph *graph, const WfStop *start)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return wf_path_tree_is_for (self->path_tree, graph->expansion->drawn, graph->request, start)
             ? wf_path_tree_ref (self->path_tree)
             : NULL;
}

WfPathTree *
wf_router_dup_outlook (WfRouter *self, const WfGraph *graph, const WfStop *start, WfProgress *progress)
{
  WfPathTree *path_tree = wf_router_peek_outlook (self, graph, start);

  if (path_tree != NULL || (path_tree = wf_path_tree_new (graph, start, progress)) == NULL)
    return path_tree;

  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  g_clear_pointer (&self->path_tree, wf_path_tree_unref);
  self->path_tree = wf_path_tree_ref (path_tree);
  return path_tree;
}
