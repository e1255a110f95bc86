#include "publish/signs/wf-sign-pointer.h"

#include "render/drawing/wf-icon.h"

#define EDGE_PX 4.0
#define SLIDE_PX 8.0
#define MAX_SLIDES 30
#define ARROW_BASE_PX (WF_MARKER_RADIUS_PX + 2)
#define ARROW_HALF_WIDTH_PX 10.0

static WfPoint
keep_inside (WfBox box, WfPoint point)
{
  return (WfPoint){ CLAMP (point.x, box.x0, box.x1), CLAMP (point.y, box.y0, box.y1) };
}

WfPoint
wf_sign_place_pointer (const WfLabelSpace *space, WfPoint here, WfPoint target)
{
  const WfBox track = wf_box_grow (space->screen, -WF_POINTER_RADIUS_PX - EDGE_PX);
  WfPoint from = keep_inside (track, here);
  WfPoint best = target;

  wf_segment_clip (&from, &best, track);
  best = keep_inside (track, best);

  const gboolean at_side =
      MIN (best.x - track.x0, track.x1 - best.x) < MIN (best.y - track.y0, track.y1 - best.y);
  const WfPoint slide = { at_side ? 0 : SLIDE_PX, at_side ? SLIDE_PX : 0 };

  for (int i = 0; i <= MAX_SLIDES; i++) {
    for (int sense = -1; sense <= 1; sense += 2) {
      const WfPoint at = keep_inside (track, wf_point_add (best, wf_point_scale (slide, sense * i)));

      if (wf_label_space_is_free (space, wf_box_around (at, WF_POINTER_RADIUS_PX)))
        return at;
    }
  }
  return best;
}

void
wf_sign_paint_pointer (cairo_t *cr, const WfScene *scene, WfPoint at, const WfPlace *place)
{
  cairo_save (cr);
  cairo_translate (cr, at.x, at.y);
  cairo_rotate (cr, wf_point_heading (at, wf_viewport_to_screen (&scene->viewport, place->at)));
  cairo_move_to (cr, WF_POINTER_RADIUS_PX, 0);
  cairo_line_to (cr, ARROW_BASE_PX, ARROW_HALF_WIDTH_PX);
  cairo_line_to (cr, ARROW_BASE_PX, -ARROW_HALF_WIDTH_PX);
  cairo_close_path (cr);
  wf_pen_stroke (cr, WF_COLOUR_WHITE, 1, 3);
  wf_pen_set_colour (cr, wf_category_get_colour (place->category), 1);
  cairo_fill (cr);
  cairo_restore (cr);
  wf_marks_place (scene->marks, cr, at, place->category);
}
