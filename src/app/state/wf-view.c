#include "app/state/wf-view.h"

#include "render/map/wf-paint-picture.h"
#include "venue/model/wf-query.h"

#define MARGIN_PX 16.0
#define TOOLBAR_PX 60.0 /* The tools float over the top of the canvas. */
#define FLOORS_PX 90.0  /* Their buttons float over its right side. */
#define REVEAL_MARGIN_PX 60.0
#define MAX_ZOOM 64.0
#define MIN_ZOOM_OF_FIT 0.1
#define FOCUS_ZOOM_OF_FIT 2.0
#define MAX_FOCUS_ZOOM_OF_FIT 16.0
#define FOCUS_SIDE_PX 90.0
#define FOCUS_SURROUNDINGS_M 60.0
#define SAME_ZOOM_TOLERANCE 0.1

static WfBox
get_extent (WfEditor *editor)
{
  if (editor->stand_in_picture != NULL)
    return wf_floor_picture_get_box (editor->stand_in_picture);
  return wf_floor_get_extent (editor->venue, editor->floor, wf_editor_peek_picture (editor));
}

static WfViewport
frame (const WfEditor *editor, WfBox box, double margin_px)
{
  WfViewport viewport = editor->viewport;

  viewport.height_px = MAX (viewport.height_px - TOOLBAR_PX, 1);
  wf_viewport_fit (&viewport, box, margin_px);
  viewport.height_px = editor->viewport.height_px;
  viewport.origin.y -= TOOLBAR_PX / viewport.zoom;
  return viewport;
}

static double
get_fit_zoom (WfEditor *editor)
{
  return frame (editor, get_extent (editor), MARGIN_PX).zoom;
}

static void
moved (WfEditor *editor, gboolean fitted)
{
  editor->fitted = fitted;
  wf_editor_notify (editor, WF_CHANGED_VIEWPORT);
}

void
wf_view_resize (WfEditor *editor, double width_px, double height_px)
{
  editor->viewport.width_px = width_px;
  editor->viewport.height_px = height_px;
  if (editor->fitted)
    wf_view_fit (editor);
  else
    moved (editor, FALSE);
}

void
wf_view_fit (WfEditor *editor)
{
  editor->viewport = frame (editor, get_extent (editor), MARGIN_PX);
  moved (editor, TRUE);
}

void
wf_view_pan (WfEditor *editor, WfPoint offset_px)
{
  editor->viewport.origin = wf_viewport_to_floor (&editor->viewport, wf_point_scale (offset_px, -1));
  moved (editor, FALSE);
}

void
wf_view_zoom_at (WfEditor *editor, WfPoint pixel, double factor)
{
  const double fit = get_fit_zoom (editor);
  const double now = editor->viewport.zoom;
  const double least = MIN (fit * MIN_ZOOM_OF_FIT, now);
  const double most = MAX (MAX (MAX_ZOOM, fit * 4), now);

  wf_viewport_zoom_at (&editor->viewport, pixel, CLAMP (now * factor, least, most));
  moved (editor, FALSE);
}

void
wf_view_zoom (WfEditor *editor, double factor)
{
  wf_view_zoom_at (editor, wf_box_centre (wf_viewport_get_screen (&editor->viewport)), factor);
}

/* Aligned floors are often drawn a little apart on their pages, and fitting each would make the building
 * jump. */
static gboolean
is_as_good_as_fitted (WfEditor *editor)
{
  const WfBox visible = wf_viewport_get_visible (&editor->viewport, 0);
  const WfBox drawn = wf_query_bounds (editor->venue, editor->floor);

  return wf_floor_is_calibrated (wf_editor_get_floor (editor)) && !wf_box_is_empty (drawn) &&
         wf_box_encloses (visible, drawn) &&
         fabs (editor->viewport.zoom / get_fit_zoom (editor) - 1) < SAME_ZOOM_TOLERANCE;
}

void
wf_view_carry_from (WfEditor *editor, WfId previous_floor)
{
  const WfFloor *from = wf_venue_get_floor (editor->venue, previous_floor);
  const WfFloor *to = wf_editor_get_floor (editor);

  if (from != NULL && wf_floor_is_calibrated (from) == wf_floor_is_calibrated (to)) {
    const WfPoint centre = wf_box_centre (wf_viewport_get_visible (&editor->viewport, 0));

    editor->viewport.zoom *= wf_floor_get_unit_ratio (to, from);
    wf_viewport_centre_on (&editor->viewport, wf_floor_carry (from, to, centre));
    if (editor->fitted
            ? is_as_good_as_fitted (editor)
            : wf_box_overlaps (wf_viewport_get_visible (&editor->viewport, 0), get_extent (editor))) {
      moved (editor, editor->fitted);
      return;
    }
  }
  wf_view_fit (editor);
}

static double
get_floors_width (const WfEditor *editor)
{
  return wf_venue_count (editor->venue, WF_ITEM_FLOOR) > 1 ? FLOORS_PX : 0;
}

static void
show (WfEditor *editor, WfBox box, double max_zoom)
{
  const double width_px = editor->viewport.width_px;

  editor->viewport.width_px -= MIN (get_floors_width (editor), width_px / 4);
  editor->viewport = frame (editor, box, REVEAL_MARGIN_PX);
  editor->viewport.width_px = width_px;
  if (editor->viewport.zoom > max_zoom || (box.x0 == box.x1 && box.y0 == box.y1)) {
    editor->viewport.zoom = max_zoom;
    wf_viewport_centre_on (&editor->viewport, wf_box_centre (box));
  }
  moved (editor, FALSE);
}

void
wf_view_reveal (WfEditor *editor, WfId floor, WfBox box)
{
  wf_editor_set_floor (editor, floor);

  WfBox clear = wf_box_grow (wf_viewport_get_screen (&editor->viewport), -MARGIN_PX);
  const WfBox shown = wf_viewport_box_to_screen (&editor->viewport, box);

  clear.y0 += TOOLBAR_PX;
  if (!wf_box_contains (clear, (WfPoint){ shown.x0, shown.y0 }) ||
      !wf_box_contains (clear, (WfPoint){ shown.x1, shown.y1 }))
    show (editor, box, editor->viewport.zoom);
}

/* The zoom at which @box is plain to see, and so is what lies round it. */
static double
get_close_zoom (WfEditor *editor, WfBox box)
{
  const double fit = get_fit_zoom (editor);
  const double side = MAX (box.x1 - box.x0, box.y1 - box.y0);
  const double legible = side > 0 ? FOCUS_SIDE_PX / side : 0;
  const double surroundings = MIN (editor->viewport.width_px, editor->viewport.height_px) *
                              wf_floor_guess_scale (editor->venue, editor->floor) / FOCUS_SURROUNDINGS_M;

  return CLAMP (MAX (legible, surroundings), MIN (fit, surroundings) * FOCUS_ZOOM_OF_FIT,
                fit * MAX_FOCUS_ZOOM_OF_FIT);
}

void
wf_view_focus (WfEditor *editor, WfId floor, WfBox box)
{
  wf_editor_set_floor (editor, floor);
  show (editor, box, get_close_zoom (editor, box));
}

void
wf_view_enlarge (WfEditor *editor, WfBox box)
{
  const double zoom = editor->viewport.zoom;

  if (MAX (box.x1 - box.x0, box.y1 - box.y0) * zoom < FOCUS_SIDE_PX && zoom < get_close_zoom (editor, box))
    wf_view_focus (editor, editor->floor, box);
}
