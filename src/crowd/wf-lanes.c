#include "crowd/wf-lanes.h"

#include <string.h>

#include "crowd/wf-cells.h"

#define MAX_WIDTH_M 30.0
#define PASSING_GAP_M 0.5 /* Between the centres of two people who pass each other. */
#define OPPOSITE_COSINE (-0.8)
#define LINING_UP_M 0.6
#define SAME_LINE_M 0.01
#define NOTHING_M 1e-6

/* How quickly lanes narrow and widen, in metres sideways for each metre along. */
#define NARROWING 1.0
#define WIDENING 0.4

/* Lanes begin to bend this many half widths before a corner. */
#define BEND_SPAN 1.5
#define MIN_BEND_M 0.5

/* How far from the centre of each gate its lanes may go, to either side. */
typedef struct {
  double *left, *right;
} Room;

static double
get_half_width (const WfGate *gate)
{
  return MAX (0, MIN (gate->width_m, MAX_WIDTH_M) / 2 - WF_WALL_GAP_M);
}

static void
taper (const WfGate *gates, guint n_gates, double *room)
{
  for (guint i = 1; i < n_gates; i++) {
    if (gates[i - 1].speed > 0)
      room[i] = MIN (room[i], room[i - 1] + WIDENING * (gates[i].metres - gates[i - 1].metres));
  }
  for (guint i = n_gates - 1; i > 0; i--) {
    if (gates[i - 1].speed > 0)
      room[i - 1] = MIN (room[i - 1], room[i] + NARROWING * (gates[i].metres - gates[i - 1].metres));
  }
}

/* Walkers line up for a narrowing, and stay in line until they are clear of it, however short it is. */
static void
deepen_narrowings (const WfGate *gates, guint n_gates, double *room)
{
  for (guint i = 0; i + 1 < n_gates; i++) {
    const WfGate *before = &gates[i], *after = &gates[i + 1];

    for (guint j = i + 1; after->width_m > before->width_m && j < n_gates && gates[j - 1].speed > 0 &&
                          gates[j].metres - before->metres <= LINING_UP_M;
         j++)
      room[j] = MIN (room[j], get_half_width (before));
    for (guint j = i + 1; before->width_m > after->width_m && j > 0 && gates[j - 1].speed > 0 &&
                          after->metres - gates[j - 1].metres <= LINING_UP_M;
         j--)
      room[j - 1] = MIN (room[j - 1], get_half_width (after));
  }
}

static WfPoint
get_centre_at (const WfGate *first, const WfGate *last, double metres)
{
  if (metres <= first->metres)
    return first->centre;
  if (metres >= last->metres)
    return last->centre;
  while (last - first > 1) {
    const WfGate *middle = first + (last - first) / 2;

    if (middle->metres <= metres)
      first = middle;
    else
      last = middle;
  }
  return wf_point_lerp (first->centre, last->centre,
                        (metres - first->metres) / (last->metres - first->metres));
}

/* Turns each gate square to the chord of the route around it. The gates are walked without a break. */
static void
turn_gates (WfGate *first, const WfGate *last, const double *half_widths)
{
  for (WfGate *gate = first; gate <= last; gate++) {
    const double to_end_m = MIN (gate->metres - first->metres, last->metres - gate->metres);
    const double bend_m = MAX (MIN_BEND_M, BEND_SPAN * half_widths[gate - first]);
    const double span_m = to_end_m > 0 ? MIN (bend_m, to_end_m) : MIN_BEND_M;
    const WfPoint behind = get_centre_at (first, last, gate->metres - span_m);
    const WfPoint ahead = get_centre_at (first, last, gate->metres + span_m);
    const double chord_m = wf_point_distance (behind, ahead);

    if (chord_m > NOTHING_M)
      gate->across = (WfPoint){ (behind.y - ahead.y) / chord_m, (ahead.x - behind.x) / chord_m };
    else if (gate > first) /* The route turns right back, so those who keep right swing round to the left. */
      gate->across = gate->metres > gate[-1].metres ? wf_gate_get_heading (gate - 1) : gate[-1].across;
  }
}

/* A lane too far inside a bend would run backwards. */
static void
trim_bends (const WfGate *gates, guint n_gates, Room room)
{
  for (guint i = 0; i + 1 < n_gates; i++) {
    const WfPoint piece = wf_point_subtract (gates[i + 1].centre, gates[i].centre);
    const double turn = wf_point_dot (wf_point_subtract (gates[i + 1].across, gates[i].across), piece);
    double *inside = turn < 0 ? room.right : room.left;

    if (gates[i].speed == 0 || turn == 0)
      continue;

    const double radius_m = wf_point_dot (piece, piece) / fabs (turn);

    inside[i] = MIN (inside[i], radius_m);
    inside[i + 1] = MIN (inside[i + 1], radius_m);
  }
}

