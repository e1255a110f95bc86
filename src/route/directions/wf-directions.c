#include "route/directions/wf-directions.h"

#include "base/wf-array.h"
#include "route/directions/wf-nearby-place.h"
#include "route/directions/wf-passed-places.h"
#include "route/directions/wf-sentence.h"
#include "venue/model/wf-floor.h"

/* Hop i leads from waypoint i to the next. */
typedef struct {
  const WfGraph *graph;
  const WfRoute *route;
  const WfStop *from, *to;
  WfUnits units;
  guint n_hops;
  GArray *steps;
  GString *text;            /* Of the step being written. */
  const char *nearby_place; /* The one at the latest turn. */
  GHashTable *named;        /* The names of the places that have been mentioned, and of both ends. */
} Writer;

/* A turn, and where on the route it is made. */
typedef struct {
  WfTurn turn;
  guint at;
  guint out; /* The hop that leaves the turn, skipping a jog. */
} Cue;

const char *
wf_action_get_name (WfAction action)
{
  static const char *const names[] = {
    [WF_ACTION_DEPART] = "depart",
    [WF_ACTION_STRAIGHT] = "straight",
    [WF_ACTION_SLIGHT_LEFT] = "slight-left",
    [WF_ACTION_LEFT] = "left",
    [WF_ACTION_SHARP_LEFT] = "sharp-left",
    [WF_ACTION_SLIGHT_RIGHT] = "slight-right",
    [WF_ACTION_RIGHT] = "right",
    [WF_ACTION_SHARP_RIGHT] = "sharp-right",
    [WF_ACTION_TURN_BACK] = "turn-back",
    [WF_ACTION_LIFT] = "lift",
    [WF_ACTION_STAIRS] = "stairs",
    [WF_ACTION_ESCALATOR] = "escalator",
    [WF_ACTION_RAMP] = "ramp",
    [WF_ACTION_TRAVELATOR] = "travelator",
    [WF_ACTION_CROSS] = "cross",
    [WF_ACTION_ARRIVE] = "arrive",
  };

  return names[action];
}

WfAction
wf_turn_get_action (WfTurn turn)
{
  const gboolean left = turn.side == WF_SIDE_LEFT;

  switch (turn.shape) {
  case WF_TURN_FORK:
  case WF_TURN_SLIGHT:
    return left ? WF_ACTION_SLIGHT_LEFT : WF_ACTION_SLIGHT_RIGHT;
  case WF_TURN_SQUARE:
  case WF_TURN_CORNER:
    return left ? WF_ACTION_LEFT : WF_ACTION_RIGHT;
  case WF_TURN_SHARP:
    return left ? WF_ACTION_SHARP_LEFT : WF_ACTION_SHARP_RIGHT;
  case WF_TURN_BACK:
    return WF_ACTION_TURN_BACK;
  case WF_TURN_NONE:
  case WF_TURN_STRAIGHT:
    break;
  }
  return WF_ACTION_STRAIGHT;
}

WfAction
wf_kind_get_action (WfKind kind)
{
  static const WfAction actions[WF_N_KINDS] = {
    [WF_KIND_WALK] = WF_ACTION_CROSS,
    [WF_KIND_RAMP] = WF_ACTION_RAMP,
    [WF_KIND_TRAVELATOR] = WF_ACTION_TRAVELATOR,
    [WF_KIND_LIFT] = WF_ACTION_LIFT,
    [WF_KIND_STAIRS] = WF_ACTION_STAIRS,
    [WF_KIND_ESCALATOR] = WF_ACTION_ESCALATOR,
  };

  return actions[kind];
}

static const WfWaypoint *
get_waypoint (const Writer *self, guint index)
{
  return wf_route_get_waypoint (self->route, index);
}

static const WfLink *
get_link (const Writer *self, guint hop)
{
  return wf_venue_get_link (self->graph->venue, get_waypoint (self, hop + 1)->link);
}

static const WfFloor *
get_floor (const Writer *self, guint waypoint)
{
  return wf_venue_get_floor (self->graph->venue, get_waypoint (self, waypoint)->floor);
}

static WfSlope
get_slope (const Writer *self, guint from, guint to)
{
  return wf_slope_between (get_floor (self, from), get_floor (self, to));
}

