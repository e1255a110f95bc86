#include "render/map/wf-paint-highlight.h"

#include "base/wf-array.h"
#include "render/drawing/wf-wide-lines.h"
#include "render/map/wf-paint-network.h"
#include "render/map/wf-paint-rooms.h"
#include "venue/model/wf-query.h"

#define MARGIN_PX 20

static void
paint_link (cairo_t *cr, const WfScene *scene, const WfLink *link, WfColour colour)
{
  const WfPoint from = wf_scene_locate_node (scene, link->from);
  const WfPoint to = wf_scene_locate_node (scene, link->to);

  wf_scene_add_link (scene, cr, link);
  if (link->guessed)
    wf_pen_stroke_dashed (cr, colour, 3.5, 5, 7);
  if (link->oneway && wf_scene_shows (scene, wf_point_lerp (from, to, 0.5), MARGIN_PX))
    wf_pen_chevron (cr, wf_point_lerp (from, to, 0.5), wf_point_heading (from, to), 7);
  wf_pen_stroke_cased (cr, colour, 3.5);
}

static void
paint_area (cairo_t *cr, const WfScene *scene, const WfArea *area, WfColour colour)
{
  wf_pen_area (cr, &scene->viewport, area);
  wf_pen_stroke_cased (cr, colour, 2.5);
  for (gsize i = 0; i < area->access.n; i++) {
    const WfPoint at = wf_scene_locate_node (scene, area->access.ids[i]);

    if (wf_scene_shows (scene, at, MARGIN_PX))
      wf_marks_node (scene->marks, cr, at, WF_JUNCTION_RADIUS_PX + 2, WF_COLOUR_START);
  }
}

static void
paint_item (cairo_t *cr, const WfScene *scene, WfItemType type, const void *item, WfColour colour)
{
  const WfPoint at =
      wf_viewport_to_screen (&scene->viewport, wf_box_centre (wf_item_get_box (scene->venue, type, item)));

  if (type == WF_ITEM_PLACE)
    wf_paint_room (cr, scene, item, colour);
  if (type == WF_ITEM_LINK) {
    paint_link (cr, scene, item, colour);
  } else if (type == WF_ITEM_AREA) {
    paint_area (cr, scene, item, colour);
  } else if (type == WF_ITEM_NODE && wf_scene_shows (scene, at, MARGIN_PX)) {
    wf_marks_node (scene->marks, cr, at, WF_JUNCTION_RADIUS_PX + 2, colour);
  } else if (wf_scene_shows (scene, at, MARGIN_PX)) {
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

/* Returns the WfIds of the members of @items that may show in the clip. */
static GArray *
list_members (cairo_t *cr, const WfScene *scene, const WfItemSet *items, WfItemType type)
{
  if (wf_item_set_count (items, type) <= WF_FEW_HIGHLIGHTS)
    return wf_item_set_list (items, type);

  g_autoptr (GArray) near =
      wf_query_list (scene->venue, type, scene->floor, wf_scene_get_clip (scene, cr, MARGIN_PX));
  GArray *members = WF_ARRAY_NEW (WfId);

  WF_ARRAY_FOREACH (const WfId, id, near) {
    if (wf_item_set_has (items, type, *id))
      g_array_append_val (members, *id);
  }
  return members;
}

/* Paints links as thin lines, and nodes and places as small dots. */
static void
paint_simplified (cairo_t *cr, const WfScene *scene, WfItemType type, const GArray *ids, WfColour colour)
{
  const WfStroke stroke = { colour, 1, type == WF_ITEM_LINK ? 1.75 : 2.5 };
  WfWideLines lines;

  wf_wide_lines_begin (&lines, cr, &scene->viewport, &stroke, 1);
  WF_ARRAY_FOREACH (const WfId, id, ids) {
    const void *item = wf_venue_get (scene->venue, type, *id);
    const WfLink *link = item;

    if (type == WF_ITEM_LINK) {
      wf_wide_lines_add (&lines, wf_venue_get_node (scene->venue, link->from)->at,
                         wf_venue_get_node (scene->venue, link->to)->at);
    } else {
      const WfPoint at = wf_box_centre (wf_item_get_box (scene->venue, type, item));

      wf_wide_lines_add (&lines, at, at);
    }
  }
  wf_wide_lines_end (&lines);
}

void
wf_paint_highlights (cairo_t *cr, const WfScene *scene, const WfItemSet *items, WfColour colour)
{
  static const WfItemType bottom_up[] = { WF_ITEM_AREA, WF_ITEM_LINK, WF_ITEM_NODE, WF_ITEM_PLACE };

  for (gsize i = 0; i < G_N_ELEMENTS (bottom_up); i++) {
    const WfItemType type = bottom_up[i];
    g_autoptr (GArray) ids = list_members (cr, scene, items, type);

    if (type != WF_ITEM_AREA && wf_item_set_count (items, type) > WF_FEW_HIGHLIGHTS &&
        wf_scene_is_dense (scene, NULL)) {
      paint_simplified (cr, scene, type, ids, colour);
      continue;
    }
    WF_ARRAY_FOREACH (const WfId, id, ids)
      wf_paint_highlight (cr, scene, (WfRef){ type, *id }, colour);
  }
}
