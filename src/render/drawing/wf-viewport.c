#include "render/drawing/wf-viewport.h"

WfBox
wf_viewport_box_to_floor (const WfViewport *self, WfBox pixels)
{
  return wf_box_spanning (wf_viewport_to_floor (self, (WfPoint){ pixels.x0, pixels.y0 }),
                          wf_viewport_to_floor (self, (WfPoint){ pixels.x1, pixels.y1 }));
}

WfBox
wf_viewport_box_to_screen (const WfViewport *self, WfBox box)
{
  return wf_box_spanning (wf_viewport_to_screen (self, (WfPoint){ box.x0, box.y0 }),
                          wf_viewport_to_screen (self, (WfPoint){ box.x1, box.y1 }));
}

WfBox
wf_viewport_get_visible (const WfViewport *self, double margin_px)
{
  return wf_viewport_box_to_floor (self, wf_box_grow (wf_viewport_get_screen (self), margin_px));
}

WfViewport
wf_viewport_widen (const WfViewport *self, double margin_px)
{
  return (WfViewport){ wf_viewport_to_floor (self, (WfPoint){ -margin_px, -margin_px }), self->zoom,
                       self->width_px + 2 * margin_px, self->height_px + 2 * margin_px };
}

void
wf_viewport_centre_on (WfViewport *self, WfPoint point)
{
  self->origin = wf_point_subtract (
      point, wf_point_scale (wf_box_centre (wf_viewport_get_screen (self)), 1 / self->zoom));
}

void
wf_viewport_fit (WfViewport *self, WfBox box, double margin_px)
{
  const double across = MAX (self->width_px - 2 * margin_px, 1) / (box.x1 - box.x0);
  const double down = MAX (self->height_px - 2 * margin_px, 1) / (box.y1 - box.y0);

  if (isfinite (MIN (across, down)))
    self->zoom = MIN (across, down);
  wf_viewport_centre_on (self, wf_box_centre (box));
}

void
wf_viewport_zoom_at (WfViewport *self, WfPoint pixel, double zoom)
{
  const WfPoint anchor = wf_viewport_to_floor (self, pixel);

  self->zoom = zoom;
  self->origin = wf_point_subtract (anchor, wf_point_scale (pixel, 1 / zoom));
}
