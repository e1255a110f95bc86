#pragma once

/* Which part of a floor a window or a printed map shows, and the conversions between floor units and
 * pixels. */

#include "base/wf-geometry.h"

typedef struct {
  WfPoint origin; /* The floor's point at the top-left corner. */
  double zoom;    /* Pixels for each floor unit. */
  double width_px, height_px;
} WfViewport;

static inline WfPoint
wf_viewport_to_screen (const WfViewport *self, WfPoint point)
{
  return wf_point_scale (wf_point_subtract (point, self->origin), self->zoom);
}

static inline WfPoint
wf_viewport_to_floor (const WfViewport *self, WfPoint pixel)
{
  return wf_point_add (wf_point_scale (pixel, 1 / self->zoom), self->origin);
}

static inline WfBox
wf_viewport_get_screen (const WfViewport *self)
{
  return (WfBox){ 0, 0, self->width_px, self->height_px };
}

WfBox wf_viewport_box_to_floor (const WfViewport *self, WfBox pixels);
WfBox wf_viewport_box_to_screen (const WfViewport *self, WfBox box);

/* Returns what is in view, in floor units, with @margin_px more on each side. */
WfBox wf_viewport_get_visible (const WfViewport *self, double margin_px);

WfViewport wf_viewport_widen (const WfViewport *self, double margin_px);
void wf_viewport_centre_on (WfViewport *self, WfPoint point);

/* Zooms to show all of @box with @margin_px free round it. A box with no size is only centred. */
void wf_viewport_fit (WfViewport *self, WfBox box, double margin_px);

/* Changes the zoom so that the point under @pixel stays there. */
void wf_viewport_zoom_at (WfViewport *self, WfPoint pixel, double zoom);
