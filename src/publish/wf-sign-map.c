#include "publish/wf-sign-map.h"

#include <glib/gi18n-lib.h>

#include "base/wf-array.h"
#include "render/wf-icon.h"
#include "render/wf-paint-picture.h"
#include "render/wf-paint-places.h"
#include "render/wf-paint-scale.h"
#include "venue/wf-query.h"

/* How much ground a map spans from left to right. */
#define MIN_SPAN_M 90.0
#define MAX_SPAN_M 400.0
#define MIN_UNCALIBRATED_SHARE (1 / 3.0)

/* It zooms out by up to this much more if it can then show every place and path of the floor. */
#define MAX_STRETCH 1.2

#define FACILITY_INSET_PX 50.0
#define HERE_INSET_SHARE 0.22
#define HERE_RADIUS_PX 16.0
#define HERE_GLOW_PX 28.0
#define HERE_TEXT_SCALE 1.45
#define SCALE_BAR_ROOM_PX ((WfPoint){ 165, 40 })

/* A recording clips what lies beyond 2²³. */
#define MAX_RECORDING_SIDE_PX 1e6

#define COLOUR_GROUND 0xe6ecdfU
#define COLOUR_KERB 0xa9b2a3U
#define PATH_WIDTH_PX 9.0
#define KERB_PX 1.25
#define MAX_WIDE_PATHS 1500

static double
get_width (WfBox box)
{
  return box.x1 - box.x0;
}

/* The zoom at which @box fills the viewport but for @inset_px. */
static double
find_zoom (const WfViewport *viewport, WfBox box, double inset_px)
{
  return MIN ((viewport->width_px - 2 * inset_px) / get_width (box),
              (viewport->height_px - 2 * inset_px) / (box.y1 - box.y0));
}

/* Moves a span as little as will put it between @low and @high, or else midway. */
static double
keep_within (double start, double length, double low, double high)
{
  return length >= high - low ? (low + high - length) / 2 : CLAMP (start, low, high - length);
}

static void
keep_view_within (WfViewport *viewport, WfBox box)
{
  viewport->origin.x = keep_within (viewport->origin.x, viewport->width_px / viewport->zoom, box.x0, box.x1);
  viewport->origin.y = keep_within (viewport->origin.y, viewport->height_px / viewport->zoom, box.y0, box.y1);
}

void
wf_sign_frame_map (WfSign *sign, const WfVenue *venue, WfBox extent)
{
  WfViewport *view = &sign->viewport;
  const WfPlace *here = sign->place;
  const WfFloor *floor = wf_venue_get_floor (venue, here->floor);
  const gboolean calibrated = wf_floor_is_calibrated (floor);
  const double covering =
      MAX (view->width_px / get_width (extent), view->height_px / (extent.y1 - extent.y0));
  const WfBox items = wf_query_bounds (venue, here->floor);

  /* The picture's margins may be cropped, so that it leaves no bare strips. */
  const double whole = MIN (covering, find_zoom (view, items, HERE_RADIUS_PX));
  const double widest = calibrated ? MAX (whole, view->width_px * floor->scale / MAX_SPAN_M) : whole;
  const double closest =
      calibrated ? MAX (whole, view->width_px * floor->scale / MIN_SPAN_M) : whole / MIN_UNCALIBRATED_SHARE;
  const double inset_px = HERE_INSET_SHARE * view->height_px - FACILITY_INSET_PX;
  WfBox wanted = wf_box_around (here->at, inset_px / widest);
  gboolean all_fit = TRUE;

  WF_ARRAY_FOREACH (const WfFacility, facility, sign->facilities) {
    const WfBox wider = wf_box_include (wanted, facility->place->at);

    if (facility->place->floor != here->floor)
      continue;
    if (widest == whole || find_zoom (view, wider, FACILITY_INSET_PX) >= widest)
      wanted = wider;
    else
      all_fit = FALSE;
  }
  view->zoom = all_fit ? CLAMP (find_zoom (view, wanted, FACILITY_INSET_PX), widest, closest) : widest;
  if (view->zoom <= whole * MAX_STRETCH) {
    view->zoom = whole;
    wanted = items;
  }
  wf_viewport_centre_on (view, wf_box_centre (wanted));
  keep_view_within (view, wf_box_union (extent, wf_box_around (here->at, HERE_RADIUS_PX / view->zoom)));
}

static void
paint_backdrop (cairo_t *cr, const WfViewport *viewport, const WfSignBackdrop *backdrop)
{
  const WfPoint corner = wf_viewport_to_screen (viewport, backdrop->viewport.origin);
  const double scale = viewport->zoom / backdrop->viewport.zoom;

  cairo_save (cr);
  cairo_translate (cr, corner.x, corner.y);
  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, backdrop->recording, 0, 0);
  cairo_paint (cr);
  cairo_restore (cr);
}

