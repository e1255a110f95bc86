#include "render/map/wf-paint-answers.h"

#include "base/wf-array.h"
#include "render/map/wf-paint-highlight.h"
#include "render/map/wf-paint-network.h"
#include "render/map/wf-paint-route.h"

#define COLOUR_REACH 0x00a86bU
#define COLOUR_STEP 0xffd400U
#define REACH_WIDTH_PX 22.0
#define DENSE_REACH_WIDTH_PX 7.0
#define BEACON_RADIUS_PX 18.0

void
wf_paint_reach (cairo_t *cr, const WfScene *scene, const WfReach *reach)
{
  const WfStroke shade = { COLOUR_REACH, 0.55,
                           wf_scene_is_dense (scene, NULL) ? DENSE_REACH_WIDTH_PX : REACH_WIDTH_PX };
  WfWideLines lines;

  wf_wide_lines_begin (&lines, cr, &scene->viewport, &shade, 1);
  WF_ARRAY_FOREACH (const WfReachedStretch, stretch, reach->stretches) {
    if (stretch->floor == scene->floor)
      wf_wide_lines_add (&lines, stretch->from, stretch->to);
  }
  wf_wide_lines_end (&lines);
}

void
wf_paint_ring (cairo_t *cr, const WfScene *scene, WfPoint at, WfColour colour)
{
  const WfPoint pixel = wf_viewport_to_screen (&scene->viewport, at);

  if (!wf_scene_shows (scene, pixel, BEACON_RADIUS_PX))
    return;
  wf_pen_circle (cr, pixel, BEACON_RADIUS_PX);
  wf_pen_set_colour (cr, colour, 0.14);
  cairo_fill_preserve (cr);
  wf_pen_stroke_cased (cr, colour, 2.5);
}

void
wf_paint_no_route (cairo_t *cr, const WfScene *scene, const WfNoRoute *no_route)
{
  const WfLocation *where = no_route->where;

  WF_ARRAY_FOREACH (const WfId, link, no_route->links)
    wf_paint_highlight (cr, scene, (WfRef){ WF_ITEM_LINK, *link }, WF_COLOUR_CLOSED);
  if (no_route->reason == WF_REASON_DISCONNECTED && where[0].floor == scene->floor &&
      where[1].floor == scene->floor) {
    wf_pen_segment (cr, &scene->viewport, where[0].at, where[1].at);
    wf_pen_stroke_dashed (cr, WF_COLOUR_CLOSED, 3, 4, 7);
  }
  for (int i = 0; i < 2; i++) {
    if (where[i].floor == scene->floor)
      wf_paint_ring (cr, scene, where[i].at, WF_COLOUR_CLOSED);
  }
}

void
wf_paint_step (cairo_t *cr, const WfScene *scene, const WfRoute *route, const WfStep *step)
{
  static const WfStroke strokes[] = { { WF_COLOUR_INK, 1, 9 }, { COLOUR_STEP, 1, 6 } };
  const WfWaypoint *first = wf_route_get_waypoint (route, step->first);
  WfWideLines lines;

  wf_wide_lines_begin (&lines, cr, &scene->viewport, strokes, G_N_ELEMENTS (strokes));
  wf_wide_lines_add_route (&lines, scene, route, step->first, step->last);
  wf_wide_lines_end (&lines);
  if (first->floor == scene->floor)
    wf_paint_ring (cr, scene, first->at, WF_COLOUR_INK);
}
