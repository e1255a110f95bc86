#include "render/map/wf-paint-search.h"

#include "render/drawing/wf-hairlines.h"
#include "render/drawing/wf-wide-lines.h"
#include "render/map/wf-paint-network.h"

#define COLOUR_ARC WF_COLOUR_INK
#define COLOUR_EXPLORED 0xf5c211U
#define JUNCTION_RADIUS_PX 9.5

static gboolean
is_here (const WfScene *scene, const WfPosition *a, const WfPosition *b)
{
  return a->floor == scene->floor && b->floor == scene->floor;
}

static void
paint_junction (cairo_t *cr, const WfScene *scene, const WfGraph *graph, WfBox clip, guint32 junction,
                WfColour colour)
{
  const WfNode *node =
      wf_venue_get_at (graph->venue, WF_ITEM_NODE, graph->corridors->junction_node[junction]);

  if (node->floor == scene->floor && wf_box_contains (clip, node->at))
    wf_pen_disc (cr, wf_viewport_to_screen (&scene->viewport, node->at), JUNCTION_RADIUS_PX, colour,
                 COLOUR_ARC, 2.5);
}

static void
paint_approaches (cairo_t *cr, const WfScene *scene, const WfGraph *graph, const GArray *visits,
                  double width_px)
{
  const WfStroke stroke = { COLOUR_EXPLORED, 0.6, width_px };
  WfWideLines lines;

  wf_wide_lines_begin (&lines, cr, &scene->viewport, &stroke, 1);
  for (guint i = 0; i < visits->len; i++) {
    const WfSpan span = g_array_index (visits, WfVisit, i).approach;

    for (guint32 at = MIN (span.from, span.to); at < MAX (span.from, span.to); at++) {
      const WfPosition *from = &graph->positions[at];

      if (is_here (scene, from, from + 1))
        wf_wide_lines_add (&lines, from->at, from[1].at);
    }
  }
  wf_wide_lines_end (&lines);
}

static void
paint_arcs (cairo_t *cr, const WfScene *scene, const WfGraph *graph, WfBox clip, gboolean dense)
{
  const WfCorridors *corridors = graph->corridors;
  const WfViewport *viewport = &scene->viewport;
  WfPixelAccess access;
  const gboolean direct = dense && wf_pixel_access_begin (&access, cr);

  for (guint i = 0; i < corridors->n_corridors; i++) {
    const WfPosition *a = &graph->positions[corridors->first_position[i]];
    const WfPosition *b = &graph->positions[corridors->first_position[i + 1] - 1];

    if (!is_here (scene, a, b) || !wf_box_overlaps (wf_box_spanning (a->at, b->at), clip))
      continue;
    if (direct) {
      wf_hairline_draw (&access, wf_viewport_to_screen (viewport, a->at),
                        wf_viewport_to_screen (viewport, b->at), COLOUR_ARC);
    } else {
      wf_pen_segment (cr, viewport, a->at, b->at);
      wf_pen_stroke_dashed (cr, COLOUR_ARC, 2, 6, 5);
    }
  }
  if (direct)
    wf_pixel_access_end (&access);
}

void
wf_paint_search (cairo_t *cr, const WfScene *scene, const WfGraph *graph, const GArray *visits)
{
  const gboolean dense = wf_scene_is_dense (scene, NULL);
  const WfBox clip = wf_scene_get_clip (scene, cr, JUNCTION_RADIUS_PX + 1);

  cairo_save (cr);

  /* Fade the map, so that the graph stands out. */
  wf_pen_set_colour (cr, WF_COLOUR_WHITE, 0.6);
  cairo_paint (cr);
  if (visits != NULL)
    paint_approaches (cr, scene, graph, visits, dense ? 7 : 20);
  paint_arcs (cr, scene, graph, clip, dense);
  for (guint32 i = 0; !dense && i < graph->corridors->n_junctions; i++)
    paint_junction (cr, scene, graph, clip, i, WF_COLOUR_WHITE);
  for (guint i = 0; !dense && visits != NULL && i < visits->len; i++)
    paint_junction (cr, scene, graph, clip, g_array_index (visits, WfVisit, i).junction, COLOUR_EXPLORED);
  cairo_restore (cr);
}