WfSignBackdrop
wf_sign_record_backdrop (const GPtrArray *signs, const WfFloor *floor, WfPicture *picture)
{
  WfBox shown = WF_BOX_EMPTY;
  double zoom = 0;

  for (guint i = 0; i < signs->len; i++) {
    const WfSign *sign = signs->pdata[i];

    shown = wf_box_union (shown, wf_viewport_get_visible (&sign->viewport, 1));
    zoom = MAX (zoom, sign->viewport.zoom);
  }
  zoom = MIN (zoom, MAX_RECORDING_SIDE_PX / MAX (get_width (shown), shown.y1 - shown.y0));

  const WfViewport all = {
    { shown.x0, shown.y0 }, zoom, ceil (get_width (shown) * zoom), ceil ((shown.y1 - shown.y0) * zoom)
  };
  cairo_surface_t *recording = cairo_recording_surface_create (
      CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){ 0, 0, all.width_px, all.height_px });
  g_autoptr (cairo_t) cr = cairo_create (recording);

  wf_paint_picture (cr, &all, &floor->picture, picture, WF_QUALITY_EXACT);
  return (WfSignBackdrop){ recording, all };
}

void
wf_sign_introduce_backdrop (cairo_t *cr, const WfSignBackdrop *backdrop, WfPoint page_pt)
{
  WfViewport page = { .width_px = page_pt.x, .height_px = page_pt.y };

  wf_viewport_fit (&page, wf_viewport_get_visible (&backdrop->viewport, 0), 1);
  cairo_save (cr);
  wf_pen_circle (cr, wf_point_scale (page_pt, 0.5), 1);
  cairo_clip (cr);
  paint_backdrop (cr, &page, backdrop);
  cairo_restore (cr);
}

static GArray *
list_in_view (const WfScene *scene, WfItemType type)
{
  return wf_query_list (scene->venue, type, scene->floor,
                        wf_viewport_get_visible (&scene->viewport, PATH_WIDTH_PX));
}

/* Areas and links as one surface, @margin_px wider all round. */
static void
paint_paving (cairo_t *cr, const WfScene *scene, const GArray *links, WfColour colour, double margin_px)
{
  g_autoptr (GArray) areas = list_in_view (scene, WF_ITEM_AREA);
  const double width_px = PATH_WIDTH_PX * MIN (sqrt ((double) MAX_WIDE_PATHS / MAX (links->len, 1)) / 2, 1);

  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  WF_ARRAY_FOREACH (const WfId, id, areas) {
    wf_pen_area (cr, &scene->viewport, wf_venue_get_area (scene->venue, *id));
    wf_pen_stroke (cr, colour, 1, 2 * margin_px);
    cairo_fill (cr);
  }
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_WINDING);
  WF_ARRAY_FOREACH (const WfId, id, links)
    wf_scene_add_link (scene, cr, wf_venue_get_link (scene->venue, *id));
  wf_pen_stroke (cr, colour, 1, width_px * (1 + 2 * margin_px / PATH_WIDTH_PX));
  cairo_new_path (cr);
}

/* In place of a picture: the paths, with a badge on those that are more than a walk. */
static void
paint_paths (cairo_t *cr, const WfScene *scene, WfSpace *space)
{
  g_autoptr (GArray) links = list_in_view (scene, WF_ITEM_LINK);

  paint_paving (cr, scene, links, COLOUR_KERB, KERB_PX);
  paint_paving (cr, scene, links, WF_COLOUR_WHITE, 0);
  wf_paint_ties (cr, scene);
  WF_ARRAY_FOREACH (const WfId, id, links) {
    const WfLink *link = wf_venue_get_link (scene->venue, *id);
    const WfPoint middle =
        wf_point_lerp (wf_scene_locate_node (scene, link->from), wf_scene_locate_node (scene, link->to), 0.5);

    if (link->kind != WF_KIND_WALK && wf_scene_shows (scene, middle, 0) &&
        wf_space_is_free (space, wf_box_around (middle, 4 * WF_BADGE_RADIUS_PX))) {
      wf_marks_badge (scene->marks, cr, middle, link->kind);
      wf_space_take (space, wf_box_around (middle, WF_BADGE_RADIUS_PX));
    }
  }
}

void
wf_sign_paint_marker (cairo_t *cr, WfPoint centre, double radius)
{
  wf_pen_disc (cr, centre, radius, WF_COLOUR_HERE, WF_COLOUR_WHITE, radius * 0.18);
  wf_pen_disc (cr, centre, radius * 0.32, WF_COLOUR_WHITE, WF_COLOUR_WHITE, 0);
}

