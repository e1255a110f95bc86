#include "app/input.h"

#include <gdk/x11/gdkx.h>

static WfPoint pointer;
static gboolean painted;

static WindowId
get_window_id (gpointer native)
{
  return gdk_x11_surface_get_xid (gtk_native_get_surface (native));
}

static void
painted_cb (void)
{
  painted = TRUE;
}

/* Events come before painting, and a frame begins by delivering any motion that GTK held back. */
void
input_settle (gpointer window)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (window);
  const gulong handler = g_signal_connect (clock, "after-paint", painted_cb, NULL);

  painted = FALSE;
  gdk_display_sync (gdk_display_get_default ());
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  SESSION_WAIT (painted);
  g_signal_handler_disconnect (clock, handler);
}

void
input_activate (gpointer window)
{
  gdk_display_sync (gdk_display_get_default ());
  desktop_move_window (session_get_desktop (), get_window_id (window), (WfPoint){ 0, 0 });
  desktop_focus (session_get_desktop (), get_window_id (window));
}

WfBox
input_locate (gpointer widget)
{
  GtkNative *native = gtk_widget_get_native (widget);
  WfPoint inset = { 0, 0 };
  graphene_rect_t bounds;

  g_assert_true (gtk_widget_compute_bounds (widget, GTK_WIDGET (native), &bounds));
  gtk_native_get_surface_transform (native, &inset.x, &inset.y);

  const WfPoint origin =
      wf_point_add (desktop_locate (session_get_desktop (), get_window_id (native)), inset);
  const WfPoint corner = wf_point_add (origin, (WfPoint){ bounds.origin.x, bounds.origin.y });

  return wf_box_spanning (corner, wf_point_add (corner, (WfPoint){ bounds.size.width, bounds.size.height }));
}

WfPoint
input_get_pointer (void)
{
  return pointer;
}

void
input_move (WfPoint to)
{
  pointer = to;
  desktop_move_pointer (session_get_desktop (), to);
}

void
input_sweep (gpointer window, WfPoint to, double step_px)
{
  const WfPoint from = pointer;
  const int n_steps = (int) ceil (wf_point_distance (from, to) / step_px);

  for (int i = 1; i <= n_steps; i++) {
    input_move (wf_point_lerp (from, to, (double) i / n_steps));
    input_settle (window);
  }
}

void
input_click (guint button)
{
  desktop_set_button (session_get_desktop (), button, TRUE);
  desktop_set_button (session_get_desktop (), button, FALSE);
}

void
input_press (const char *keys)
{
  g_auto (GStrv) strokes = g_strsplit (keys, " ", -1);

  for (char **stroke = strokes; *stroke != NULL; stroke++) {
    g_auto (GStrv) held = g_strsplit (*stroke, "+", -1);
    guint n = 0;

    for (; held[n] != NULL; n++)
      desktop_set_key (session_get_desktop (), held[n], TRUE);
    while (n-- > 0)
      desktop_set_key (session_get_desktop (), held[n], FALSE);
  }
}
