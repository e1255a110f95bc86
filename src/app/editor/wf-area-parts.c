#include "app/editor/wf-area-parts.h"

#include <glib/gi18n.h>

#include "app/editor/wf-pick.h"
#include "base/wf-array.h"
#include "venue/edit/wf-area-edit.h"
#include "venue/edit/wf-edit.h"
#include "venue/model/wf-query.h"

#define HANDLE_PX 4.0

/* An area itself, or an area with the outline of a place. Its outline is empty if there is neither. */
static WfArea
get_shape (const WfVenue *venue, WfRef owner)
{
  const void *item = wf_venue_get (venue, owner.type, owner.id);
  WfArea shape = item != NULL && owner.type == WF_ITEM_AREA ? *(const WfArea *) item : wf_default_area;

  if (item != NULL && owner.type == WF_ITEM_PLACE)
    shape.outline = ((const WfPlace *) item)->outline;
  return shape;
}

WfRef
wf_area_parts_get_owner (const WfEditor *editor)
{
  const WfItemSet *selected = wf_editor_get_selected (editor);
  const WfItemType type = wf_item_set_count (selected, WF_ITEM_AREA) > 0 ? WF_ITEM_AREA : WF_ITEM_PLACE;

  if (wf_item_set_size (selected) != 1)
    return WF_NO_REF;

  const WfRef owner = { type, wf_item_set_get_only (selected, type) };

  return get_shape (wf_editor_get_venue (editor), owner).outline.n > 0 ? owner : WF_NO_REF;
}

static WfArea
get_selected_shape (const WfEditor *editor)
{
  return get_shape (wf_editor_get_venue (editor), wf_area_parts_get_owner (editor));
}

/* The nearest corner, or edge, within @reach. */
static WfAreaPart
find_nearest (const WfArea *area, WfAreaPartKind kind, WfPoint at, double reach)
{
  WfAreaPart nearest = WF_NO_PART;

  for (gsize index = 0; index < wf_area_count_rings (area); index++) {
    const WfRing ring = wf_area_get_ring (area, index);

    for (gsize i = 0; i < ring.n; i++) {
      const WfPoint a = ring.points[i];
      const WfPoint b = ring.points[(i + 1) % ring.n];
      const WfPoint foot = kind == WF_PART_EDGE ? wf_segment_nearest (a, b, at) : a;

      if (wf_point_distance (foot, at) <= reach) {
        reach = wf_point_distance (foot, at);
        nearest = (WfAreaPart){ kind, index, i, foot };
      }
    }
  }
  return nearest;
}

WfAreaPart
wf_area_parts_pick (const WfEditor *editor, WfPoint at)
{
  const WfArea shape = get_selected_shape (editor);
  const WfArea *area = &shape;

  /* In a room that is small on the screen, the corners would otherwise hide its marker. */
  if (area->outline.n == 0 || wf_ref_equal (wf_pick (editor, at), wf_area_parts_get_owner (editor)))
    return WF_NO_PART;

  WfAreaPart part = find_nearest (area, WF_PART_CORNER, at, wf_pick_get_radius (editor));

  if (part.kind != WF_PART_NONE || wf_pick (editor, at).id != WF_NO_ID)
    return part;
  part = find_nearest (area, WF_PART_EDGE, at, wf_pick_get_line_reach (editor));
  for (gsize i = 0; i < area->holes.n && part.kind == WF_PART_NONE; i++) {
    if (wf_ring_encloses (area->holes.rings[i], at) &&
        wf_query_area_at (wf_editor_get_venue (editor), wf_editor_get_floor_id (editor), at, 0) == NULL)
      part = (WfAreaPart){ WF_PART_HOLE, i + 1, 0, at };
  }
  return part;
}

gboolean
wf_area_parts_choose (WfEditor *editor, WfPoint at)
{
  WfSelection *selection = wf_editor_get_selection (editor);
  const WfAreaPart part = wf_area_parts_pick (editor, at);

  wf_selection_set_part (selection, part.kind == WF_PART_EDGE ? WF_NO_PART : part);
  return wf_selection_get_part (selection).kind != WF_PART_NONE;
}

