#include "bench/editor/rig.h"

#include "app/commands/wf-toolbox.h"
#include "app/jobs.h"
#include "support/wf-test-city.h"

static void
raise_flag_cb (gboolean *flag)
{
  *flag = TRUE;
}

static gboolean
raise_flag_once_cb (gpointer flag)
{
  raise_flag_cb (flag);
  return G_SOURCE_REMOVE;
}

static void
run_down_to (int priority)
{
  gboolean done = FALSE;

  g_idle_add_full (priority + 1, raise_flag_once_cb, &done, NULL);
  while (!done)
    g_main_context_iteration (NULL, TRUE);
}

void
rig_flush (void)
{
  run_down_to (G_PRIORITY_HIGH_IDLE);
}

static void
note_time_cb (double *time)
{
  *time = bench_now ();
}

double
rig_await_frame (const Rig *self)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (self->window));
  const double start = bench_now ();
  double times[2] = { 0 };
  gboolean done = FALSE;

  /* GTK measures the window ahead of the frame, and then waits for the clock. */
  run_down_to (G_PRIORITY_HIGH_IDLE);

  const double measuring = bench_now () - start;

  g_signal_connect_swapped (clock, "before-paint", G_CALLBACK (note_time_cb), &times[0]);
  g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (note_time_cb), &times[1]);
  g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (raise_flag_cb), &done);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  while (!done)
    g_main_context_iteration (NULL, TRUE);
  g_signal_handlers_disconnect_by_data (clock, &times[0]);
  g_signal_handlers_disconnect_by_data (clock, &times[1]);
  g_signal_handlers_disconnect_by_data (clock, &done);
  return measuring + times[1] - times[0];
}

void
rig_settle (const Rig *self)
{
  do
    rig_await_frame (self);
  while (jobs_are_busy () || wf_route_session_is_busy (wf_editor_get_route_session (self->editor)) ||
         wf_view_get_declutter (wf_editor_get_view (self->editor))->is_unfinished);
}

gpointer
rig_find (gpointer root, GType type)
{
  gpointer found = G_TYPE_CHECK_INSTANCE_TYPE (root, type) ? root : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (root); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = rig_find (child, type);
  return found;
}

Rig
rig_open (GtkApplication *application, guint n_nodes, guint n_places)
{
  g_autoptr (WfVenue) city = wf_test_make_city (n_nodes, n_places);
  const Rig self = { wf_window_new (application), wf_toolbox_new_editor (city) };

  wf_host_set_editor (WF_HOST (self.window), self.editor, NULL);
  gtk_window_set_default_size (GTK_WINDOW (self.window), 1600, 1000);
  gtk_window_present (GTK_WINDOW (self.window));
  jobs_count_only_painting (gtk_widget_get_frame_clock (GTK_WIDGET (self.window)));
  rig_await_frame (&self);
  wf_route_session_set_stop (wf_editor_get_route_session (self.editor), 0, (WfStop){ WF_STOP_PLACE, 1 });
  wf_route_session_set_stop (wf_editor_get_route_session (self.editor), 1, (WfStop){ WF_STOP_PLACE, 2 });
  while (wf_route_session_get_trip (wf_editor_get_route_session (self.editor)) == NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_nonnull (wf_route_session_get_route (wf_editor_get_route_session (self.editor)));
  return self;
}

void
rig_close (Rig *self)
{
  /* This discards the draft. */
  wf_document_set_saved_state (wf_editor_get_document (self->editor),
                               wf_document_get_state (wf_editor_get_document (self->editor)));
  gtk_window_destroy (GTK_WINDOW (self->window));
  g_object_unref (self->editor);
}
