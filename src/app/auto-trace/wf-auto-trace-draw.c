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
  wf_pen_stroke (cr, adds ? WF_COLOUR_WALKABLE : WF_COLOUR_INK, WF_WALKABLE_OVERLAY_ALPHA,
                 MIN (2 * radius_px, G_MAXINT16));
  cairo_new_path (cr);
}

static void
draw_region (const WfAutoTrace *self, cairo_t *cr, const WfScene *scene)
{
  g_autoptr (GArray) corners = g_array_copy (self->inputs->region);

  if (corners->len == 0)
    return;
  wf_picture_transform_move_to_floor (&self->transform, corners);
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
add_line (const WfAutoTrace *self, cairo_t *cr, const WfScene *scene, const GArray *points)
{
  for (guint i = 1; i < points->len; i++)
    wf_pen_segment (cr, &scene->viewport, to_floor (self, g_array_index (points, WfPoint, i - 1)),
                    to_floor (self, g_array_index (points, WfPoint, i)));
}

static void
draw_strokes (const WfAutoTrace *self, cairo_t *cr, const WfScene *scene)
{
  for (guint i = 0; i < self->inputs->strokes->len; i++)
    add_line (self, cr, scene, self->inputs->strokes->pdata[i]);
  wf_auto_trace_stroke_line (cr);
}

void
wf_auto_trace_stroke_line (cairo_t *cr)
{
  wf_pen_stroke (cr, WF_COLOUR_SELECTION, 0.75, 10);
  cairo_new_path (cr);
}

static void
draw_plazas (const WfAutoTrace *self, cairo_t *cr, const WfScene *scene)
{
  for (guint i = 0; i < self->proposal->plazas->len; i++) {
    const GPtrArray *rings = self->proposal->plazas->pdata[i];

    for (guint k = 0; k < rings->len; k++) {
      g_autoptr (GArray) corners = g_array_copy (rings->pdata[k]);

      wf_picture_transform_move_to_floor (&self->transform, corners);
      wf_pen_polygon (cr, &scene->viewport, WF_ARRAY_DATA (WfPoint, corners), corners->len);
    }
  }
  cairo_save (cr);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  wf_pen_set_colour (cr, WF_COLOUR_WHITE, 0.45);
  cairo_fill_preserve (cr);
  cairo_restore (cr);
  wf_pen_stroke_cased (cr, WF_COLOUR_INK, 1);
}

/* The white casing keeps the lines visible on a busy picture. */
static void
draw_links (const WfAutoTrace *self, const WfRuns *doomed, cairo_t *cr, const WfScene *scene)
{
  static const WfStroke strokes[] = { { WF_COLOUR_WHITE, 1, 5 }, { WF_COLOUR_INK, 1, 2.25 } };
  const WfPoint *points = WF_ARRAY_DATA (WfPoint, self->proposal->points);
  const WfProposedLink *links = WF_ARRAY_DATA (WfProposedLink, self->proposal->links);
  WfWideLines lines;

  wf_wide_lines_begin (&lines, cr, &scene->viewport, strokes, G_N_ELEMENTS (strokes));
  WF_ARRAY_FOREACH (const WfProposedLink, link, self->proposal->links) {
    if (!link->is_guessed)
      wf_wide_lines_add (&lines, to_floor (self, points[link->from]), to_floor (self, points[link->to]));
  }
  wf_wide_lines_end (&lines);
  WF_ARRAY_FOREACH (const WfProposedLink, link, self->proposal->links) {
    if (link->is_guessed)
      wf_pen_segment (cr, &scene->viewport, to_floor (self, points[link->from]),
                      to_floor (self, points[link->to]));
  }
  wf_pen_stroke_dashed (cr, WF_COLOUR_GUESSED, 2.5, 4, 6);
  for (guint i = 0; doomed != NULL && i < self->proposal->links->len; i++) {
    if (g_array_index (doomed->runs, WfRun, doomed->of_link[i]).is_removed)
      wf_pen_segment (cr, &scene->viewport, to_floor (self, points[links[i].from]),
                      to_floor (self, points[links[i].to]));
  }
  wf_pen_stroke_cased (cr, WF_COLOUR_CLOSED, 4);
}

void
wf_auto_trace_draw (const WfAutoTrace *self, const WfRuns *doomed, cairo_t *cr, const WfScene *scene)
{
  if (self->picture == NULL)
    return;
  if (self->overlay != NULL)
    wf_walkable_overlay_paint (self->overlay, cr, &scene->viewport, &self->transform);
  draw_marks (self, cr, scene);
  draw_strokes (self, cr, scene);
  draw_region (self, cr, scene);
  if (wf_auto_trace_is_offered (self)) {
    draw_plazas (self, cr, scene);
    draw_links (self, doomed, cr, scene);
    if (self->junctions->len <= MAX_MARKED_JUNCTIONS)
      draw_dots (self, cr, scene, self->junctions, NULL);
  }
  draw_dots (self, cr, scene, self->inputs->samples, self->inputs->colours);
  WF_ARRAY_FOREACH (const WfPoint, at, self->inputs->nots) {
    const WfPoint pixel = wf_viewport_to_screen (&scene->viewport, to_floor (self, *at));

    if (wf_scene_shows (scene, pixel, 10))
      wf_pen_closed_sign (cr, pixel);
  }
}
