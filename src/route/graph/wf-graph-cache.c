#include "route/graph/wf-graph-cache.h"

/* Counted, so that a thread which waits for it gets its graph even if it is evicted at once. */
typedef struct {
  WfGraphKey key; /* The compiling thread's arguments, and afterwards the graph's own. */
  gboolean is_compiling;
  WfGraph *graph; /* NULL while compiling, and if that was cancelled. */
} Entry;

struct WfGraphCache {
  guint max_graphs;
  GMutex lock;    /* Guards the queue and its entries. */
  GCond changed;  /* A compile has ended, or a waiting thread is cancelled. */
  GQueue entries; /* The most recently asked for comes first. */
};

static void
entry_clear (gpointer data)
{
  g_clear_pointer (&((Entry *) data)->graph, wf_graph_unref);
}

static void
entry_unref (gpointer data)
{
  g_atomic_rc_box_release_full (data, entry_clear);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Entry, entry_unref)

WfGraphCache *
wf_graph_cache_new (guint max_graphs)
{
  WfGraphCache *self = g_new0 (WfGraphCache, 1);

  self->max_graphs = max_graphs;
  g_mutex_init (&self->lock);
  g_cond_init (&self->changed);
  return self;
}

void
wf_graph_cache_free (WfGraphCache *self)
{
  g_queue_clear_full (&self->entries, entry_unref);
  g_cond_clear (&self->changed);
  g_mutex_clear (&self->lock);
  g_free (self);
}

/* Moves the entry for @key to the front. If it has to add one, it sets @is_new, and the caller must compile.
 */
static Entry *
dup_entry (WfGraphCache *self, WfGraphKey key, gboolean *is_new)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  GList *link = self->entries.head;

  while (link != NULL && !wf_graph_key_equal (((const Entry *) link->data)->key, key))
    link = link->next;
  *is_new = link == NULL;
  if (*is_new) {
    Entry entry = { key, .is_compiling = TRUE };

    g_queue_push_head (&self->entries, g_atomic_rc_box_dup (sizeof entry, &entry));
  } else {
    g_queue_unlink (&self->entries, link);
    g_queue_push_head_link (&self->entries, link);
  }
  return g_atomic_rc_box_acquire (self->entries.head->data);
}

static WfGraph *
dup_latest_graph (WfGraphCache *self)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  for (const GList *link = self->entries.head; link != NULL; link = link->next) {
    const Entry *entry = link->data;

    if (entry->graph != NULL)
      return wf_graph_ref (entry->graph);
  }
  return NULL;
}

/* Under the lock. Entries that are still compiling do not count. */
static Entry *
find_surplus (const WfGraphCache *self)
{
  guint n_graphs = 0;

  for (const GList *link = self->entries.head; link != NULL; link = link->next) {
    Entry *entry = link->data;

    if (entry->graph != NULL && ++n_graphs > self->max_graphs)
      return entry;
  }
  return NULL;
}

static WfGraph *
compile (WfGraphCache *self, Entry *entry, const WfProgress *progress)
{
  g_autoptr (WfGraph) previous = dup_latest_graph (self);
  WfGraph *graph = wf_graph_compile (previous, entry->key.venue, entry->key.request, progress);

  g_mutex_lock (&self->lock);
  entry->is_compiling = FALSE;
  if (graph != NULL) {
    entry->graph = wf_graph_ref (graph);
    entry->key = wf_graph_get_key (graph);
  }

  /* This is freed on return, after the lock is released, because freeing a large graph takes time. */
  g_autoptr (Entry) evicted = graph != NULL ? find_surplus (self) : entry;

  g_queue_remove (&self->entries, evicted);
  g_cond_broadcast (&self->changed);
  g_mutex_unlock (&self->lock);
  return graph;
}

static void
wake_cb (GCancellable *cancellable, gpointer data)
{
  WfGraphCache *self = data;

  g_mutex_lock (&self->lock);
  g_cond_broadcast (&self->changed);
  g_mutex_unlock (&self->lock);
}

/* NULL if either the wait or the compile is cancelled. */
static WfGraph *
wait_for (WfGraphCache *self, const Entry *entry, const WfProgress *progress)
{
  /* Connecting may call the handler, and disconnecting waits for it, so neither is done under the lock. */
  GCancellable *cancellable = wf_progress_get_cancellable (progress);
  const gulong handler =
      cancellable != NULL ? g_cancellable_connect (cancellable, G_CALLBACK (wake_cb), self, NULL) : 0;

  g_mutex_lock (&self->lock);
  while (entry->is_compiling && !wf_progress_cancelled (progress, NULL))
    g_cond_wait (&self->changed, &self->lock);

  WfGraph *graph = entry->graph != NULL ? wf_graph_ref (entry->graph) : NULL;

  g_mutex_unlock (&self->lock);
  g_cancellable_disconnect (cancellable, handler);
  return graph;
}

WfGraph *
wf_graph_cache_dup (WfGraphCache *self, const WfVenue *venue, const WfRequest *request,
                    const WfProgress *progress)
{
  WfGraph *graph = NULL;

  do {
    gboolean is_new = FALSE;
    g_autoptr (Entry) entry = dup_entry (self, (WfGraphKey){ venue, request }, &is_new);

    graph = is_new ? compile (self, entry, progress) : wait_for (self, entry, progress);
  } while (graph == NULL && !wf_progress_cancelled (progress, NULL));
  return graph;
}
