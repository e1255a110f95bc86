/* The part of WfAutoTrace that draws its inputs and its proposal over the picture. */

#include "app/auto-trace/wf-auto-trace.h"
#include "base/wf-array.h"
#include "render/drawing/wf-wide-lines.h"

#define MAX_MARKED_JUNCTIONS 2000

static WfPoint
to_floor (const WfAutoTrace *self, WfPoint in_picture)
{
  return wf_picture_transform_to_floor (&self->transform, in_picture);
}

/* Erased marks are always drawn, because they also stop gaps from being bridged. */
static void
draw_marks (const WfAutoTrace *self, cairo_t *cr, const WfScene *scene)
{
  const WfBrushMark *marks = WF_ARRAY_DATA (WfBrushMark, self->inputs->marks);
  const guint n_marks = self->inputs->marks->len;
  const double pixels_per_unit = scene->viewport.zoom * wf_picture_transform_get_scale (&self->transform);

  for (guint i = 0; i < n_marks;) {
    const WfBrushMark *first = &marks[i];

    for (; i < n_marks && marks[i].adds == first->adds && marks[i].radius == first->radius; i++) {
      if (!first->adds || i >= self->n_marks_in_overlay)
        wf_pen_segment (cr, &scene->viewport, to_floor (self, marks[i].from), to_floor (self, marks[i].to));
    }
    wf_auto_trace_stroke_brush (cr, first->radius * pixels_per_unit, first->adds);
  }
}

void
wf_auto_trace_stroke_brush (cairo_t *cr, double radius_px, gboolean adds)
{
  wf_pen_stroke (cr, adds ? WF_COLOUR_WALKABLE : WF_COLOUR_INK, adds ? WF_WALKABLE_OVERLAY_ALPHA : 0.35,
                 MIN (2 * radius_px, G_MAXINT16));
  cairo_new_path (cr);
}

static void
draw_region (const WfAutoTrace *self, cairo_t *cr, const WfScene *scene)
{
  g_autoptr (GArray) corners = g_array_copy (self->inputs->region);

  if (corners->len == 0)
    return;
  WF_ARRAY_FOREACH (WfPoint, corner, corners)
    *corner = to_floor (self, *corner);
  wf_pen_polygon (cr, &scene->viewport, WF_ARRAY_DATA (WfPoint, corners), corners->len);
  wf_pen_stroke_dashed (cr, WF_COLOUR_INK, 2, 6, 7);
}

static void
draw_dots (const WfAutoTrace *self, cairo_t *cr, const WfScene *scene, const GArray *points,
           const GArray *colours)
{
  for (guint i = 0; i < points->len; i++) {
    const WfPoint pixel =
        wf_viewport_to_screen (&scene->viewport, to_floor (self, g_array_index (points, WfPoint, i)));

    if (!wf_scene_shows (scene, pixel, 10))
      continue;
    if (colours == NULL) {
      wf_marks_node (scene->marks, cr, pixel, WF_NODE_RADIUS_PX + 1, WF_COLOUR_INK);
    } else {
      wf_pen_disc (cr, pixel, 9, WF_COLOUR_WHITE, WF_COLOUR_INK, 1.5);
      wf_pen_disc (cr, pixel, 6, g_array_index (colours, WfColour, i), WF_COLOUR_INK, 0.5);
    }
  }
}

static void
draw_proposal (const WfAutoTrace *self, cairo_t *cr, const WfScene *scene)
{
  static const WfStroke stroke = { WF_COLOUR_INK, 1, 1.75 };
  const WfPoint *points = WF_ARRAY_DATA (WfPoint, self->proposal->points);
  WfWideLines lines;

  wf_wide_lines_begin (&lines, cr, &scene->viewport, &stroke, 1);
  WF_ARRAY_FOREACH (const WfProposedLink, link, self->proposal->links)
    wf_wide_lines_add (&lines, to_floor (self, points[link->from]), to_floor (self, points[link->to]));
  wf_wide_lines_end (&lines);
  if (self->junctions->len <= MAX_MARKED_JUNCTIONS)
    draw_dots (self, cr, scene, self->junctions, NULL);
}

void
wf_auto_trace_draw (const WfAutoTrace *self, cairo_t *cr, const WfScene *scene)
{
  if (self->picture == NULL)
    return;
  if (self->overlay != NULL)
    wf_walkable_overlay_paint (self->overlay, cr, &scene->viewport, &self->transform);
  draw_marks (self, cr, scene);
  draw_region (self, cr, scene);
  if (self->proposal != NULL)
    draw_proposal (self, cr, scene);
  draw_dots (self, cr, scene, self->inputs->samples, self->inputs->colours);
}
