#include "bench/canvas/start.h"

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <gio/gio.h>

#include "base/wf-array.h"
#include "bench/bench.h"
#include "render/drawing/wf-pen.h"

#define N_STARTS 7
#define POLL_US 4000
#define PATIENCE_US (20 * G_TIME_SPAN_SECOND)

/* A strip of the screen that the park's paths cross. */
#define STRIP_TOP_PX 400
#define STRIP_WIDTH_PX 1200
#define STRIP_HEIGHT_PX 24

static gboolean
shows_network (Display *display)
{
  XImage *strip = XGetImage (display, DefaultRootWindow (display), 0, STRIP_TOP_PX, STRIP_WIDTH_PX,
                             STRIP_HEIGHT_PX, AllPlanes, ZPixmap);
  gboolean found = FALSE;

  for (int i = 0; i < STRIP_WIDTH_PX * STRIP_HEIGHT_PX && !found; i++)
    found = (XGetPixel (strip, i % STRIP_WIDTH_PX, i / STRIP_WIDTH_PX) & 0xffffff) == WF_COLOUR_NETWORK;
  XDestroyImage (strip);
  return found;
}

static void
wait_for_network (Display *display, gboolean shown)
{
  const gint64 since = g_get_monotonic_time ();

  while (shows_network (display) != shown) {
    if (g_get_monotonic_time () - since > PATIENCE_US)
      g_error ("The editor's map did not %s", shown ? "appear" : "go");
    g_usleep (POLL_US);
  }
}

void
bench_start (void)
{
  g_autofree char *park = g_build_filename (g_getenv ("WF_SOURCE"), "maps", "park.venue.json", NULL);
  g_autoptr (GArray) seconds = WF_ARRAY_NEW (double);
  Display *display = XOpenDisplay (NULL);

  for (int i = 0; i < N_STARTS; i++) {
    g_autoptr (GError) error = NULL;

    wait_for_network (display, FALSE);

    const gint64 start = g_get_monotonic_time ();
    g_autoptr (GSubprocess) editor = g_subprocess_new (0, &error, g_getenv ("WF_EDITOR"), park, NULL);

    g_assert_no_error (error);
    wait_for_network (display, TRUE);
    g_array_append_vals (seconds, &(double){ (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC },
                         1);
    g_subprocess_force_exit (editor);
    g_subprocess_wait (editor, NULL, NULL);
  }
  XCloseDisplay (display);
  bench_report ("Start to first frame with the map, median", "park sample", bench_percentile (seconds, 50),
                "s", BENCH_AT_MOST, 0.4);
}