/* Whether the hop exists, stays on one floor and is not a lift, so that it has a heading. */
static gboolean
is_level (const Writer *self, guint hop)
{
  return hop < self->n_hops && get_slope (self, hop, hop + 1) == WF_SLOPE_NONE &&
         get_link (self, hop)->kind != WF_KIND_LIFT;
}

static gboolean
is_walk (const Writer *self, guint hop)
{
  return is_level (self, hop) && get_link (self, hop)->kind == WF_KIND_WALK;
}

/* For these two, the waypoint must be at a node. */
static WfSpan
get_ray_out (const Writer *self, guint at)
{
  return wf_ray_new (self->graph, get_waypoint (self, at)->node, get_waypoint (self, at + 1)->link);
}

static WfSpan
get_ray_back (const Writer *self, guint at)
{
  return wf_ray_new (self->graph, get_waypoint (self, at)->node, get_waypoint (self, at)->link);
}

static Cue
judge_waypoint (const Writer *self, guint at)
{
  Cue cue = { .at = at, .out = at };

  if (at == 0 || !is_level (self, at - 1) || !is_level (self, at))
    return cue;
  if (is_walk (self, at) && is_walk (self, at + 1) && wf_ray_is_jog (self->graph, get_ray_out (self, at)))
    cue.out++;
  cue.turn = wf_turn_judge (self->graph, get_ray_back (self, at), get_ray_out (self, cue.out));
  return cue;
}

/* The first turn after @hop, or else where its walk or level ride ends. */
static Cue
find_next_cue (const Writer *self, guint hop)
{
  for (guint at = hop + 1;;) {
    const Cue cue = judge_waypoint (self, at);

    if (cue.turn.shape != WF_TURN_NONE || !is_level (self, at) ||
        get_link (self, at)->kind != get_link (self, hop)->kind)
      return cue;
    at = cue.out + 1;
  }
}

static gboolean
is_stop (const WfStop *stop, const WfPlace *place)
{
  return stop->type == WF_STOP_PLACE && stop->id == place->id;
}

/* NULL for a bare point or node, whose coordinates or id would mean nothing to a walker. */
static char *
name_stop (const Writer *self, const WfStop *stop)
{
  const WfVenue *venue = self->graph->venue;

  if (stop->type != WF_STOP_NODE)
    return stop->type == WF_STOP_SPOT ? NULL : wf_stop_describe (stop, venue);
  /* After a ride, do not say "Arrive at the lift". */
  if (stop == self->to && self->n_hops > 0 && !is_walk (self, self->n_hops - 1))
    return NULL;
  WF_FOREACH_LINK_AT (link, venue, stop->id) {
    if (link->kind != WF_KIND_WALK && wf_request_admits_tags (self->graph->request, venue, link->tags))
      return g_strdup (wf_name_ride (link->kind, link->name));
  }
  return NULL;
}

static const WfPlace *
find_nearby_place (const Writer *self, guint at)
{
  const WfPlace *place = wf_nearby_place_find (self->graph, get_waypoint (self, at)->node);

  return place == NULL || is_stop (self->from, place) || is_stop (self->to, place) ? NULL : place;
}

static const char *
note_name (const Writer *self, const char *name)
{
  if (name != NULL)
    g_hash_table_add (self->named, (gpointer) name);
  return name;
}

static const char *
name_nearby_place (const Writer *self, guint at)
{
  const WfPlace *place = find_nearby_place (self, at);

  return place != NULL ? note_name (self, wf_place_get_label (place)) : NULL;
}

/* A nearby place is not mentioned for two turns in a row, which would make them sound like one. */
static void
say_turn (Writer *self, Cue cue)
{
  const char *nearby_place = name_nearby_place (self, cue.at);

  wf_say_turn (self->text, cue.turn, g_strcmp0 (nearby_place, self->nearby_place) != 0 ? nearby_place : NULL);
  self->nearby_place = nearby_place;
}

static void
add_step (Writer *self, WfAction action, guint last)
{
  const guint first = self->steps->len > 0 ? WF_ARRAY_LAST (WfStep, self->steps).last : 0;
  const WfWaypoint *from = get_waypoint (self, first);
  const WfWaypoint *to = get_waypoint (self, last);
  const WfStep step = {
    action,
    g_strdup (self->text->str),
    to->metres - from->metres,
    to->seconds - from->seconds,
    from->floor,
    first,
    last,
  };

  g_array_append_val (self->steps, step);
  g_string_truncate (self->text, 0);
}

