#include "render/wf-paint-places.h"

#include "base/wf-array.h"
#include "venue/wf-connector.h"
#include "venue/wf-query.h"

#define MAX_TIED_PLACES 400
#define MAX_MARKERS 400
#define MAX_UNCROWDED 100
#define MAX_DOTS 1500
#define MAX_CONNECTORS 300
#define TIE_REACH_PX 200

WfBox
wf_connector_get_box (WfPoint node_px)
{
  return wf_box_around ((WfPoint){ node_px.x + 15, node_px.y - 15 }, WF_BADGE_RADIUS_PX + 1);
}

void
wf_paint_ties (cairo_t *cr, const WfScene *scene)
{
  const WfBox near = wf_viewport_get_visible (&scene->viewport, TIE_REACH_PX);

  if (wf_query_count (scene->venue, WF_ITEM_PLACE, scene->floor, near) > MAX_TIED_PLACES)
    return;

  g_autoptr (GArray) places = wf_query_list (scene->venue, WF_ITEM_PLACE, scene->floor, near);

  WF_ARRAY_FOREACH (WfId, id, places) {
    const WfPlace *place = wf_venue_get_place (scene->venue, *id);

    for (gsize i = 0; i < place->access.n; i++) {
      const WfNode *node = wf_venue_get_node (scene->venue, place->access.ids[i]);

      if (node->floor == scene->floor &&
          wf_point_distance (node->at, place->at) * scene->viewport.zoom > WF_MARKER_RADIUS_PX)
        wf_pen_segment (cr, &scene->viewport, place->at, node->at);
    }
    wf_pen_stroke_dashed (cr, WF_COLOUR_INK, 2.25, 0, 5);
  }
}

/* At the corner of a connector's icon: that it is closed, or the only way that it runs. */
static void
paint_connector_sign (cairo_t *cr, const WfScene *scene, const WfLink *link, WfBox icon)
{
  const WfPoint corner = { icon.x1, icon.y0 + 1 };
  const WfTravel travel = wf_connector_get_travel (scene->venue, link);

  if (wf_request_find_closing_tag (scene->request, scene->venue, link->tags) != NULL) {
    wf_pen_closed_sign (cr, corner);
  } else if (travel != WF_TRAVEL_BOTH_WAYS) {
    wf_pen_disc (cr, corner, 7, WF_COLOUR_NETWORK, WF_COLOUR_WHITE, 1);
    wf_pen_chevron (cr, corner, travel == WF_TRAVEL_UP ? -G_PI_2 : G_PI_2, 3.2);
    wf_pen_stroke (cr, WF_COLOUR_WHITE, 1, 1.6);
    cairo_new_path (cr);
  }
}

void
wf_paint_connectors (cairo_t *cr, const WfScene *scene, WfSpace *space)
{
  g_autoptr (GArray) links =
      wf_query_list (scene->venue, WF_ITEM_LINK, WF_BETWEEN_FLOORS,
                     wf_viewport_get_visible (&scene->viewport, 2 * WF_BADGE_RADIUS_PX));
  g_auto (WfSpace) crowd = { 0 };
  guint n_painted = 0;

  wf_space_init (&crowd, &scene->viewport);
  WF_ARRAY_FOREACH (WfId, id, links) {
    const WfLink *link = wf_venue_get_link (scene->venue, *id);
    const WfId near =
        wf_venue_get_node (scene->venue, link->from)->floor == scene->floor ? link->from : link->to;
    const WfBox box = wf_connector_get_box (wf_scene_locate_node (scene, near));

    if (wf_venue_get_node (scene->venue, near)->floor != scene->floor ||
        !wf_scene_shows (scene, wf_box_centre (box), WF_BADGE_RADIUS_PX) ||
        !wf_space_is_free (&crowd, wf_box_around (wf_box_centre (box), 3)))
      continue;
    wf_marks_badge (scene->marks, cr, wf_box_centre (box), link->kind);
    paint_connector_sign (cr, scene, link, box);
    wf_space_take (&crowd, box);
    wf_space_take (space, box);
    if (++n_painted == MAX_CONNECTORS)
      return;
  }
}

