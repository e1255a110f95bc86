#include "app/state/wf-view.h"

#include "app/system/wf-signal.h"
#include "base/wf-array.h"
#include "render/map/wf-paint-picture.h"
#include "venue/model/wf-floor.h"
#include "venue/model/wf-query.h"

#define MARGIN_PX 16.0
#define TOOLBAR_PX 60.0 /* The tools float over the top of the canvas. */
#define FLOORS_PX 90.0  /* The floor buttons float over its right side. */
#define REVEAL_MARGIN_PX 60.0
#define MAX_ZOOM 64.0
#define MIN_ZOOM_OF_FIT 0.1
#define FOCUS_ZOOM_OF_FIT 2.0
#define MAX_FOCUS_ZOOM_OF_FIT 16.0
#define FOCUS_SIDE_PX 90.0
#define FOCUS_SURROUNDINGS_M 60.0
#define SAME_ZOOM_TOLERANCE 0.1

struct _WfView {
  GObject parent_instance;

  WfDocument *document;
  const WfVenue *venue;
  WfPictures *pictures;

  WfId floor;
  WfViewport viewport;
  WfViewport announced_viewport; /* As it was at the last "viewport-changed". */
  gboolean is_fitted;

  double picture_opacity;
  gboolean shows_floor_below;
  gboolean previews_floor_below;
  const WfFloorPicture *stand_in;
  gboolean hides_graph;
  const WfDeclutter *declutter;
};

G_DEFINE_FINAL_TYPE (WfView, wf_view, G_TYPE_OBJECT)

