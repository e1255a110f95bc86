#include "crowd/wf-course.h"

#include "base/wf-array.h"
#include "crowd/wf-lanes.h"
#include "venue/model/wf-floor.h"

#define GATE_SPACING_M 0.5
#define STRETCH_M 1.0

/* On a very long route, gates and stretches grow farther apart instead of more numerous. */
#define MAX_GATES 100000
#define MAX_STRETCHES 4000

/* A link whose `seconds` or `length` implies a speed outside this range, in metres a second, is not walked as
 * it is drawn. */
#define MIN_SPEED 0.01
#define MAX_SPEED 50.0

/* How one link of the route is covered. */
typedef struct {
  gboolean on_floor;
  double metres;
  double speed; /* 0 if walkers are carried. */
} Passage;

static const WfWaypoint *
get_waypoint (const WfCourse *self, guint index)
{
  return &g_array_index (self->waypoints, WfWaypoint, index);
}

static const WfFloor *
get_floor (const WfCourse *self, WfId id)
{
  return wf_venue_get_floor (self->graph->venue, id);
}

/* NULL where a trip goes in at one door of a place and out at another. */
static const WfLink *
get_link (const WfCourse *self, const WfWaypoint *to)
{
  return to->link != WF_NO_ID ? wf_venue_get_link (self->graph->venue, to->link) : NULL;
}

static WfPoint
get_metres (const WfCourse *self, const WfWaypoint *waypoint)
{
  return wf_point_scale (waypoint->at, wf_floor_get_scale (get_floor (self, waypoint->floor)));
}

static gboolean
can_be_walked (double metres, double seconds)
{
  return metres > MIN_SPEED * seconds && metres < MAX_SPEED * seconds;
}

static Passage
get_passage (const WfCourse *self, const WfWaypoint *to)
{
  const WfLink *link = get_link (self, to);
  const double seconds = to->seconds - to[-1].seconds;
  const double metres = to->metres - to[-1].metres;

  if (link == NULL || link->kind == WF_KIND_LIFT)
    return (Passage){ FALSE, 0, 0 };
  if (to->floor == to[-1].floor) {
    const double drawn_m = wf_point_distance (get_metres (self, to - 1), get_metres (self, to));

    if (drawn_m == 0 && seconds == 0)
      return (Passage){ TRUE, 0,
                        wf_venue_get_header (self->graph->venue)->speeds.metres_per_second[link->kind] };
    if (can_be_walked (drawn_m, seconds))
      return (Passage){ TRUE, drawn_m, drawn_m / seconds };
  }
  return can_be_walked (metres, seconds) ? (Passage){ FALSE, metres, metres / seconds }
                                         : (Passage){ FALSE, 0, 0 };
}

/* The width of each link, indexed by the waypoint that it leads to. Links across an area have no width, so
 * they get one that does not make them the bottleneck. */
static double *
list_widths (const WfCourse *self)
{
  const guint n = self->waypoints->len;
  double *widths = g_new0 (double, n);
  double before = INFINITY;
  guint first_unknown = 1;

  for (guint i = 1; i <= n; i++) {
    const WfLink *link = i < n ? get_link (self, get_waypoint (self, i)) : NULL;

    if (i < n && (link == NULL || wf_area_expansion_made (self->graph->expansion, WF_ITEM_LINK, link->id)))
      continue;

    const double after = link != NULL ? link->width_m : INFINITY;
    const double narrower = MIN (before, after);

    for (; first_unknown < i; first_unknown++)
      widths[first_unknown] = MAX (isinf (narrower) ? 0 : narrower, wf_default_link.width_m);
    if (link != NULL)
      widths[first_unknown++] = before = after;
  }
  widths[0] = n > 1 ? widths[1] : wf_default_link.width_m;
  return widths;
}

/* Adds a gate that walkers are carried to. */
static void
add_landing (WfCourse *self, int plane, WfPoint centre, double seconds, guint waypoint)
{
  WfGate gate = WF_ARRAY_LAST (WfGate, self->gates);

  gate.plane = plane;
  gate.centre = centre;
  gate.seconds = seconds;
  gate.waypoint = waypoint;
  g_array_append_val (self->gates, gate);
}

static void
add_walk (WfCourse *self, Passage passage, WfPoint end, double end_seconds)
{
  const WfGate start = WF_ARRAY_LAST (WfGate, self->gates);
  const guint n_pieces = (guint) MAX (1, ceil (passage.metres / self->spacing_m));

  for (guint i = 1; i <= n_pieces; i++) {
    const double share = (double) i / n_pieces;
    WfGate gate = start;

    gate.centre = i < n_pieces ? wf_point_lerp (start.centre, end, share) : end;
    gate.metres += passage.metres * share;
    gate.seconds = i < n_pieces ? start.seconds + (end_seconds - start.seconds) * share : end_seconds;
    WF_ARRAY_LAST (WfGate, self->gates).speed = passage.speed;
    g_array_append_val (self->gates, gate);
  }
}