/* The direction to the next gate, or 0,0 if that is not walked to. */
static WfPoint
get_direction (const WfGate *gate)
{
  return gate->speed > 0 ? wf_point_direction (gate->centre, gate[1].centre) : (WfPoint){ 0, 0 };
}

/* The offset, to the right of the line after @gate, of the nearest of @others that runs in the opposite
 * direction; INFINITY if none is near enough to matter. */
static double
find_oncoming (const WfGate *gates, const WfGate *gate, const guint *others, guint n_others, double spacing_m)
{
  const WfPoint direction = get_direction (gate);
  const WfPoint middle = wf_point_lerp (gate->centre, gate[1].centre, 0.5);
  double nearest_m = INFINITY, aside_m = INFINITY;

  for (guint i = 0; i < n_others; i++) {
    const WfGate *other = &gates[others[i]];

    if (wf_point_dot (direction, get_direction (other)) > OPPOSITE_COSINE)
      continue;

    const WfPoint at = wf_segment_nearest (other->centre, other[1].centre, middle);
    const WfPoint apart = wf_point_subtract (at, middle);
    const double distance_m = wf_point_distance (at, middle);

    if (distance_m < nearest_m && fabs (wf_point_dot (direction, apart)) <= MAX (spacing_m, distance_m) / 2 &&
        distance_m < get_half_width (gate) + get_half_width (other) + PASSING_GAP_M) {
      nearest_m = distance_m;
      aside_m = wf_point_cross (direction, apart);
    }
  }
  return aside_m;
}

/* Two parts of the route that run in opposite directions share the space between them equally. If they are on
 * the same line, both keep right. */
static void
share_with_oncoming (const WfGate *gates, guint n_gates, double spacing_m, Room room)
{
  double range_m = 0, next_m = 0;

  for (guint i = 0; i < n_gates; i++) {
    range_m = MAX (range_m, 2 * get_half_width (&gates[i]) + PASSING_GAP_M + 2 * spacing_m);
    room.left[i] = room.right[i] = INFINITY;
  }

  g_autoptr (WfCells) cells = wf_cells_new (n_gates, range_m);
  g_autofree guint *found = g_new (guint, n_gates);

  /* Only a few pieces for each metre are indexed, however finely the route is drawn. */
  for (guint i = 0; i < n_gates; i++) {
    if (gates[i].speed > 0 && gates[i + 1].metres > next_m) {
      wf_cells_add (cells, gates[i].plane, gates[i].centre, i);
      next_m = gates[i + 1].metres + spacing_m / 4;
    }
  }
  for (guint i = 0; i < n_gates; i++) {
    if (gates[i].speed == 0)
      continue;

    const guint n_found =
        wf_cells_find (cells, gates[i].plane, wf_box_around (gates[i].centre, range_m), found);
    const double aside_m = find_oncoming (gates, &gates[i], found, n_found, spacing_m);
    double *side = aside_m > SAME_LINE_M ? room.right : room.left;

    for (guint end = i; end <= i + 1; end++)
      side[end] = MIN (side[end], (fabs (aside_m) - PASSING_GAP_M) / 2);
  }
}

void
wf_lanes_lay_out (WfGate *gates, guint n_gates, double spacing_m)
{
  g_autofree double *numbers = g_new0 (double, 4 * (gsize) n_gates);
  const Room walls = { numbers, numbers + n_gates };
  const Room share = { walls.right + n_gates, walls.right + 2 * (gsize) n_gates };

  for (guint i = 0; i < n_gates; i++)
    walls.left[i] = get_half_width (&gates[i]);
  deepen_narrowings (gates, n_gates, walls.left);
  taper (gates, n_gates, walls.left);
  memcpy (walls.right, walls.left, n_gates * sizeof (double));
  for (guint first = 0, last = 0; last < n_gates; last++) {
    if (gates[last].speed == 0) {
      turn_gates (&gates[first], &gates[last], &walls.left[first]);
      first = last + 1;
    }
  }
  trim_bends (gates, n_gates, walls);
  share_with_oncoming (gates, n_gates, spacing_m, share);
  for (guint i = 0; i < 4; i++)
    taper (gates, n_gates, numbers + i * (gsize) n_gates);

  /* Room to pass takes priority over walls: on a link too narrow for two, both overhang it. */
  for (guint i = 0; i < n_gates; i++) {
    double least = -share.left[i], most = share.right[i];

    if (least > most)
      least = most = (least + most) / 2;
    gates[i].left_m = CLAMP (-walls.left[i], least, most);
    gates[i].right_m = CLAMP (walls.right[i], least, most);
  }
}