/* Finds room for a label on a side of @anchor, or a little further off; at worst it covers something. */
static WfPoint
place_label (WfSpace *space, WfBox anchor, WfPoint size)
{
  WfPoint corner = { 0 };

  if (!wf_space_take_beside (space, anchor, size, &corner) &&
      !wf_space_take_beside (space, (WfBox){ anchor.x0, anchor.y0, anchor.x1 + size.x / 2, anchor.y1 }, size,
                             &corner))
    wf_space_take_beside (space, anchor, size, &corner);
  wf_space_take (space, wf_box_spanning (corner, wf_point_add (corner, size)));
  return corner;
}

static void
paint_here (cairo_t *cr, const WfScene *scene, WfPoint at, WfPoint label_corner, const char *label)
{
  wf_sign_paint_marker (cr, at, HERE_RADIUS_PX);
  cairo_save (cr);
  cairo_translate (cr, label_corner.x, label_corner.y);
  cairo_scale (cr, HERE_TEXT_SCALE, HERE_TEXT_SCALE);
  wf_marks_pill (scene->marks, cr, (WfPoint){ 0, 0 }, label, WF_COLOUR_HERE);
  cairo_restore (cr);
}

/* The sign's own place, and the facilities that it lists. */
static GArray *
list_favoured (const WfSign *sign)
{
  GArray *ids = g_array_append_vals (WF_ARRAY_NEW (WfId), &sign->place->id, 1);

  WF_ARRAY_FOREACH (const WfFacility, facility, sign->facilities)
    g_array_append_val (ids, facility->place->id);
  return ids;
}

/* In the colours that the list has for them. */
static void
paint_facility_labels (cairo_t *cr, const WfScene *scene, const WfSign *sign, WfSpace *space)
{
  WF_ARRAY_FOREACH (const WfFacility, facility, sign->facilities) {
    const WfPlace *place = facility->place;
    const WfPoint at = wf_viewport_to_screen (&scene->viewport, place->at);
    const char *name = wf_place_get_label (place);

    if (place->floor == scene->floor && wf_scene_shows (scene, at, 0))
      wf_marks_pill (scene->marks, cr,
                     place_label (space, wf_box_around (at, WF_MARKER_RADIUS_PX),
                                  wf_marks_measure_pill (scene->marks, name)),
                     name, wf_category_get_colour (place->category));
  }
}

static void
paint_places (cairo_t *cr, const WfScene *scene, const WfSign *sign, WfSpace *space)
{
  const char *label = _ ("You are here");
  const WfPoint here = wf_viewport_to_screen (&scene->viewport, sign->place->at);
  const WfBox marker = wf_box_around (here, HERE_RADIUS_PX);
  g_autoptr (GArray) ids = list_favoured (sign);
  const WfIds favoured = { WF_ARRAY_DATA (WfId, ids), ids->len };
  g_auto (WfThinning) thinning = { 0 };

  wf_pen_circle (cr, here, HERE_GLOW_PX);
  wf_pen_set_colour (cr, WF_COLOUR_HERE, 0.28);
  cairo_fill (cr);
  wf_paint_connectors (cr, scene, space);
  wf_thinning_update (&thinning, scene, favoured);
  wf_paint_markers (cr, scene, &thinning, space);
  wf_space_take (space, marker);

  const WfPoint label_corner = place_label (
      space, marker, wf_point_scale (wf_marks_measure_pill (scene->marks, label), HERE_TEXT_SCALE));

  paint_facility_labels (cr, scene, sign, space);
  wf_paint_other_labels (cr, scene, &thinning, favoured, space);
  paint_here (cr, scene, here, label_corner, label);
}

void
wf_sign_paint_map (cairo_t *cr, const WfSignSeries *series, const WfSign *sign,
                   const WfSignBackdrop *backdrop)
{
  const WfScene scene = { series->venue,   sign->place->floor, sign->viewport,
                          series->request, series->marks,      .for_visitors = TRUE };
  const double bottom = scene.viewport.height_px;
  g_auto (WfSpace) space = { 0 };

  wf_space_init (&space, &scene.viewport);
  wf_space_take (&space, (WfBox){ 0, bottom - SCALE_BAR_ROOM_PX.y, SCALE_BAR_ROOM_PX.x, bottom });
  wf_pen_set_colour (cr, backdrop->recording != NULL ? WF_COLOUR_WHITE : COLOUR_GROUND, 1);
  cairo_paint (cr);
  if (backdrop->recording != NULL)
    paint_backdrop (cr, &scene.viewport, backdrop);
  else
    paint_paths (cr, &scene, &space);
  paint_places (cr, &scene, sign, &space);
  wf_paint_scale_bar (cr, &scene, series->units);
}