static gboolean
crosses_area (const Writer *self, guint hop)
{
  return wf_area_expansion_made (self->graph->expansion, WF_ITEM_LINK, get_link (self, hop)->id);
}

/* An area is crossed and not followed, so only say_distance() names it. */
static const char *
name_path (const Writer *self, guint hop)
{
  return crosses_area (self, hop) ? NULL : get_link (self, hop)->name;
}

/* Whether the walk from @first to @last ends in an area that the one before it was not in. */
static gboolean
enters_area (const Writer *self, guint first, guint last)
{
  return last > first && crosses_area (self, last - 1) &&
         (first == 0 || !crosses_area (self, first - 1) ||
          g_strcmp0 (get_link (self, first - 1)->name, get_link (self, last - 1)->name) != 0);
}

static void
say_distance (Writer *self, guint first, guint last)
{
  const double metres = get_waypoint (self, last)->metres - get_waypoint (self, first)->metres;
  g_autofree char *length = wf_floor_is_calibrated (get_floor (self, first)) && metres >= WF_LEAST_TOLD_M
                                ? wf_rough_length_to_text (metres, self->units)
                                : NULL;
  const char *ride_ahead = last < self->n_hops && is_walk (self, last - 1)
                               ? wf_name_ride (get_link (self, last)->kind, NULL)
                               : NULL;

  if (enters_area (self, first, last) && (ride_ahead == NULL || get_link (self, last - 1)->name != NULL))
    wf_say_cross_area (self->text, get_link (self, last - 1)->name, length, ride_ahead);
  else if (ride_ahead != NULL)
    wf_say_walk_to (self->text, length, ride_ahead);
  else if (length != NULL || self->text->len == 0)
    wf_say_walk (self->text, length);
}

/* Whether the route from @first to @last is a plain walk past no junction. */
static gboolean
is_one_corridor (const Writer *self, guint first, guint last)
{
  for (guint hop = first; hop < last; hop++) {
    if (!is_walk (self, hop) ||
        (hop > first && wf_venue_get_degree (self->graph->venue, get_waypoint (self, hop)->node) != 2))
      return FALSE;
  }
  return TRUE;
}

/* Whether all that follows the turn is the few steps to the destination's door. */
static gboolean
is_at_door (const Writer *self, Cue cue)
{
  return wf_turn_is_simple (cue.turn) && wf_ray_is_spur (self->graph, get_ray_out (self, cue.out)) &&
         is_one_corridor (self, cue.out, self->n_hops);
}

/* Whether the turn is made on stepping out of the door or off the ride at @first. */
static gboolean
is_on_doorstep (const Writer *self, guint first, Cue cue)
{
  return wf_turn_is_simple (cue.turn) && is_walk (self, cue.out) && is_one_corridor (self, first, cue.at) &&
         wf_ray_is_spur (self->graph, get_ray_back (self, cue.at));
}

/* Completes the current step with the walk from @cue to the next cue, and returns that one. */
static Cue
finish_walk (Writer *self, WfAction action, Cue cue)
{
  const Cue next = find_next_cue (self, cue.out);

  say_distance (self, cue.at, next.at);

  /* The place at the next turn is kept for that. */
  if (next.turn.shape != WF_TURN_NONE && !is_at_door (self, next))
    name_nearby_place (self, next.at);
  wf_passed_places_say (self->text, self->graph, self->route, cue.at, next.at, self->named);
  add_step (self, action, is_at_door (self, next) ? self->n_hops : next.at);
  return next;
}

/* The side of the route's first or last hop that the stop lies on, for someone walking towards it. */
static WfSide
get_side_of_stop (const Writer *self, const WfStop *stop, guint at)
{
  const WfPlace *place =
      stop->type == WF_STOP_PLACE ? wf_venue_get_place (self->graph->venue, stop->id) : NULL;

  if (place == NULL || place->floor != get_waypoint (self, at)->floor ||
      !is_level (self, at > 0 ? at - 1 : 0))
    return WF_SIDE_NONE;
  return wf_ray_get_side (self->graph, at > 0 ? get_ray_back (self, at) : get_ray_out (self, at), place->at);
}

