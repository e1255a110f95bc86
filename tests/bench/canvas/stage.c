#include "bench/canvas/stage.h"

#include "app/canvas/wf-canvas.h"
#include "app/jobs.h"
#include "bench/bench.h"

#define PATIENCE_MS 20000

struct Stage {
  WfEditor *editor;
  GtkWidget *window;
  GtkWidget *canvas;
  GSubprocess *user;
  gboolean changed;
  gboolean shown;
  GArray *samples; /* While frames are being timed. */
  double frame_start;
};

static double asleep_ms;

static int
poll_cb (GPollFD *fds, guint n_fds, int timeout_ms)
{
  const double start = bench_now ();
  const int n_ready = g_poll (fds, n_fds, timeout_ms);

  asleep_ms += bench_now () - start;
  return n_ready;
}

static void
editor_changed_cb (Stage *self, WfChanged what)
{
  self->changed |= (what & (WF_CHANGED_VIEWPORT | WF_CHANGED_VENUE | WF_CHANGED_CROWD)) != 0;
}

static void
after_paint_cb (Stage *self)
{
  gdk_display_sync (gdk_display_get_default ());
  self->shown = self->changed;
  if (self->samples != NULL)
    bench_lap (self->samples, self->frame_start + asleep_ms);
  self->frame_start = bench_now ();
  asleep_ms = 0;
}

static void
give_up_cb (gpointer data)
{
  g_error ("No frame came");
}

static void
wait_for_frame (Stage *self)
{
  const guint timer = g_timeout_add_once (PATIENCE_MS, give_up_cb, NULL);

  for (self->shown = FALSE; !self->shown;)
    g_main_context_iteration (NULL, TRUE);
  g_source_remove (timer);
}

Stage *
stage_new (WfEditor *editor)
{
  Stage *self = g_new0 (Stage, 1);
  g_autoptr (GError) error = NULL;

  self->editor = editor;
  self->user = g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE, &error, "xdotool", "-", NULL);
  g_assert_no_error (error);
  self->window = gtk_window_new ();
  self->canvas = wf_canvas_new (editor);
  gtk_window_set_decorated (GTK_WINDOW (self->window), FALSE);
  gtk_window_set_default_size (GTK_WINDOW (self->window), STAGE_WIDTH_PX, STAGE_HEIGHT_PX);
  gtk_window_set_child (GTK_WINDOW (self->window), self->canvas);
  gtk_window_present (GTK_WINDOW (self->window));
  jobs_count_only_painting (gtk_widget_get_frame_clock (self->window));
  g_main_context_set_poll_func (NULL, poll_cb);
  g_signal_connect_swapped (editor, "changed-now", G_CALLBACK (editor_changed_cb), self);
  g_signal_connect_swapped (gtk_widget_get_frame_clock (self->window), "after-paint",
                            G_CALLBACK (after_paint_cb), self);
  wait_for_frame (self);
  g_assert_cmpint (gtk_widget_get_width (self->canvas), ==, STAGE_WIDTH_PX);
  g_assert_cmpint (gtk_widget_get_height (self->canvas), ==, STAGE_HEIGHT_PX);
  return self;
}

void
stage_free (Stage *self)
{
  g_signal_handlers_disconnect_by_data (gtk_widget_get_frame_clock (self->window), self);
  g_signal_handlers_disconnect_by_data (self->editor, self);
  gtk_window_destroy (GTK_WINDOW (self->window));
  g_output_stream_close (g_subprocess_get_stdin_pipe (self->user), NULL, NULL);
  g_subprocess_wait (self->user, NULL, NULL);
  g_object_unref (self->user);
  g_free (self);
}

static void G_GNUC_PRINTF (2, 0) send_command (Stage *self, const char *format, va_list args);

static void
send_command (Stage *self, const char *format, va_list args)
{
  g_autofree char *command = g_strdup_vprintf (format, args);
  g_autoptr (GError) error = NULL;

  g_output_stream_printf (g_subprocess_get_stdin_pipe (self->user), NULL, NULL, &error, "%s\n", command);
  g_assert_no_error (error);
}

void
stage_send (Stage *self, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  send_command (self, format, args);
  va_end (args);
}

void
stage_time (Stage *self, GArray *samples, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  send_command (self, format, args);
  va_end (args);
  stage_time_next (self, samples);
}

void
stage_start_clock (Stage *self)
{
  self->frame_start = bench_now ();
  asleep_ms = 0;
  self->changed = FALSE;
}

void
stage_time_frame (Stage *self, GArray *samples)
{
  self->samples = samples;
  wait_for_frame (self);
  self->samples = NULL;
}

void
stage_time_next (Stage *self, GArray *samples)
{
  stage_start_clock (self);
  stage_time_frame (self, samples);
}

void
stage_settle (Stage *self)
{
  self->changed = TRUE;
  do {
    gtk_widget_queue_draw (self->canvas);
    wait_for_frame (self);
  } while (jobs_are_busy () || wf_route_session_is_busy (wf_editor_get_route_session (self->editor)) ||
           wf_view_get_declutter (wf_editor_get_view (self->editor))->is_unfinished);
}