static gboolean
is_free_node_cb (const void *node, gpointer area)
{
  /* Nodes on the area's own edge move with it, so a corner that snapped to them would stick. */
  return area == NULL ||
         wf_point_distance (((const WfNode *) node)->at,
                            wf_area_project_to_edge (area, ((const WfNode *) node)->at)) > WF_ON_EDGE;
}

static gboolean
list_room_cb (const void *place, gpointer owners)
{
  g_array_append_vals (owners, &(WfRef){ WF_ITEM_PLACE, ((const WfPlace *) place)->id }, 1);
  return TRUE;
}

/* The WfRefs of the areas, and then of the rooms, whose boxes touch @box. */
static GArray *
list_owners (const WfVenue *venue, WfId floor, WfBox box)
{
  g_autoptr (GArray) areas = wf_query_list (venue, WF_ITEM_AREA, floor, box);
  GArray *owners = WF_ARRAY_NEW (WfRef);

  WF_ARRAY_FOREACH (const WfId, id, areas)
    g_array_append_vals (owners, &(WfRef){ WF_ITEM_AREA, *id }, 1);
  wf_query_visit_rooms (venue, floor, box, list_room_cb, owners);
  return owners;
}

WfPoint
wf_area_parts_snap (const WfEditor *editor, WfPoint at, WfRef except)
{
  const WfVenue *venue = wf_editor_get_venue (editor);
  const double reach = wf_pick_get_radius (editor);
  const WfArea *own = except.type == WF_ITEM_AREA ? wf_venue_get_area (venue, except.id) : NULL;
  const WfNode *node = wf_query_nearest (venue, WF_ITEM_NODE, wf_editor_get_floor_id (editor), at, reach,
                                         is_free_node_cb, (gpointer) own);
  g_autoptr (GArray) near = list_owners (venue, wf_editor_get_floor_id (editor), wf_box_around (at, reach));

  if (node != NULL)
    return node->at;
  for (WfAreaPartKind kind = WF_PART_CORNER; kind <= WF_PART_EDGE; kind++) {
    WF_ARRAY_FOREACH (const WfRef, owner, near) {
      const WfArea shape = get_shape (venue, *owner);
      const WfAreaPart part =
          find_nearest (&shape, kind, at, kind == WF_PART_EDGE ? wf_pick_get_line_reach (editor) : reach);

      if (!wf_ref_equal (*owner, except) && part.kind != WF_PART_NONE)
        return wf_edit_position (part.at);
    }
  }
  return wf_edit_position (at);
}

static GArray *
copy_ring (const WfArea *area, gsize index)
{
  const WfRing ring = wf_area_get_ring (area, index);

  return g_array_append_vals (WF_ARRAY_NEW (WfPoint), ring.points, (guint) ring.n);
}

/* A ring that already crosses itself, as one from a file may, can be changed freely, or it could never be
 * repaired. */
static gboolean
try_ring (WfVenue *venue, WfRef owner, gsize index, const GArray *points)
{
  const WfArea shape = get_shape (venue, owner);
  const WfArea *area = &shape;
  const WfRing ring = wf_ring_from_array (points);

  if (ring.n > 0 && !wf_area_takes_ring (area, index, ring) &&
      wf_area_takes_ring (area, index, wf_area_get_ring (area, index)))
    return FALSE;
  if (owner.type == WF_ITEM_AREA)
    wf_edit_set_ring (venue, owner.id, index, ring);
  else
    wf_edit_set_outline (venue, owner.id, ring);
  return TRUE;
}

