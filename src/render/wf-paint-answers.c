#include "render/wf-paint-answers.h"

#include "base/wf-array.h"
#include "render/wf-paint-highlight.h"
#include "render/wf-paint-route.h"

#define COLOUR_REACH 0x00a86bU
#define COLOUR_STEP 0xffd400U
#define REACH_WIDTH_PX 22.0
#define BEACON_RADIUS_PX 18.0

void
wf_paint_reach (cairo_t *cr, const WfScene *scene, const WfReach *reach)
{
  /* Opaque in a group, so that the shade is no darker where stretches overlap. */
  cairo_push_group_with_content (cr, CAIRO_CONTENT_ALPHA);
  WF_ARRAY_FOREACH (const WfReachedStretch, stretch, reach->stretches) {
    if (stretch->floor != scene->floor)
      continue;
    wf_pen_segment (cr, &scene->viewport, stretch->from, stretch->to);
    if (cairo_has_current_point (cr))
      wf_pen_stroke (cr, COLOUR_REACH, 1, REACH_WIDTH_PX);
    cairo_new_path (cr);
  }

  cairo_pattern_t *shape = cairo_pop_group (cr);

  wf_pen_set_colour (cr, COLOUR_REACH, 0.55);
  cairo_mask (cr, shape);
  cairo_pattern_destroy (shape);
}

void
wf_paint_beacon (cairo_t *cr, const WfScene *scene, WfPoint at, WfColour colour)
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
wf_paint_obstacle (cairo_t *cr, const WfScene *scene, const WfObstacle *obstacle)
{
  const WfLocation *where = obstacle->where;

  WF_ARRAY_FOREACH (const WfId, link, obstacle->links)
    wf_paint_highlight (cr, scene, (WfRef){ WF_ITEM_LINK, *link }, WF_COLOUR_CLOSED);
  if (obstacle->reason == WF_REASON_DISCONNECTED && where[0].floor == scene->floor &&
      where[1].floor == scene->floor) {
    wf_pen_segment (cr, &scene->viewport, where[0].at, where[1].at);
    wf_pen_stroke_dashed (cr, WF_COLOUR_CLOSED, 3, 4, 7);
  }
  for (int i = 0; i < 2; i++) {
    if (where[i].floor == scene->floor)
      wf_paint_beacon (cr, scene, where[i].at, WF_COLOUR_CLOSED);
  }
}

void
wf_paint_step (cairo_t *cr, const WfScene *scene, const WfRoute *route, const WfStep *step)
{
  const WfWaypoint *first = wf_route_get_waypoint (route, step->first);

  wf_add_route_path (cr, scene, route, step->first, step->last);
  wf_pen_stroke (cr, WF_COLOUR_INK, 1, 9);
  wf_pen_stroke (cr, COLOUR_STEP, 1, 6);
  cairo_new_path (cr);
  if (first->floor == scene->floor)
    wf_paint_beacon (cr, scene, first->at, WF_COLOUR_INK);
}