enum {
  LEAVING_FLOOR,
  FLOOR_CHANGED,
  VIEWPORT_CHANGED,
  BASE_LAYER_CHANGED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static const WfFloor *
get_floor (const WfView *self)
{
  return wf_venue_get_floor (self->venue, self->floor);
}

static WfBox
get_extent (const WfView *self)
{
  if (self->stand_in != NULL && self->stand_in->path != NULL)
    return wf_floor_picture_get_box (self->stand_in);
  return wf_floor_get_extent (self->venue, self->floor,
                              wf_pictures_peek (self->pictures, &get_floor (self)->picture));
}

static WfViewport
frame (const WfView *self, WfBox box, double margin_px)
{
  WfViewport viewport = self->viewport;

  viewport.height_px = MAX (viewport.height_px - TOOLBAR_PX, 1);
  wf_viewport_fit (&viewport, box, margin_px);
  viewport.height_px = self->viewport.height_px;
  viewport.origin.y -= TOOLBAR_PX / viewport.zoom;
  return viewport;
}

static double
get_fit_zoom (WfView *self)
{
  return frame (self, get_extent (self), MARGIN_PX).zoom;
}

static void
announce_viewport (WfView *self)
{
  const WfViewport *now = &self->viewport, *was = &self->announced_viewport;

  if (wf_point_equal (now->origin, was->origin) && now->zoom == was->zoom && now->width_px == was->width_px &&
      now->height_px == was->height_px)
    return;
  self->announced_viewport = self->viewport;
  g_signal_emit (self, signals[VIEWPORT_CHANGED], 0);
}

static void
moved (WfView *self, gboolean is_fitted)
{
  self->is_fitted = is_fitted;
  announce_viewport (self);
}

void
wf_view_set_viewport (WfView *self, WfViewport viewport)
{
  self->viewport = viewport;
  moved (self, FALSE);
}

void
wf_view_resize (WfView *self, double width_px, double height_px)
{
  self->viewport.width_px = width_px;
  self->viewport.height_px = height_px;
  if (self->is_fitted)
    wf_view_fit (self);
  else
    moved (self, FALSE);
}

void
wf_view_fit (WfView *self)
{
  self->viewport = frame (self, get_extent (self), MARGIN_PX);
  moved (self, TRUE);
}

void
wf_view_pan (WfView *self, WfPoint offset_px)
{
  self->viewport.origin = wf_viewport_to_floor (&self->viewport, wf_point_scale (offset_px, -1));
  moved (self, FALSE);
}

void
wf_view_zoom_at (WfView *self, WfPoint pixel, double factor)
{
  const double fit = get_fit_zoom (self);
  const double now = self->viewport.zoom;
  const double least = MIN (fit * MIN_ZOOM_OF_FIT, now);
  const double most = MAX (MAX (MAX_ZOOM, fit * 4), now);

  wf_viewport_zoom_at (&self->viewport, pixel, CLAMP (now * factor, least, most));
  moved (self, FALSE);
}

void
wf_view_zoom (WfView *self, double factor)
{
  wf_view_zoom_at (self, wf_box_centre (wf_viewport_get_screen (&self->viewport)), factor);
}

/* Whether the viewport already shows the whole floor at about the fitted zoom. Aligned floors often lie a
 * little apart on their pictures, and fitting each would make the building jump. */
static gboolean
is_as_good_as_fitted (WfView *self)
{
  const WfBox visible = wf_viewport_get_visible (&self->viewport, 0);
  const WfBox drawn = wf_query_bounds (self->venue, self->floor);

  return wf_floor_is_calibrated (get_floor (self)) && !wf_box_is_empty (drawn) &&
         wf_box_encloses (visible, drawn) &&
         fabs (self->viewport.zoom / get_fit_zoom (self) - 1) < SAME_ZOOM_TOLERANCE;
}

/* Moves the viewport to the spot of the current floor that lies over or under what it showed of @from. FALSE
 * if the floor is better fitted afresh. */
static gboolean
carry_from (WfView *self, const WfFloor *from)
{
  const WfFloor *to = get_floor (self);

  if (from == NULL || wf_floor_is_calibrated (from) != wf_floor_is_calibrated (to))
    return FALSE;

  const WfPoint centre = wf_box_centre (wf_viewport_get_visible (&self->viewport, 0));

  self->viewport.zoom *= wf_floor_get_unit_ratio (to, from);
  wf_viewport_centre_on (&self->viewport, wf_floor_carry (from, to, centre));
  return self->is_fitted ? is_as_good_as_fitted (self)
                         : wf_box_overlaps (wf_viewport_get_visible (&self->viewport, 0), get_extent (self));
}

void
wf_view_set_floor (WfView *self, WfId floor)
{
  if (floor == self->floor)
    return;
  g_signal_emit (self, signals[LEAVING_FLOOR], 0);
  wf_view_end_preview (self);

  const WfFloor *previous = get_floor (self);

  self->floor = floor;
  if (!carry_from (self, previous)) {
    self->viewport = frame (self, get_extent (self), MARGIN_PX);
    self->is_fitted = TRUE;
  }
  g_signal_emit (self, signals[FLOOR_CHANGED], 0);
  announce_viewport (self);
}

void
wf_view_follow_edits (WfView *self)
{
  wf_view_end_preview (self);
  if (get_floor (self) == NULL)
    wf_view_set_floor (self, wf_venue_get_first_floor (self->venue)->id);
}

static double
get_floors_width (const WfView *self)
{
  return wf_venue_count (self->venue, WF_ITEM_FLOOR) > 1 ? FLOORS_PX : 0;
}

static void
show (WfView *self, WfBox box, double max_zoom)
{
  const double width_px = self->viewport.width_px;

  self->viewport.width_px -= MIN (get_floors_width (self), width_px / 4);
  self->viewport = frame (self, box, REVEAL_MARGIN_PX);
  self->viewport.width_px = width_px;
  if (self->viewport.zoom > max_zoom || (box.x0 == box.x1 && box.y0 == box.y1)) {
    self->viewport.zoom = max_zoom;
    wf_viewport_centre_on (&self->viewport, wf_box_centre (box));
  }
  moved (self, FALSE);
}

void
wf_view_reveal (WfView *self, WfId floor, WfBox box)
{
  wf_view_set_floor (self, floor);

  WfBox clear = wf_box_grow (wf_viewport_get_screen (&self->viewport), -MARGIN_PX);
  const WfBox shown = wf_viewport_box_to_screen (&self->viewport, box);

  clear.y0 += TOOLBAR_PX;
  if (!wf_box_contains (clear, (WfPoint){ shown.x0, shown.y0 }) ||
      !wf_box_contains (clear, (WfPoint){ shown.x1, shown.y1 }))
    show (self, box, self->viewport.zoom);
}

/* The zoom at which @box is plain to see, and so is what lies round it. */
static double
get_close_zoom (WfView *self, WfBox box)
{
  const double fit = get_fit_zoom (self);
  const double side = MAX (box.x1 - box.x0, box.y1 - box.y0);
  const double legible = side > 0 ? FOCUS_SIDE_PX / side : 0;
  const double surroundings = MIN (self->viewport.width_px, self->viewport.height_px) *
                              wf_floor_guess_scale (self->venue, self->floor) / FOCUS_SURROUNDINGS_M;

  return CLAMP (MAX (legible, surroundings), MIN (fit, surroundings) * FOCUS_ZOOM_OF_FIT,
                fit * MAX_FOCUS_ZOOM_OF_FIT);
}

void
wf_view_focus (WfView *self, WfId floor, WfBox box)
{
  wf_view_set_floor (self, floor);
  show (self, box, get_close_zoom (self, box));
}

/* Zooms in only if @box is too small to make out. */
static void
enlarge (WfView *self, WfBox box)
{
  const double zoom = self->viewport.zoom;

  if (MAX (box.x1 - box.x0, box.y1 - box.y0) * zoom < FOCUS_SIDE_PX && zoom < get_close_zoom (self, box))
    wf_view_focus (self, self->floor, box);
}

static WfBox
get_route_box (const WfRoute *route, WfId floor)
{
  WfBox box = WF_BOX_EMPTY;

  WF_ARRAY_FOREACH (const WfWaypoint, waypoint, route->waypoints) {
    if (waypoint->floor == floor)
      box = wf_box_include (box, waypoint->at);
  }
  return box;
}

void
wf_view_reveal_route (WfView *self, const WfRoute *route, WfReveal how)
{
  const gboolean stays = how == WF_REVEAL_GENTLY && !wf_box_is_empty (get_route_box (route, self->floor));
  const WfId floor = stays ? self->floor : wf_route_get_waypoint (route, 0)->floor;

  if (how == WF_REVEAL_NOT || wf_venue_get_floor (self->venue, floor) == NULL)
    return;
  wf_view_reveal (self, floor, get_route_box (route, floor));
  if (how == WF_REVEAL_CLOSELY)
    enlarge (self, get_route_box (route, floor));
}

void
wf_view_set_picture_opacity (WfView *self, double opacity)
{
  if (opacity == self->picture_opacity)
    return;
  self->picture_opacity = opacity;
  g_signal_emit (self, signals[BASE_LAYER_CHANGED], 0);
}

void
wf_view_set_shows_floor_below (WfView *self, gboolean shows)
{
  self->previews_floor_below = FALSE;
  if (shows == self->shows_floor_below)
    return;
  self->shows_floor_below = shows;
  g_signal_emit (self, signals[BASE_LAYER_CHANGED], 0);
}

void
wf_view_preview_floor_below (WfView *self)
{
  if (self->shows_floor_below)
    return;
  wf_view_set_shows_floor_below (self, TRUE);
  self->previews_floor_below = TRUE;
}

void
wf_view_end_preview (WfView *self)
{
  if (self->previews_floor_below)
    wf_view_set_shows_floor_below (self, FALSE);
}

void
wf_view_set_stand_in (WfView *self, const WfFloorPicture *picture, gboolean hides_graph)
{
  if (picture == self->stand_in && hides_graph == self->hides_graph)
    return;
  self->stand_in = picture;
  self->hides_graph = hides_graph;
  g_signal_emit (self, signals[BASE_LAYER_CHANGED], 0);
}

void
wf_view_set_declutter (WfView *self, const WfDeclutter *declutter)
{
  self->declutter = declutter;
}

WfId
wf_view_get_floor (const WfView *self)
{
  return self->floor;
}

const WfViewport *
wf_view_get_viewport (const WfView *self)
{
  return &self->viewport;
}

gboolean
wf_view_is_fitted (const WfView *self)
{
  return self->is_fitted;
}

double
wf_view_get_picture_opacity (const WfView *self)
{
  return self->picture_opacity;
}

gboolean
wf_view_get_shows_floor_below (const WfView *self)
{
  return self->shows_floor_below;
}

const WfFloorPicture *
wf_view_get_stand_in (const WfView *self)
{
  return self->stand_in;
}

gboolean
wf_view_get_hides_graph (const WfView *self)
{
  return self->hides_graph;
}

const WfDeclutter *
wf_view_get_declutter (const WfView *self)
{
  return self->declutter;
}

/* Where the venue file gives no size for the picture, the floor's extent is known only now. */
static void
picture_loaded_cb (WfView *self)
{
  const WfFloorPicture *placement = &get_floor (self)->picture;

  if (self->is_fitted && isnan (placement->width + placement->height))
    wf_view_fit (self);
}

static void
wf_view_finalize (GObject *object)
{
  WfView *self = WF_VIEW (object);

  g_object_unref (self->pictures);
  g_object_unref (self->document);
  G_OBJECT_CLASS (wf_view_parent_class)->finalize (object);
}

static void
wf_view_class_init (WfViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wf_view_finalize;
  signals[LEAVING_FLOOR] = WF_SIGNAL_NEW (klass, "leaving-floor", 0);
  signals[FLOOR_CHANGED] = WF_SIGNAL_NEW (klass, "floor-changed", 0);
  signals[VIEWPORT_CHANGED] = WF_SIGNAL_NEW (klass, "viewport-changed", 0);
  signals[BASE_LAYER_CHANGED] = WF_SIGNAL_NEW (klass, "base-layer-changed", 0);
}

static void
wf_view_init (WfView *self)
{
  self->viewport = (WfViewport){ .zoom = 1, .width_px = 800, .height_px = 600 };
  self->picture_opacity = 1;
}

static WfId
find_ground_floor (const WfVenue *venue)
{
  const WfFloor *ground = wf_venue_get_first_floor (venue);

  WF_FOREACH (WfFloor, floor, venue, WF_ITEM_FLOOR) {
    if (fabs (floor->level) < fabs (ground->level))
      ground = floor;
  }
  return ground->id;
}

WfView *
wf_view_new (WfDocument *document, WfPictures *pictures)
{
  WfView *self = g_object_new (WF_TYPE_VIEW, NULL);

  self->document = g_object_ref (document);
  self->venue = wf_document_get_venue (document);
  self->pictures = g_object_ref (pictures);
  self->floor = find_ground_floor (self->venue);
  wf_view_fit (self);
  g_signal_connect_object (pictures, "loaded", G_CALLBACK (picture_loaded_cb), self, G_CONNECT_SWAPPED);
  return self;
}
