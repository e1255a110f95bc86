#include "app/widgets/wf-busy.h"

#define POLL_MS 100
#define PATIENCE_US (400 * G_TIME_SPAN_MILLISECOND)

typedef struct {
  WfJob *job;
  char *text;
  WfBusyKind kind;
  gint64 since;
} Watch;

struct _WfBusy {
  AdwBin parent_instance;

  GtkLabel *label;
  GtkProgressBar *bar;

  GPtrArray *watches; /* The oldest is the one shown. */
  guint timer;
};

G_DEFINE_FINAL_TYPE (WfBusy, wf_busy, ADW_TYPE_BIN)

static void
watch_free (gpointer data)
{
  Watch *watch = data;

  wf_job_unref (watch->job);
  g_free (watch->text);
  g_free (watch);
}

static gboolean
poll_cb (gpointer data)
{
  WfBusy *self = data;

  for (guint i = self->watches->len; i-- > 0;) {
    if (!wf_job_is_busy (((Watch *) self->watches->pdata[i])->job))
      g_ptr_array_remove_index (self->watches, i);
  }

  const Watch *watch = self->watches->len > 0 ? self->watches->pdata[0] : NULL;

  gtk_widget_set_visible (GTK_WIDGET (self),
                          watch != NULL && g_get_monotonic_time () - watch->since > PATIENCE_US);
  if (watch == NULL) {
    self->timer = 0;
    return G_SOURCE_REMOVE;
  }

  gtk_label_set_text (self->label, watch->text);
  if (wf_job_get_progress (watch->job) > 0)
    gtk_progress_bar_set_fraction (self->bar, wf_job_get_progress (watch->job));
  else
    gtk_progress_bar_pulse (self->bar);
  return G_SOURCE_CONTINUE;
}

void
wf_busy_watch (WfBusy *self, WfJob *job, const char *text, WfBusyKind kind)
{
  if (!wf_job_is_busy (job))
    return;
  for (guint i = self->watches->len; i-- > 0;) {
    if (((Watch *) self->watches->pdata[i])->job == job)
      g_ptr_array_remove_index (self->watches, i);
  }

  const Watch watch = { wf_job_ref (job), g_strdup (text), kind, g_get_monotonic_time () };

  g_ptr_array_add (self->watches, g_memdup2 (&watch, sizeof watch));
  if (self->timer == 0)
    self->timer = g_timeout_add (POLL_MS, poll_cb, self);
}

static void
cancel_cb (WfBusy *self)
{
  const Watch *watch = self->watches->len > 0 ? self->watches->pdata[0] : NULL;

  if (watch != NULL && watch->kind == WF_BUSY_INTERRUPTIBLE)
    wf_job_interrupt (watch->job);
  else if (watch != NULL)
    wf_job_give_up (watch->job);
}

static void
wf_busy_dispose (GObject *object)
{
  WfBusy *self = WF_BUSY (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->watches, g_ptr_array_unref);
  G_OBJECT_CLASS (wf_busy_parent_class)->dispose (object);
}

static void
wf_busy_class_init (WfBusyClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = wf_busy_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, WF_RESOURCES "/busy.ui");
  gtk_widget_class_bind_template_child (widget_class, WfBusy, label);
  gtk_widget_class_bind_template_child (widget_class, WfBusy, bar);
  gtk_widget_class_bind_template_callback (widget_class, cancel_cb);
}

static void
wf_busy_init (WfBusy *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->watches = g_ptr_array_new_with_free_func (watch_free);
}