static void
add_link (WfCourse *self, guint waypoint, double width_m)
{
  const WfWaypoint *to = get_waypoint (self, waypoint);
  const Passage passage = get_passage (self, to);
  const guint first = self->gates->len - 1;

  if (passage.on_floor) {
    add_walk (self, passage, get_metres (self, to), to->seconds);
    WF_ARRAY_LAST (WfGate, self->gates).waypoint = waypoint;
  } else {
    if (passage.speed > 0) {
      add_landing (self, -(int) waypoint, (WfPoint){ 0, 0 }, to[-1].seconds, waypoint - 1);
      add_walk (self, passage, (WfPoint){ passage.metres, 0 }, to->seconds);
    }
    add_landing (self, to->floor, get_metres (self, to), to->seconds, waypoint);
  }
  for (guint i = first; i < self->gates->len; i++) {
    WfGate *gate = &g_array_index (self->gates, WfGate, i);

    gate->width_m = i == first ? MIN (gate->width_m, width_m) : width_m;
  }
}

/* Time lost off the floors is counted where walkers left them. */
static void
mark_stretches (WfCourse *self)
{
  const double length_m = MAX (STRETCH_M, WF_ARRAY_LAST (WfGate, self->gates).metres / MAX_STRETCHES);
  double next_m = 0;

  for (guint i = 0; i < self->gates->len; i++) {
    WfGate *gate = &g_array_index (self->gates, WfGate, i);

    if (gate->plane >= 0 && (i == 0 || gate[-1].speed == 0 || gate->metres >= next_m)) {
      g_array_append_val (self->stretches, i);
      next_m = gate->metres + length_m - GATE_SPACING_M / 2;
    }
    gate->stretch = self->stretches->len - 1;
  }
}

WfCourse *
wf_course_new (const WfTrip *trip, gboolean has_lanes)
{
  WfCourse *self = g_atomic_rc_box_new0 (WfCourse);
  double metres = 0;

  self->graph = wf_graph_ref (trip->graph);
  self->waypoints = g_array_copy (trip->route->waypoints);
  self->gates = WF_ARRAY_NEW (WfGate);
  self->stretches = WF_ARRAY_NEW (guint);
  for (guint i = 1; i < self->waypoints->len; i++)
    metres += get_passage (self, get_waypoint (self, i)).metres;
  self->spacing_m = MAX (GATE_SPACING_M, metres / MAX_GATES);

  g_autofree double *widths = list_widths (self);
  const WfWaypoint *start = get_waypoint (self, 0);
  const WfGate first = { start->floor, get_metres (self, start), { 0, 1 }, .width_m = widths[0] };

  g_array_append_val (self->gates, first);
  for (guint i = 1; i < self->waypoints->len; i++)
    add_link (self, i, widths[i]);
  mark_stretches (self);
  if (has_lanes)
    wf_lanes_lay_out (WF_ARRAY_DATA (WfGate, self->gates), self->gates->len, self->spacing_m);
  return self;
}

WfCourse *
wf_course_ref (WfCourse *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  WfCourse *self = data;

  wf_graph_unref (self->graph);
  g_array_unref (self->waypoints);
  g_array_unref (self->gates);
  g_array_unref (self->stretches);
}

void
wf_course_unref (WfCourse *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

WfPoint
wf_course_to_units (const WfCourse *self, WfId floor, WfPoint metres)
{
  return wf_point_scale (metres, 1 / wf_floor_get_scale (get_floor (self, floor)));
}

WfPoint
wf_course_locate_rider (const WfCourse *self, guint waypoint, double seconds, WfId *floor)
{
  const WfWaypoint *from = get_waypoint (self, waypoint);
  const WfWaypoint *to = from + 1;
  const WfLink *link = get_link (self, to);
  const gboolean waits = link != NULL && link->kind == WF_KIND_LIFT && isnan (link->seconds);
  const double start_s =
      from->seconds + (waits ? wf_venue_get_header (self->graph->venue)->speeds.lift_wait_s : 0);
  const double share = seconds >= to->seconds ? 1
                       : seconds <= start_s   ? 0
                                              : (seconds - start_s) / (to->seconds - start_s);

  *floor = share < 0.5 ? from->floor : to->floor;

  const WfFloor *shown = get_floor (self, *floor);

  return wf_point_lerp (wf_floor_carry (get_floor (self, from->floor), shown, from->at),
                        wf_floor_carry (get_floor (self, to->floor), shown, to->at), share);
}
