#include "render/map/wf-paint-rooms.h"

#include "base/wf-array.h"
#include "venue/model/wf-query.h"

#define MAX_OUTLINES 2000

void
wf_paint_outlines (cairo_t *cr, const WfScene *scene)
{
  /* Places are indexed by their markers, and a room may show when its marker does not. So only a large floor
   * is searched by position. */
  const WfBox box = wf_query_count (scene->venue, WF_ITEM_PLACE, scene->floor, WF_BOX_ALL) <= MAX_OUTLINES
                        ? WF_BOX_ALL
                        : wf_viewport_get_visible (&scene->viewport, scene->viewport.width_px / 2);

  if (wf_query_count (scene->venue, WF_ITEM_PLACE, scene->floor, box) > MAX_OUTLINES)
    return;

  g_autoptr (GArray) places = wf_query_list (scene->venue, WF_ITEM_PLACE, scene->floor, box);

  WF_ARRAY_FOREACH (const WfId, id, places) {
    const WfRing outline = wf_venue_get_place (scene->venue, *id)->outline;

    if (outline.n == 0)
      continue;
    wf_pen_polygon (cr, &scene->viewport, outline.points, outline.n);
    wf_pen_set_colour (cr, WF_COLOUR_HINT, 0.45);
    cairo_set_line_width (cr, 1);
    cairo_set_line_join (cr, CAIRO_LINE_JOIN_BEVEL);
    cairo_stroke (cr);
  }
}

void
wf_paint_room (cairo_t *cr, const WfScene *scene, const WfPlace *place, WfColour colour)
{
  if (place->outline.n == 0 || place->floor != scene->floor)
    return;
  wf_pen_polygon (cr, &scene->viewport, place->outline.points, place->outline.n);
  wf_pen_set_colour (cr, colour, 0.18);
  cairo_fill_preserve (cr);
  wf_pen_stroke (cr, colour, 1, 2.5);
  cairo_new_path (cr);
}