static const char *
name_first_nearby_place (const Writer *self, guint first, guint last)
{
  const WfPlace *at_start = find_nearby_place (self, first);
  const WfPoint start = get_waypoint (self, first)->at;

  for (guint at = first + 1; at <= last; at++) {
    const WfPlace *place = find_nearby_place (self, at);

    if (place != NULL && place != at_start &&
        wf_point_distance (place->at, get_waypoint (self, at)->at) < wf_point_distance (place->at, start))
      return note_name (self, wf_place_get_label (place));
  }
  return NULL;
}

static Cue
depart (Writer *self)
{
  g_autofree char *name = name_stop (self, self->from);
  const Cue start = { 0 };

  if (!is_walk (self, 0)) {
    wf_say_start (self->text, name, NULL, NULL);
    add_step (self, WF_ACTION_DEPART, 0);
    return start;
  }

  const Cue first = find_next_cue (self, 0);
  const WfSide side =
      wf_side_on_leaving (self->graph, get_waypoint (self, 0)->node, get_side_of_stop (self, self->from, 0));

  if (self->from->type == WF_STOP_PLACE && is_on_doorstep (self, 0, first)) {
    wf_say_leave (self->text, name, first.turn.side, name_path (self, first.out));
    return finish_walk (self, WF_ACTION_DEPART, first);
  }
  if (side != WF_SIDE_NONE)
    wf_say_leave (self->text, name, side, name_path (self, 0));
  else
    wf_say_start (self->text, name, name_path (self, 0), name_first_nearby_place (self, 0, first.at));
  return finish_walk (self, WF_ACTION_DEPART, start);
}

/* Whether the walk between the two is too short to be a step. */
static gboolean
follows_at_once (const Writer *self, Cue cue, Cue next)
{
  const double scale = wf_floor_guess_scale (self->graph->venue, get_waypoint (self, cue.at)->floor);
  double metres = 0;

  for (guint hop = cue.at; hop < next.at; hop++)
    metres += wf_point_distance (get_waypoint (self, hop)->at, get_waypoint (self, hop + 1)->at) * scale;
  return metres < WF_QUICK_TURN_M && wf_turn_can_follow (next.turn) && is_walk (self, cue.out) &&
         is_walk (self, next.out) && !crosses_area (self, cue.out) && !is_at_door (self, next);
}

static Cue
turn_and_walk (Writer *self, Cue cue)
{
  const Cue next = find_next_cue (self, cue.out);
  const gboolean merges = follows_at_once (self, cue, next);

  say_turn (self, cue);
  if (merges)
    wf_say_next_turn (self->text, next.turn);
  return finish_walk (self, wf_turn_get_action (cue.turn), merges ? next : cue);
}

static Cue
step_off (Writer *self, Cue cue)
{
  const Cue first = find_next_cue (self, cue.at);
  const char *ridden = wf_name_ride (get_link (self, cue.at - 1)->kind, NULL);

  if (is_on_doorstep (self, cue.at, first)) {
    const WfTurn turn = wf_turn_to_side (first.turn.side, name_path (self, first.out));

    if (ridden != NULL)
      wf_say_leave (self->text, ridden, turn.side, turn.link_name);
    else
      wf_say_turn (self->text, turn, NULL);
    return finish_walk (self, wf_turn_get_action (turn), first);
  }

  const char *link_name = name_path (self, cue.at);
  const char *towards = name_first_nearby_place (self, cue.at, first.at);

  if (ridden != NULL)
    wf_say_leave_towards (self->text, ridden, link_name, towards);
  else if (link_name != NULL || towards != NULL)
    wf_say_head (self->text, link_name, towards);
  return finish_walk (self, WF_ACTION_STRAIGHT, cue);
}

