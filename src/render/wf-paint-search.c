#include "render/wf-paint-search.h"

#define COLOUR_ARC WF_COLOUR_INK
#define COLOUR_EXPLORED 0xf5c211U
#define MAX_DRAWN 4000

static void
add_between (cairo_t *cr, const WfScene *scene, const WfPosition *a, const WfPosition *b)
{
  if (a->floor == scene->floor && b->floor == scene->floor)
    wf_pen_segment (cr, &scene->viewport, a->at, b->at);
}

/* Says whether it was in view. */
static gboolean
paint_junction (cairo_t *cr, const WfScene *scene, const WfGraph *graph, guint32 junction, WfColour colour)
{
  const WfNode *node =
      wf_venue_get_at (graph->venue, WF_ITEM_NODE, graph->corridors->junction_node[junction]);
  const WfPoint at = wf_viewport_to_screen (&scene->viewport, node->at);

  if (node->floor != scene->floor || !wf_scene_shows (scene, at, 10))
    return FALSE;
  wf_pen_disc (cr, at, 9.5, colour, COLOUR_ARC, 2.5);
  return TRUE;
}

static void
paint_approaches (cairo_t *cr, const WfScene *scene, const WfGraph *graph, const GArray *visits)
{
  guint n_drawn = 0;

  for (guint i = 0; i < visits->len && n_drawn < MAX_DRAWN; i++) {
    const WfSpan span = g_array_index (visits, WfVisit, i).approach;

    for (guint32 at = MIN (span.from, span.to); at < MAX (span.from, span.to); at++)
      add_between (cr, scene, &graph->positions[at], &graph->positions[at + 1]);
    n_drawn += cairo_has_current_point (cr) ? 1 : 0;
    wf_pen_stroke (cr, COLOUR_EXPLORED, 0.6, 20);
    cairo_new_path (cr);
  }
}

static void
paint_arcs (cairo_t *cr, const WfScene *scene, const WfGraph *graph)
{
  const WfCorridors *corridors = graph->corridors;
  guint n_drawn = 0;

  for (guint i = 0; i < corridors->n_corridors && n_drawn < MAX_DRAWN; i++) {
    add_between (cr, scene, &graph->positions[corridors->first_position[i]],
                 &graph->positions[corridors->first_position[i + 1] - 1]);
    n_drawn += cairo_has_current_point (cr) ? 1 : 0;
    wf_pen_stroke_dashed (cr, COLOUR_ARC, 2, 6, 5);
  }
}

void
wf_paint_search (cairo_t *cr, const WfScene *scene, const WfGraph *graph, const GArray *visits)
{
  guint n_junctions = 0;
  guint n_visits = 0;

  cairo_save (cr);

  /* The map steps back. */
  wf_pen_set_colour (cr, WF_COLOUR_WHITE, 0.6);
  cairo_paint (cr);
  if (visits != NULL)
    paint_approaches (cr, scene, graph, visits);
  paint_arcs (cr, scene, graph);
  for (guint32 i = 0; i < graph->corridors->n_junctions && n_junctions < MAX_DRAWN; i++)
    n_junctions += paint_junction (cr, scene, graph, i, WF_COLOUR_WHITE) ? 1 : 0;
  for (guint i = 0; visits != NULL && i < visits->len && n_visits < MAX_DRAWN; i++)
    n_visits +=
        paint_junction (cr, scene, graph, g_array_index (visits, WfVisit, i).junction, COLOUR_EXPLORED) ? 1
                                                                                                        : 0;
  cairo_restore (cr);
}
