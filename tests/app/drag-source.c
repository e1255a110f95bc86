/* Stands in for a file manager: a window from which one file can be dragged. Its title says how far the drag
 * has come. */

#include <gtk/gtk.h>

static void
enter_cb (GtkWindow *window)
{
  if (gtk_window_get_title (window) == NULL)
    gtk_window_set_title (window, "pointed at");
}

static void
action_changed_cb (GdkDrag *drag, GParamSpec *property, GtkWindow *window)
{
  gtk_window_set_title (window, gdk_drag_get_selected_action (drag) != 0 ? "accepted" : "dragging");
}

static void
drag_begin_cb (GtkWindow *window, GdkDrag *drag)
{
  gtk_window_set_title (window, "dragging");
  g_signal_connect (drag, "notify::selected-action", G_CALLBACK (action_changed_cb), window);
}

static void
drag_end_cb (GtkWindow *window)
{
  gtk_window_set_title (window, "dropped");
}

int
main (int argc, char **argv)
{
  g_return_val_if_fail (argc == 2, 2);
  gtk_init ();

  g_autoptr (GFile) file = g_file_new_for_commandline_arg (argv[1]);
  g_autoptr (GdkContentProvider) content = gdk_content_provider_new_typed (G_TYPE_FILE, file);
  GtkWidget *window =
      g_object_new (GTK_TYPE_WINDOW, "decorated", FALSE, "default-width", 200, "default-height", 200, NULL);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *source = g_object_new (GTK_TYPE_DRAG_SOURCE, "content", content, NULL);

  g_signal_connect_swapped (motion, "enter", G_CALLBACK (enter_cb), window);
  g_signal_connect_swapped (source, "drag-begin", G_CALLBACK (drag_begin_cb), window);
  g_signal_connect_swapped (source, "drag-end", G_CALLBACK (drag_end_cb), window);
  gtk_widget_add_controller (window, motion);
  gtk_widget_add_controller (window, source);
  gtk_window_present (GTK_WINDOW (window));
  for (;;)
    g_main_context_iteration (NULL, TRUE);
}