/* The waypoint where a change of floor ends, with any further flights that carry it on. */
static guint
find_end_of_climb (const Writer *self, guint first)
{
  const WfKind kind = get_link (self, first)->kind;
  const WfSlope slope = get_slope (self, first, first + 1);
  const gboolean has_landings = wf_climb_has_landings (kind, slope);
  guint last = first + 1;
  double landing = 0;

  for (guint hop = last; hop < self->n_hops && landing <= WF_LANDING_M; hop++) {
    const WfWaypoint *from = get_waypoint (self, hop);

    if (get_link (self, hop)->kind == kind && get_slope (self, hop, hop + 1) == slope &&
        slope != WF_SLOPE_ACROSS) {
      last = hop + 1;
      landing = 0;
    } else if (has_landings &&
               (is_walk (self, hop) || (is_level (self, hop) && get_link (self, hop)->kind == kind))) {
      landing +=
          wf_point_distance (from[0].at, from[1].at) * wf_floor_guess_scale (self->graph->venue, from->floor);
    } else {
      break;
    }
  }
  return last;
}

static Cue
ride (Writer *self, Cue cue)
{
  const WfLink *link = get_link (self, cue.at);
  const WfSlope slope = get_slope (self, cue.at, cue.at + 1);

  if (is_level (self, cue.at)) {
    cue.turn = wf_turn_before_boarding (cue.turn);
    if (cue.turn.shape != WF_TURN_NONE)
      say_turn (self, cue);
    wf_say_ride (self->text, link->kind, slope, link->name, NULL);
    return finish_walk (self, wf_kind_get_action (link->kind), cue);
  }

  const guint last = find_end_of_climb (self, cue.at);
  g_autofree char *floor =
      wf_sentence_name_floor (self->graph->venue, get_floor (self, last)->id, get_floor (self, cue.at)->id);

  wf_say_ride (self->text, link->kind, slope, link->name, floor);
  add_step (self, wf_kind_get_action (link->kind), last);
  return (Cue){ .at = last, .out = last };
}

/* Writes the step that begins at @cue, and returns the next. A turn in mid-ride is told like any other. */
static Cue
write_step (Writer *self, Cue cue)
{
  if (cue.turn.shape == WF_TURN_NONE)
    return is_walk (self, cue.at) ? step_off (self, cue) : ride (self, cue);
  if (is_walk (self, cue.at) || get_link (self, cue.at)->kind == get_link (self, cue.at - 1)->kind)
    return turn_and_walk (self, cue);
  return ride (self, cue);
}

static void
step_clear (gpointer data)
{
  g_free (((WfStep *) data)->text);
}

GArray *
wf_steps_new (void)
{
  GArray *steps = WF_ARRAY_NEW (WfStep);

  g_array_set_clear_func (steps, step_clear);
  return steps;
}

/* Two different places that share a door still get directions. */
static gboolean
is_already_there (const Writer *self)
{
  const WfStop *from = self->from, *to = self->to;

  if (from->type == WF_STOP_SPOT && to->type == WF_STOP_SPOT && from->id == to->id &&
      wf_point_equal (from->at, to->at))
    return TRUE;
  return self->n_hops == 0 &&
         (from->type != WF_STOP_PLACE || to->type != WF_STOP_PLACE || from->id == to->id);
}

static void
write_up_to_arrival (Writer *self, const char *destination)
{
  Cue cue = depart (self);

  while (WF_ARRAY_LAST (WfStep, self->steps).last < self->n_hops)
    cue = write_step (self, cue);
  wf_say_arrive (self->text, destination,
                 cue.at < self->n_hops ? cue.turn.side : get_side_of_stop (self, self->to, cue.at));
}

GArray *
wf_directions_new (const WfGraph *graph, const WfRoute *route, const WfStop *from, const WfStop *to,
                   WfUnits units)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GHashTable) named = g_hash_table_new (g_str_hash, g_str_equal);
  Writer self = {
    graph, route, from, to, units, route->waypoints->len - 1, wf_steps_new (), text, NULL, named
  };
  g_autofree char *destination = name_stop (&self, to);

  for (int i = 0; i < 2; i++) {
    const WfStop *stop = i == 0 ? from : to;

    if (stop->type == WF_STOP_PLACE)
      note_name (&self, wf_place_get_label (wf_venue_get_place (graph->venue, stop->id)));
  }
  if (is_already_there (&self))
    wf_say_already_there (text, destination);
  else
    write_up_to_arrival (&self, destination);
  add_step (&self, WF_ACTION_ARRIVE, self.n_hops);
  return self.steps;
}
