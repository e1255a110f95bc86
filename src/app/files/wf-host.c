#include "app/files/wf-host.h"

#include "app/widgets/wf-standard-dialogs.h"

#define STORE_KEY "wf-host-store"

typedef struct {
  GHashTable *jobs; /* By their WfJobOps. */
  GData *states;
} Store;

G_DEFINE_INTERFACE (WfHost, wf_host, GTK_TYPE_WINDOW)

static void
wf_host_default_init (WfHostInterface *iface)
{
}

WfEditor *
wf_host_get_editor (WfHost *self)
{
  return WF_HOST_GET_IFACE (self)->get_editor (self);
}

void
wf_host_set_editor (WfHost *self, WfEditor *editor, WfDraft *draft)
{
  WF_HOST_GET_IFACE (self)->set_editor (self, editor, draft);
}

void
wf_host_welcome (WfHost *self)
{
  WF_HOST_GET_IFACE (self)->welcome (self);
}

void
wf_host_show_problems (WfHost *self)
{
  WF_HOST_GET_IFACE (self)->show_problems (self);
}

void
wf_host_focus_canvas (WfHost *self)
{
  WF_HOST_GET_IFACE (self)->focus_canvas (self);
}

WfPictureLoader *
wf_host_get_picture_loader (WfHost *self)
{
  return WF_HOST_GET_IFACE (self)->get_picture_loader (self);
}

WfHost *
wf_host_open_another (WfHost *self)
{
  return WF_HOST_GET_IFACE (self)->open_another (self);
}

static void
store_free (gpointer data)
{
  Store *store = data;

  g_hash_table_unref (store->jobs);
  g_datalist_clear (&store->states);
  g_free (store);
}

static Store *
get_store (WfHost *self)
{
  Store *store = g_object_get_data (G_OBJECT (self), STORE_KEY);

  if (store == NULL) {
    store = g_new0 (Store, 1);
    store->jobs = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) wf_job_close);
    g_object_set_data_full (G_OBJECT (self), STORE_KEY, store, store_free);
  }
  return store;
}

gpointer
wf_host_get_state (WfHost *self, const char *key, gsize size, GDestroyNotify free_state)
{
  GData **states = &get_store (self)->states;

  if (g_datalist_get_data (states, key) == NULL)
    g_datalist_set_data_full (states, key, g_malloc0 (size), free_state);
  return g_datalist_get_data (states, key);
}

WfJob *
wf_host_get_job (WfHost *self, const WfJobOps *ops)
{
  GHashTable *jobs = get_store (self)->jobs;

  if (!g_hash_table_contains (jobs, ops))
    g_hash_table_insert (jobs, (gpointer) ops, wf_job_new (ops, self));
  return g_hash_table_lookup (jobs, ops);
}

void
wf_host_submit (WfHost *self, const WfJobOps *ops, gpointer work, const char *text)
{
  WfJob *job = wf_host_get_job (self, ops);

  wf_job_submit (job, work);
  wf_busy_watch (WF_HOST_GET_IFACE (self)->get_busy (self), job, text,
                 ops->finishes_unwanted ? WF_BUSY_INTERRUPTIBLE : WF_BUSY_CANCELLABLE);
}

void
wf_host_clear (WfHost *self)
{
  g_object_set_data (G_OBJECT (self), STORE_KEY, NULL);
}

/* It goes through the editor's queue, or the change that the toast is about would come after it and withdraw
 * it. */
void
wf_host_toast (WfHost *self, const char *text)
{
  if (wf_host_get_editor (self) == NULL)
    wf_toaster_show (WF_HOST_GET_IFACE (self)->get_toaster (self), text, FALSE);
  else
    wf_editor_say (wf_host_get_editor (self), "%s", text);
}

void
wf_host_offer_file (WfHost *self, const char *text, const char *path, const GPtrArray *notes)
{
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);

  wf_toaster_offer (WF_HOST_GET_IFACE (self)->get_toaster (self), text, uri);
  if (notes->len > 0)
    wf_dialog_tell_notes (GTK_WINDOW (self), text, notes);
}

const char *
wf_host_get_nearby_file (WfHost *self)
{
  return wf_host_get_editor (self) != NULL ? wf_editor_get_nearby_file (wf_host_get_editor (self)) : NULL;
}
