#pragma once

#include "render/wf-marks.h"
#include "route/wf-request.h"

/* One floor as seen through a viewport: what every painter is given. */
typedef struct {
  const WfVenue *venue;
  WfId floor;
  WfViewport viewport;
  const WfRequest *request; /* Says what is closed. */
  WfMarks *marks;
  gboolean for_visitors; /* Leaves out nodes, and whatever is closed. */
} WfScene;

static inline WfPoint
wf_scene_locate_node (const WfScene *self, WfId node)
{
  return wf_viewport_to_screen (&self->viewport, wf_venue_get_node (self->venue, node)->at);
}

static inline void
wf_scene_add_link (const WfScene *self, cairo_t *cr, const WfLink *link)
{
  wf_pen_segment (cr, &self->viewport, wf_venue_get_node (self->venue, link->from)->at,
                  wf_venue_get_node (self->venue, link->to)->at);
}

static inline gboolean
wf_scene_shows (const WfScene *self, WfPoint pixel, double margin_px)
{
  return wf_box_contains (wf_box_grow (wf_viewport_get_screen (&self->viewport), margin_px), pixel);
}
