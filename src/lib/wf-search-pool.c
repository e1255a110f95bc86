#include "lib/wf-search-pool.h"

#define MAX_GRAPHS 8

/* By then the searches have cost about what the landmarks do. */
#define SEARCHES_BEFORE_LANDMARKS 200

typedef struct {
  WfGraph *graph;
  GPtrArray *idle; /* Of WfSearch. */
  guint64 n_lent;
} Shelf;

struct WfSearchPool {
  const WfVenue *venue;
  GMutex lock;
  GQueue shelves; /* The latest used first. */
};

static void
shelf_free (gpointer data)
{
  Shelf *self = data;

  g_ptr_array_unref (self->idle);
  wf_graph_unref (self->graph);
  g_free (self);
}

WfSearchPool *
wf_search_pool_new (const WfVenue *venue)
{
  WfSearchPool *self = g_new0 (WfSearchPool, 1);

  self->venue = venue;
  g_mutex_init (&self->lock);
  return self;
}

void
wf_search_pool_free (WfSearchPool *self)
{
  g_queue_clear_full (&self->shelves, shelf_free);
  g_mutex_clear (&self->lock);
  g_free (self);
}

static int
compare_request (gconstpointer shelf, gconstpointer request)
{
  return !wf_request_equal (((const Shelf *) shelf)->graph->request, request);
}

/* Under the lock, so that threads which ask together compile once. */
static Shelf *
bring_forward (WfSearchPool *self, const WfRequest *request)
{
  GList *link = g_queue_find_custom (&self->shelves, request, compare_request);
  const Shelf *latest = g_queue_peek_head (&self->shelves);

  if (link != NULL) {
    g_queue_unlink (&self->shelves, link);
    g_queue_push_head_link (&self->shelves, link);
    return link->data;
  }

  Shelf *shelf = g_new0 (Shelf, 1);

  shelf->graph = wf_graph_update (latest != NULL ? latest->graph : NULL, self->venue, request);
  shelf->idle = g_ptr_array_new_with_free_func ((GDestroyNotify) wf_search_free);
  g_queue_push_head (&self->shelves, shelf);
  if (self->shelves.length > MAX_GRAPHS)
    shelf_free (g_queue_pop_tail (&self->shelves));
  return shelf;
}

WfSearch *
wf_search_pool_borrow (WfSearchPool *self, const WfRequest *request)
{
  g_mutex_lock (&self->lock);

  Shelf *shelf = bring_forward (self, request);
  g_autoptr (WfGraph) graph = wf_graph_ref (shelf->graph);
  WfSearch *search =
      shelf->idle->len > 0 ? g_ptr_array_steal_index (shelf->idle, shelf->idle->len - 1) : NULL;
  const gboolean is_busy = ++shelf->n_lent == SEARCHES_BEFORE_LANDMARKS;

  g_mutex_unlock (&self->lock);
  if (is_busy)
    wf_graph_add_landmarks (graph, NULL);
  return search != NULL ? search : wf_search_new (graph);
}

void
wf_search_pool_give_back (WfSearchPool *self, WfSearch *search)
{
  g_mutex_lock (&self->lock);
  for (const GList *link = self->shelves.head; link != NULL && search != NULL; link = link->next) {
    const Shelf *shelf = link->data;

    if (shelf->graph == wf_search_get_graph (search))
      g_ptr_array_add (shelf->idle, g_steal_pointer (&search));
  }
  g_mutex_unlock (&self->lock);
  g_clear_pointer (&search, wf_search_free);
}
