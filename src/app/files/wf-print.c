#include <glib/gi18n.h>

#include "app/state/wf-pictures.h"
#include "app/state/wf-route-session.h"
#include "app/system/wf-workers.h"
#include "app/widgets/wf-standard-dialogs.h"
#include "app/window/wf-window-private.h"
#include "base/wf-array.h"
#include "render/wf-handout.h"

#define MARGIN_PT 36.0

typedef struct {
  WfRouteQuery *query;
  WfHandoutOptions options;

  /* The page that is being drawn. */
  cairo_t *cr;
  guint page;
  WfPoint size;
} Printing;

static void
printing_clear (gpointer data)
{
  Printing *printing = data;

  g_hash_table_unref (printing->options.pictures);
  wf_route_query_unref (printing->query);
}

static void
printing_unref (gpointer printing)
{
  g_rc_box_release_full (printing, printing_clear);
}

/* A floor whose picture cannot be had is printed with its paths instead. */
static gboolean
printing_run (gpointer work, WfProgress *progress, GError **error)
{
  Printing *self = work;

  if (!wf_route_query_run (self->query, progress, error))
    return FALSE;
  self->options.trip = self->query->trip;

  g_autoptr (GArray) floors = wf_handout_list_floors (&self->options);

  WF_ARRAY_FOREACH (WfId, floor, floors) {
    const WfFloorPicture *placement = &wf_venue_get_floor (self->options.venue, *floor)->picture;
    WfPicture *picture =
        placement->path != NULL && !g_hash_table_contains (self->options.pictures, GINT_TO_POINTER (*floor))
            ? wf_picture_load (placement->path, placement->page, progress, NULL)
            : NULL;

    if (picture != NULL)
      g_hash_table_insert (self->options.pictures, GINT_TO_POINTER (*floor), picture);
  }
  return !wf_progress_cancelled (progress, error);
}

static WfPoint
get_margins (GtkPrintContext *context)
{
  GtkPageSetup *setup = gtk_print_context_get_page_setup (context);

  return (WfPoint){ MAX (MARGIN_PT, gtk_page_setup_get_left_margin (setup, GTK_UNIT_POINTS)),
                    MAX (MARGIN_PT, gtk_page_setup_get_bottom_margin (setup, GTK_UNIT_POINTS)) };
}

static void
begin_cb (GtkPrintOperation *operation, GtkPrintContext *context, Printing *self)
{
  const WfPoint margins = get_margins (context);

  self->size = (WfPoint){ MAX (gtk_print_context_get_width (context) - 2 * margins.x, 100),
                          MAX (gtk_print_context_get_height (context) - 2 * margins.y, 150) };

  g_autoptr (WfHandout) handout = wf_handout_new (&self->options, self->size.x, self->size.y);

  gtk_print_operation_set_n_pages (operation, (int) wf_handout_get_n_pages (handout));
}

/* It lays the handout out again, since fonts belong to one thread. */
static void
paint_page_cb (GTask *task, gpointer operation, gpointer data, GCancellable *cancellable)
{
  const Printing *self = data;
  WfHandout *handout = wf_handout_new (&self->options, self->size.x, self->size.y);

  wf_handout_paint (handout, self->cr, self->page);
  wf_handout_free (handout);
  g_task_return_boolean (task, TRUE);
}

static void
page_painted_cb (GObject *operation, GAsyncResult *result, gpointer data)
{
  gtk_print_operation_draw_page_finish (GTK_PRINT_OPERATION (operation));
}

static void
draw_cb (GtkPrintOperation *operation, GtkPrintContext *context, int page, Printing *self)
{
  g_autoptr (GTask) task = g_task_new (operation, NULL, page_painted_cb, NULL);

  self->cr = gtk_print_context_get_cairo_context (context);
  self->page = (guint) page;
  cairo_translate (self->cr, get_margins (context).x, get_margins (context).y);
  gtk_print_operation_set_defer_drawing (operation);
  g_task_set_task_data (task, self, NULL);
  wf_run_on_worker (task, paint_page_cb);
}

static void
printed_cb (WfWindow *self, GtkPrintOperationResult result, GtkPrintOperation *operation)
{
  g_autoptr (GError) error = NULL;

  if (result == GTK_PRINT_OPERATION_RESULT_ERROR)
    gtk_print_operation_get_error (operation, &error);
  if (error != NULL)
    wf_dialog_tell_failure (GTK_WINDOW (self), _ ("Could Not Print"), error);
}

static void
printing_done (gpointer owner, gpointer work, const GError *error)
{
  WfWindow *self = owner;

  if (error != NULL)
    return;

  g_autofree char *title = wf_editor_dup_title (self->editor);
  g_autofree char *file_name = wf_window_suggest_name (self, _ ("-route"));
  g_autoptr (GtkPrintSettings) settings = gtk_print_settings_new ();
  g_autoptr (GtkPrintOperation) operation =
      g_object_new (GTK_TYPE_PRINT_OPERATION, "job-name", title, "unit", GTK_UNIT_POINTS, "use-full-page",
                    TRUE, "embed-page-setup", TRUE, "allow-async", TRUE, "show-progress", TRUE, NULL);

  gtk_print_settings_set (settings, GTK_PRINT_SETTINGS_OUTPUT_BASENAME, file_name);
  gtk_print_operation_set_print_settings (operation, settings);
  g_object_set_data_full (G_OBJECT (operation), "wf-printing", g_rc_box_acquire (work), printing_unref);
  g_signal_connect (operation, "begin-print", G_CALLBACK (begin_cb), work);
  g_signal_connect (operation, "draw-page", G_CALLBACK (draw_cb), work);
  g_signal_connect_object (operation, "done", G_CALLBACK (printed_cb), self, G_CONNECT_SWAPPED);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, GTK_WINDOW (self), NULL);
}

const WfJobOps wf_window_printing_ops = { printing_run, printing_done, printing_unref };

void
wf_window_print (WfWindow *self)
{
  WfEditor *editor = self->editor;
  Printing *printing = g_rc_box_new0 (Printing);

  wf_workspace_focus_canvas (self->workspace);
  printing->query = wf_route_session_make_query (editor->route_session);
  printing->options = (WfHandoutOptions){
    printing->query->venue,
    printing->query->request,
    NULL,
    editor->floor,
    wf_pictures_dup_by_floor (editor->pictures, editor->venue),
    editor->units,
  };
  wf_job_submit (self->printing, printing);
  wf_busy_watch (self->busy, self->printing, _ ("Preparing to print…"), WF_BUSY_CANCELLABLE);
}
