#include "app/cross-picture.h"

#include "app/park.h"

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
  const WfFloorPicture placement = cross_picture_name (wf_default_floor.picture);

  wf_pen_set_colour (cr, CROSS_GRASS, 1);
  cairo_paint (cr);
  wf_pen_set_colour (cr, CROSS_PATH, 1);
  cairo_rectangle (cr, 10, 70, 180, 10);
  cairo_rectangle (cr, 95, 10, 10, 130);
  cairo_fill (cr);
  park_hand_over (editor, &placement, image);
}

void
cross_picture_wait (WfEditor *editor)
{
  while (wf_auto_trace_tool_get (editor) != NULL &&
         wf_auto_trace_is_busy (wf_auto_trace_tool_get (editor)->trace))
    g_main_context_iteration (NULL, TRUE);
}
