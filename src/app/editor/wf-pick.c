#include "app/editor/wf-pick.h"

#include "render/map/wf-paint-places.h"
#include "venue/edit/wf-connector.h"
#include "venue/edit/wf-edit.h"
#include "venue/edit/wf-tie.h"
#include "venue/model/wf-area.h"
#include "venue/model/wf-query.h"

#define NODE_REACH_PX 9.0
#define LINK_REACH_PX 6.0

double
wf_pick_get_radius (const WfEditor *editor)
{
  return NODE_REACH_PX / wf_editor_get_viewport (editor)->zoom;
}

double
wf_pick_get_line_reach (const WfEditor *editor)
{
  return LINK_REACH_PX / wf_editor_get_viewport (editor)->zoom;
}

static gboolean
is_other_node_cb (const void *node, gpointer except)
{
  return ((const WfNode *) node)->id != GPOINTER_TO_INT (except);
}

static gboolean
is_other_link_cb (const void *item, gpointer except)
{
  const WfLink *link = item;

  return link->from != GPOINTER_TO_INT (except) && link->to != GPOINTER_TO_INT (except);
}

WfSnap
wf_pick_snap (const WfEditor *editor, WfPoint at, WfId except)
{
  const WfVenue *venue = wf_editor_get_venue (editor);
  const WfNode *node =
      wf_query_nearest (venue, WF_ITEM_NODE, wf_editor_get_floor_id (editor), at, wf_pick_get_radius (editor),
                        is_other_node_cb, GINT_TO_POINTER (except));

  if (node != NULL)
    return (WfSnap){ { WF_ITEM_NODE, node->id }, node->at };

  const WfLink *link =
      wf_query_nearest (venue, WF_ITEM_LINK, wf_editor_get_floor_id (editor), at,
                        wf_pick_get_line_reach (editor), is_other_link_cb, GINT_TO_POINTER (except));

  if (link != NULL)
    return (WfSnap){ { WF_ITEM_LINK, link->id }, wf_link_project (venue, link, at, NULL) };

  const WfArea *area =
      wf_query_area_at (venue, wf_editor_get_floor_id (editor), at, wf_pick_get_line_reach (editor));

  if (area != NULL &&
      wf_point_distance (at, wf_area_project_to_edge (area, at)) <= wf_pick_get_line_reach (editor))
    return (WfSnap){ WF_NO_REF, wf_area_project_to_edge (area, at), TRUE };
  return (WfSnap){ WF_NO_REF, at };
}

static gboolean
is_marked_cb (const void *place, gpointer declutter)
{
  return wf_declutter_has_marker (declutter, ((const WfPlace *) place)->id);
}

/* Where places are decluttered, those with a marker are picked before those shown as dots, and hidden ones
 * are not picked. */
static const WfPlace *
pick_place (const WfEditor *editor, WfPoint at)
{
  const WfDeclutter *declutter = wf_view_get_declutter (wf_editor_get_view (editor));
  const double radius = (WF_MARKER_RADIUS_PX + 1) / wf_editor_get_viewport (editor)->zoom;

  if (declutter != NULL && declutter->is_crowded) {
    const WfPlace *marked =
        wf_query_nearest (wf_editor_get_venue (editor), WF_ITEM_PLACE, wf_editor_get_floor_id (editor), at,
                          radius, is_marked_cb, (gpointer) declutter);

    if (marked != NULL || declutter->is_sampled)
      return marked;
  }
  return wf_query_nearest (wf_editor_get_venue (editor), WF_ITEM_PLACE, wf_editor_get_floor_id (editor), at,
                           radius, NULL, NULL);
}

WfRef
wf_pick (const WfEditor *editor, WfPoint at)
{
  const WfPlace *place = pick_place (editor, at);

  return place != NULL ? (WfRef){ WF_ITEM_PLACE, place->id } : wf_pick_snap (editor, at, WF_NO_ID).on;
}

const WfPlace *
wf_pick_room (const WfEditor *editor, WfPoint at)
{
  const WfVenue *venue = wf_editor_get_venue (editor);
  const WfPlace *room = wf_query_room_at (venue, wf_editor_get_floor_id (editor), at);
  const WfArea *area = room != NULL ? wf_query_area_at (venue, room->floor, at, 0) : NULL;

  return area != NULL && wf_area_measure (area) <= fabs (wf_ring_get_signed_size (room->outline)) ? NULL
                                                                                                  : room;
}

WfRef
wf_pick_any (const WfEditor *editor, WfPoint at)
{
  const WfRef item = wf_pick (editor, at);

  if (item.id != WF_NO_ID)
    return item;

  const WfPlace *room = wf_pick_room (editor, at);

  if (room != NULL)
    return (WfRef){ WF_ITEM_PLACE, room->id };

  const WfArea *area = wf_query_area_at (wf_editor_get_venue (editor), wf_editor_get_floor_id (editor), at,
                                         wf_pick_get_line_reach (editor));

  return area != NULL ? (WfRef){ WF_ITEM_AREA, area->id } : WF_NO_REF;
}

WfId
wf_snap_make_node (const WfSnap *self, WfVenue *venue, WfId floor)
{
  if (self->on.id == WF_NO_ID)
    return wf_edit_add_node (venue, floor, self->at);
  return wf_edit_make_node_on (venue, self->on, self->at);
}

void
wf_snap_draw (const WfSnap *self, cairo_t *cr, const WfScene *scene)
{
  const WfPoint at = wf_viewport_to_screen (&scene->viewport, self->at);

  if (!wf_scene_shows (scene, at, NODE_REACH_PX))
    return;
  if (self->on.id != WF_NO_ID || self->is_on_edge) {
    wf_pen_circle (cr, at, NODE_REACH_PX + 1);
    wf_pen_stroke_cased (cr, WF_COLOUR_HINT, 2);
  }
  if (self->on.type != WF_ITEM_NODE)
    wf_marks_node (scene->marks, cr, at, WF_JUNCTION_RADIUS_PX, WF_COLOUR_HINT);
}

void
wf_snap_draw_tie (WfSnap tie, cairo_t *cr, const WfScene *scene, WfPoint from)
{
  if (tie.on.id == WF_NO_ID)
    return;
  wf_pen_segment (cr, &scene->viewport, from, tie.at);
  wf_pen_stroke_dashed (cr, WF_COLOUR_HINT, 2.5, 0, 5);
  wf_snap_draw (&tie, cr, scene);
}

static gboolean
is_landing_cb (const void *node, gpointer venue)
{
  return wf_connector_find_link (venue, ((const WfNode *) node)->id) != NULL;
}

WfId
wf_pick_connector (const WfEditor *editor, WfPoint at)
{
  const WfViewport *viewport = wf_editor_get_viewport (editor);
  const WfPoint icon_offset = wf_box_centre (wf_connector_get_box ((WfPoint){ 0, 0 }));
  const WfPoint node_at = wf_point_subtract (at, wf_point_scale (icon_offset, 1 / viewport->zoom));
  const WfNode *node = wf_query_nearest (
      wf_editor_get_venue (editor), WF_ITEM_NODE, wf_editor_get_floor_id (editor), node_at,
      (WF_BADGE_RADIUS_PX + 2) / viewport->zoom, is_landing_cb, (gpointer) wf_editor_get_venue (editor));

  /* A place's marker lies on top. */
  return node != NULL && wf_pick (editor, at).type != WF_ITEM_PLACE ? node->id : WF_NO_ID;
}