static WfPoint
locate (const WfScene *scene, const WfPlace *place)
{
  return wf_viewport_to_screen (&scene->viewport, place->at);
}

static void
take_marker (const WfScene *scene, const WfPlace *place, WfSpace *crowd, GArray *marked)
{
  wf_space_take (crowd, wf_box_around (locate (scene, place), WF_MARKER_RADIUS_PX));
  g_array_append_val (marked, place->id);
}

GArray *
wf_paint_markers (cairo_t *cr, const WfScene *scene, WfIds favoured, WfSpace *space)
{
  g_autoptr (GArray) places = wf_query_list (scene->venue, WF_ITEM_PLACE, scene->floor,
                                             wf_viewport_get_visible (&scene->viewport, WF_MARKER_RADIUS_PX));
  const double elbow_room = places->len > MAX_UNCROWDED ? 3 * WF_MARKER_RADIUS_PX : WF_MARKER_RADIUS_PX / 2;
  g_auto (WfSpace) crowd = { 0 };
  GArray *marked = WF_ARRAY_NEW (WfId);
  guint n_dots = 0;

  /* Markers give way only to each other. */
  wf_space_init (&crowd, &scene->viewport);
  WF_ARRAY_FOREACH (WfId, id, places) {
    if (wf_ids_contain (favoured, *id))
      take_marker (scene, wf_venue_get_place (scene->venue, *id), &crowd, marked);
  }
  WF_ARRAY_FOREACH (WfId, id, places) {
    const WfPlace *place = wf_venue_get_place (scene->venue, *id);
    const WfPoint at = locate (scene, place);

    if (wf_ids_contain (favoured, *id) ||
        (scene->for_visitors &&
         wf_request_find_closing_tag (scene->request, scene->venue, place->tags) != NULL))
      continue;
    if (marked->len < MAX_MARKERS && wf_space_is_free (&crowd, wf_box_around (at, elbow_room)))
      take_marker (scene, place, &crowd, marked);
    else if (n_dots++ < MAX_DOTS)
      wf_marks_place_dot (scene->marks, cr, at, place->category);
  }

  for (guint i = marked->len; i-- > 0;) {
    const WfPlace *place = wf_venue_get_place (scene->venue, g_array_index (marked, WfId, i));

    wf_marks_place (scene->marks, cr, locate (scene, place), place->category);
    wf_space_take (space, wf_box_around (locate (scene, place), WF_MARKER_RADIUS_PX - 1));
  }
  return marked;
}

static void
paint_label (cairo_t *cr, const WfScene *scene, WfId id, gboolean in_any_case, WfSpace *space)
{
  const WfPlace *place = wf_venue_get_place (scene->venue, id);
  const WfBox marker = wf_box_around (locate (scene, place), WF_MARKER_RADIUS_PX);
  const WfPoint size = wf_marks_measure_label (scene->marks, place->name);
  WfPoint corner;

  if (*place->name == '\0' || !(wf_space_take_beside (space, marker, size, &corner) || in_any_case))
    return;
  wf_space_take (space, wf_box_spanning (corner, wf_point_add (corner, size)));
  wf_marks_label (scene->marks, cr, corner, place->name);
}

void
wf_paint_favoured_labels (cairo_t *cr, const WfScene *scene, const GArray *places, WfIds favoured,
                          WfSpace *space)
{
  WF_ARRAY_FOREACH (const WfId, id, places) {
    if (wf_ids_contain (favoured, *id))
      paint_label (cr, scene, *id, TRUE, space);
  }
}

void
wf_paint_other_labels (cairo_t *cr, const WfScene *scene, const GArray *places, WfIds favoured,
                       WfSpace *space)
{
  WF_ARRAY_FOREACH (const WfId, id, places) {
    if (!wf_ids_contain (favoured, *id))
      paint_label (cr, scene, *id, FALSE, space);
  }
}
