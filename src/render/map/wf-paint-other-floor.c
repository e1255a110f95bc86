#include "render/map/wf-paint-other-floor.h"

#include "render/map/wf-paint-network.h"
#include "render/map/wf-paint-picture.h"

#define OPACITY 0.3

void
wf_paint_other_floor (cairo_t *cr, const WfScene *scene, WfId floor, WfPicture *picture)
{
  const WfFloor *own = wf_venue_get_floor (scene->venue, scene->floor);
  const WfFloor *other = wf_venue_get_floor (scene->venue, floor);
  const WfPoint middle = wf_box_centre (wf_viewport_get_screen (&scene->viewport));
  const WfPoint centre = wf_floor_carry (own, other, wf_viewport_to_floor (&scene->viewport, middle));
  const double turn =
      wf_point_heading (wf_floor_carry (other, own, centre),
                        wf_floor_carry (other, own, wf_point_add (centre, (WfPoint){ 1000, 0 })));
  const double radius = hypot (middle.x, middle.y);
  WfScene other_scene = *scene;

  /* A viewport cannot be rotated, so the other floor gets a square one that covers the view at any angle. */
  other_scene.floor = floor;
  other_scene.density = WF_DENSITY_BY_VIEW;
  other_scene.viewport = (WfViewport){ centre, scene->viewport.zoom * wf_floor_get_unit_ratio (other, own),
                                       2 * radius, 2 * radius };
  wf_viewport_centre_on (&other_scene.viewport, centre);

  cairo_save (cr);

  /* The group is opaque, so that a dense network can use direct pixel access. Its white background has no
   * effect when it is multiplied in. */
  cairo_push_group_with_content (cr, CAIRO_CONTENT_COLOR);
  wf_pen_set_colour (cr, WF_COLOUR_WHITE, 1);
  cairo_paint (cr);
  cairo_translate (cr, middle.x, middle.y);
  cairo_rotate (cr, turn);
  cairo_translate (cr, -radius, -radius);
  if (picture != NULL)
    wf_paint_picture (cr, &other_scene.viewport, &other->picture, picture, WF_QUALITY_QUICK);
  wf_paint_network (cr, &other_scene);
  cairo_pop_group_to_source (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_MULTIPLY);
  cairo_paint_with_alpha (cr, OPACITY);
  cairo_restore (cr);
}
