#include "render/wf-paint-highlight.h"

#include "venue/wf-query.h"

/* Beyond this many of a type, an even sample of them shows where they are. */
#define MAX_HIGHLIGHTS 1500
#define REACH_PX 20

typedef struct {
  cairo_t *cr;
  const WfScene *scene;
  const WfItemSet *items;
  WfColour colour;
  WfItemType type;
  guint stride, n_seen;
} Pass;

static void
paint_link (cairo_t *cr, const WfScene *scene, const WfLink *link, WfColour colour)
{
  const WfPoint from = wf_scene_locate_node (scene, link->from);
  const WfPoint to = wf_scene_locate_node (scene, link->to);

  wf_scene_add_link (scene, cr, link);
  if (link->oneway && wf_scene_shows (scene, wf_point_lerp (from, to, 0.5), REACH_PX))
    wf_pen_chevron (cr, wf_point_lerp (from, to, 0.5), wf_point_heading (from, to), 7);
  wf_pen_stroke_cased (cr, colour, 3.5);
}

static void
paint_item (cairo_t *cr, const WfScene *scene, WfItemType type, const void *item, WfColour colour)
{
  const WfPoint at =
      wf_viewport_to_screen (&scene->viewport, wf_box_centre (wf_item_get_box (scene->venue, type, item)));
  const WfArea *area = item;

  if (type == WF_ITEM_LINK) {
    paint_link (cr, scene, item, colour);
  } else if (type == WF_ITEM_AREA) {
    wf_pen_polygon (cr, &scene->viewport, area->outline.points, area->outline.n);
    wf_pen_stroke_cased (cr, colour, 2.5);
  } else if (type == WF_ITEM_NODE && wf_scene_shows (scene, at, REACH_PX)) {
    wf_marks_node (scene->marks, cr, at, WF_JUNCTION_RADIUS_PX + 2, colour);
  } else if (wf_scene_shows (scene, at, REACH_PX)) {
    wf_pen_circle (cr, at, WF_MARKER_RADIUS_PX + 1.5);
    wf_pen_stroke (cr, colour, 1, 3);
    cairo_new_path (cr);
  }
}

void
wf_paint_highlight (cairo_t *cr, const WfScene *scene, WfRef item, WfColour colour)
{
  const void *found = wf_venue_get (scene->venue, item.type, item.id);

  if (found != NULL && wf_item_get_floor (scene->venue, item.type, found) == scene->floor)
    paint_item (cr, scene, item.type, found, colour);
}

static gboolean
paint_if_member_cb (const void *item, gpointer data)
{
  Pass *pass = data;

  if (wf_item_set_has (pass->items, pass->type, *(const WfId *) item) && pass->n_seen++ % pass->stride == 0)
    paint_item (pass->cr, pass->scene, pass->type, item, pass->colour);
  return TRUE;
}

void
wf_paint_highlights (cairo_t *cr, const WfScene *scene, const WfItemSet *items, WfColour colour)
{
  static const WfItemType bottom_up[] = { WF_ITEM_AREA, WF_ITEM_LINK, WF_ITEM_NODE, WF_ITEM_PLACE };
  const WfBox visible = wf_viewport_get_visible (&scene->viewport, REACH_PX);

  for (gsize i = 0; i < G_N_ELEMENTS (bottom_up); i++) {
    const WfItemType type = bottom_up[i];
    const guint n = wf_item_set_count (items, type);

    if (n <= MAX_HIGHLIGHTS) {
      g_autoptr (GArray) ids = wf_item_set_list (items, type);

      for (guint k = 0; k < n; k++)
        wf_paint_highlight (cr, scene, (WfRef){ type, g_array_index (ids, WfId, k) }, colour);
    } else {
      const guint n_visible = wf_query_count (scene->venue, type, scene->floor, visible);
      Pass pass = { cr, scene, items, colour, type, MIN (n, n_visible) / MAX_HIGHLIGHTS + 1, 0 };

      wf_query_visit (scene->venue, type, scene->floor, visible, paint_if_member_cb, &pass);
    }
  }
}
