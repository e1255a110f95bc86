#include "app/canvas/wf-x11-shm-pool.h"

#ifdef WF_HAVE_X11
#include <cairo-xlib.h>
#include <gdk/x11/gdkx.h>

#define KEY "wf-x11-shm-pool"

/* cairo makes its pool eight times the size of the first image, which leaves room for any window. */
#define IMAGE_WIDTH_PX 1600
#define IMAGE_HEIGHT_PX 1000

/* cairo sends each frame through a pool of shared memory, and frees the pool whenever it is empty. Mapping it
 * again takes longer than all the rest of a frame, so one image is left in it for good. */
void
wf_x11_shm_pool_keep (GtkNative *native)
{
  GdkDisplay *display = gtk_widget_get_display (GTK_WIDGET (native));

  if (!GDK_IS_X11_DISPLAY (display) || !GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (native)) ||
      g_object_get_data (G_OBJECT (display), KEY) != NULL)
    return;

  Display *x = gdk_x11_display_get_xdisplay (display);
  cairo_surface_t *root =
      cairo_xlib_surface_create (x, DefaultRootWindow (x), DefaultVisual (x, DefaultScreen (x)), 1, 1);

  g_object_set_data (
      G_OBJECT (display), KEY,
      cairo_surface_create_similar_image (root, CAIRO_FORMAT_RGB24, IMAGE_WIDTH_PX, IMAGE_HEIGHT_PX));
  cairo_surface_destroy (root);
}
#else
void
wf_x11_shm_pool_keep (GtkNative *native)
{
}
#endif
