#include "app/window/wf-notices.h"

#include <glib/gi18n.h>

#include "app/system/wf-file-etag.h"
#include "app/widgets/wf-widgets.h"
#include "base/wf-path.h"

/* Polling, unlike a file monitor, also works on network drives and through symbolic links. */
#define POLL_SECONDS 1

struct _WfNotices {
  AdwBin parent_instance;

  GtkWidget *file_bar;
  GtkLabel *file_text;
  GtkWidget *reload_button;
  GtkWidget *save_button;
  GtkWidget *picture_bar;
  GtkLabel *picture_text;
  GtkWidget *locate_button;
  GtkWidget *retry_button;

  WfEditor *editor;
  WfJob *polling;
  guint timer;
};

G_DEFINE_FINAL_TYPE (WfNotices, wf_notices, ADW_TYPE_BIN)

typedef struct {
  char *path;
  char *etag;
} Poll;

static void
poll_free (gpointer data)
{
  Poll *poll = data;

  g_free (poll->path);
  g_free (poll->etag);
  g_free (poll);
}

static gboolean
poll_run (gpointer work, WfProgress *progress, GError **error)
{
  Poll *poll = work;

  poll->etag = wf_file_etag_dup (poll->path);
  return TRUE;
}

static void
poll_done (gpointer owner, gpointer work, const GError *error)
{
  WfNotices *self = owner;
  WfEditor *editor = self->editor;
  const Poll *poll = work;
  const gboolean differs = g_strcmp0 (poll->etag, wf_editor_get_etag (editor)) != 0;

  if (wf_editor_is_saving (editor))
    return;

  /* With the file gone this is the only copy, so closing must ask. */
  if (poll->etag == NULL && !wf_document_is_modified (wf_editor_get_document (editor)))
    wf_document_set_saved_state (wf_editor_get_document (editor), WF_STATE_NEVER_SAVED);
  wf_label_show_text (self->file_text,
                      poll->etag != NULL ? _ ("The file has been changed by another program.")
                                         : _ ("The file has been moved or deleted.  This is the only copy."));
  gtk_widget_set_visible (self->reload_button, poll->etag != NULL);
  gtk_widget_set_visible (self->save_button, poll->etag == NULL);
  gtk_widget_set_visible (self->file_bar, differs);
}

static const WfJobOps poll_ops = { poll_run, poll_done, poll_free };

static gboolean
poll_cb (gpointer data)
{
  WfNotices *self = data;

  if (wf_editor_get_path (self->editor) != NULL && !wf_job_is_busy (self->polling))
    wf_job_submit (self->polling,
                   g_memdup2 (&(Poll){ g_strdup (wf_editor_get_path (self->editor)) }, sizeof (Poll)));
  return G_SOURCE_CONTINUE;
}

static void
show_picture_notice (WfNotices *self)
{
  const WfFloorPicture *placement = &wf_editor_get_floor (self->editor)->picture;
  const GError *error = wf_pictures_get_error (wf_editor_get_pictures (self->editor), placement);

  gtk_widget_set_visible (self->picture_bar, error != NULL);
  if (error == NULL)
    return;

  const gboolean cancelled = g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_autofree char *name = g_filename_display_basename (placement->path);
  g_autofree char *folder = wf_path_describe_folder (placement->path);
  g_autofree char *missing = g_strdup_printf (_ ("The picture “%s” is missing from %s."), name, folder);

  wf_label_show_text (self->picture_text, cancelled ? _ ("The picture was not loaded.")
                                          : g_file_test (placement->path, G_FILE_TEST_EXISTS) ? error->message
                                                                                              : missing);
  gtk_widget_set_visible (self->locate_button, !cancelled);
  gtk_widget_set_visible (self->retry_button, cancelled);
}

static void
editor_changed_cb (WfNotices *self, WfChanged what)
{
  if (what & WF_CHANGED_FILE) {
    wf_job_cancel (self->polling);
    gtk_widget_hide (self->file_bar);
  }
  if (what & (WF_CHANGED_BASE_LAYER | WF_CHANGED_FLOOR))
    show_picture_notice (self);
}

static void
retry_cb (WfNotices *self)
{
  wf_pictures_forget (wf_editor_get_pictures (self->editor), &wf_editor_get_floor (self->editor)->picture);
}

static void
wf_notices_dispose (GObject *object)
{
  WfNotices *self = WF_NOTICES (object);

  if (self->editor != NULL)
    g_signal_handlers_disconnect_by_data (self->editor, self);
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->polling, wf_job_close);
  g_clear_object (&self->editor);
  G_OBJECT_CLASS (wf_notices_parent_class)->dispose (object);
}

static void
wf_notices_class_init (WfNoticesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = wf_notices_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, WF_RESOURCES "/notices.ui");
  gtk_widget_class_bind_template_child (widget_class, WfNotices, file_bar);
  gtk_widget_class_bind_template_child (widget_class, WfNotices, file_text);
  gtk_widget_class_bind_template_child (widget_class, WfNotices, reload_button);
  gtk_widget_class_bind_template_child (widget_class, WfNotices, save_button);
  gtk_widget_class_bind_template_child (widget_class, WfNotices, picture_bar);
  gtk_widget_class_bind_template_child (widget_class, WfNotices, picture_text);
  gtk_widget_class_bind_template_child (widget_class, WfNotices, locate_button);
  gtk_widget_class_bind_template_child (widget_class, WfNotices, retry_button);
  gtk_widget_class_bind_template_callback (widget_class, retry_cb);
}

static void
wf_notices_init (WfNotices *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->polling = wf_job_new (&poll_ops, self);
}

GtkWidget *
wf_notices_new (WfEditor *editor)
{
  WfNotices *self = g_object_new (WF_TYPE_NOTICES, NULL);

  self->editor = g_object_ref (editor);
  self->timer = g_timeout_add_seconds (POLL_SECONDS, poll_cb, self);
  g_signal_connect_swapped (editor, "changed", G_CALLBACK (editor_changed_cb), self);
  return GTK_WIDGET (self);
}
