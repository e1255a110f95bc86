#include "route/search/wf-router.h"

struct WfRouter {
  GMutex lock;
  WfGraph *graph;
  WfOutlook *outlook;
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

  g_clear_pointer (&self->outlook, wf_outlook_unref);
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
    g_clear_pointer (&self->outlook, wf_outlook_unref);
  return wf_graph_ref (self->graph);
}

WfOutlook *
wf_router_peek_outlook (WfRouter *self, const WfGraph *graph, const WfStop *start)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return wf_outlook_is_for (self->outlook, graph->paving->drawn, graph->request, start)
             ? wf_outlook_ref (self->outlook)
             : NULL;
}

WfOutlook *
wf_router_dup_outlook (WfRouter *self, const WfGraph *graph, const WfStop *start, WfProgress *progress)
{
  WfOutlook *outlook = wf_router_peek_outlook (self, graph, start);

  if (outlook != NULL || (outlook = wf_outlook_new (graph, start, progress)) == NULL)
    return outlook;

  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  g_clear_pointer (&self->outlook, wf_outlook_unref);
  self->outlook = wf_outlook_ref (outlook);
  return outlook;
}