gboolean
wf_area_parts_move (const WfEditor *editor, WfVenue *venue, WfAreaPart part, WfPoint from, WfPoint to)
{
  const WfArea shape = get_selected_shape (editor);
  const WfArea *area = &shape;
  g_autoptr (GArray) points = copy_ring (area, part.ring);

  to = wf_edit_position (to);
  if (part.kind == WF_PART_CORNER) {
    g_array_index (points, WfPoint, part.corner) = to;
  } else if (part.kind == WF_PART_EDGE) {
    g_array_insert_val (points, (guint) part.corner + 1, to);
  } else {
    WF_ARRAY_FOREACH (WfPoint, point, points)
      *point = wf_edit_position (wf_point_add (*point, wf_point_subtract (to, from)));
  }
  return try_ring (venue, wf_area_parts_get_owner (editor), part.ring, points);
}

void
wf_area_parts_delete (WfEditor *editor)
{
  const WfAreaPart part = wf_selection_get_part (wf_editor_get_selection (editor));
  const WfArea shape = get_selected_shape (editor);
  const WfArea *area = &shape;
  g_autoptr (GArray) points = copy_ring (area, part.ring);

  if (part.ring == 0 && points->len <= 3) {
    wf_editor_say (editor, "%s",
                   wf_area_parts_get_owner (editor).type == WF_ITEM_AREA
                       ? _ ("An area needs three corners; to delete it all, click inside it first")
                       : _ ("An outline needs three corners; to be rid of it, choose Remove Outline"));
    return;
  }
  g_array_remove_index (points, (guint) part.corner);
  if (part.kind == WF_PART_HOLE || points->len < 3)
    g_array_set_size (points, 0);

  WfVenue *venue = wf_editor_begin (editor, points->len == 0 ? _ ("Delete Hole") : _ ("Delete Corner"));

  if (!try_ring (venue, wf_area_parts_get_owner (editor), part.ring, points))
    wf_editor_say (editor, _ ("Without this corner the edges would cross, or leave a hole outside"));
  wf_editor_commit (editor);
}

static void
draw_handle (cairo_t *cr, const WfScene *scene, WfPoint at, double radius, WfColour fill, WfColour rim)
{
  const WfPoint pixel = wf_viewport_to_screen (&scene->viewport, at);

  if (!wf_scene_shows (scene, pixel, 2 * radius))
    return;
  cairo_rectangle (cr, pixel.x - radius, pixel.y - radius, 2 * radius, 2 * radius);
  wf_pen_set_colour (cr, fill, 1);
  cairo_fill_preserve (cr);
  wf_pen_stroke (cr, rim, 1, 1.5);
  cairo_new_path (cr);
}

static void
draw_part (const WfArea *area, cairo_t *cr, const WfScene *scene, WfAreaPart part, WfColour colour)
{
  if (part.kind == WF_PART_HOLE) {
    const WfRing ring = wf_area_get_ring (area, part.ring);

    wf_pen_polygon (cr, &scene->viewport, ring.points, ring.n);
    wf_pen_set_colour (cr, colour, 0.4);
    cairo_fill (cr);
  } else if (part.kind != WF_PART_NONE) {
    draw_handle (cr, scene, part.at, HANDLE_PX + (part.kind == WF_PART_CORNER ? 2 : 0), colour,
                 WF_COLOUR_WHITE);
  }
}

void
wf_area_parts_draw (const WfEditor *editor, cairo_t *cr, const WfScene *scene, WfAreaPart hovered)
{
  const WfArea shape = get_selected_shape (editor);
  const WfArea *area = &shape;

  if (area->outline.n == 0)
    return;
  for (gsize index = 0; index < wf_area_count_rings (area); index++) {
    const WfRing ring = wf_area_get_ring (area, index);

    for (gsize i = 0; i < ring.n; i++)
      draw_handle (cr, scene, ring.points[i], HANDLE_PX, WF_COLOUR_WHITE, WF_COLOUR_SELECTION);
  }
  draw_part (area, cr, scene, hovered, WF_COLOUR_HINT);
  draw_part (area, cr, scene, wf_selection_get_part (wf_editor_get_selection (editor)), WF_COLOUR_SELECTION);
}
