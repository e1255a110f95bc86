#include "app/cross-picture.h"

#include <glib/gstdio.h>

#include "app/wf-pictures.h"

WfFloorPicture
cross_picture_name (WfFloorPicture placement)
{
  placement.path = "/nowhere/cross.png";
  placement.page = 1;
  return placement;
}

void
cross_picture_give (WfEditor *editor)
{
  g_autoptr (cairo_surface_t) image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 200, 150);
  g_autoptr (cairo_t) cr = cairo_create (image);
  g_autofree char *path = NULL;
  const WfFloorPicture placement = cross_picture_name (wf_default_floor.picture);

  wf_pen_set_colour (cr, CROSS_GRASS, 1);
  cairo_paint (cr);
  wf_pen_set_colour (cr, CROSS_PATH, 1);
  cairo_rectangle (cr, 10, 70, 180, 10);
  cairo_rectangle (cr, 95, 10, 10, 130);
  cairo_fill (cr);
  g_assert_true (g_close (g_file_open_tmp ("wf-cross-XXXXXX.png", &path, NULL), NULL));
  g_assert_cmpint (cairo_surface_write_to_png (image, path), ==, CAIRO_STATUS_SUCCESS);

  g_autoptr (WfPicture) picture = wf_picture_load (path, 1, NULL, NULL);

  g_assert_cmpint (g_remove (path), ==, 0);
  wf_pictures_add (editor->pictures, &placement, picture);
}

void
cross_picture_wait (WfEditor *editor)
{
  while (wf_auto_trace_tool_get (editor) != NULL &&
         wf_auto_trace_is_busy (wf_auto_trace_tool_get (editor)->trace))
    g_main_context_iteration (NULL, TRUE);
}
