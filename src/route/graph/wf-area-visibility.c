#include "route/graph/wf-area-visibility.h"

#include "base/wf-array.h"
#include "base/wf-number.h"

#define TOUCHING 1e-6

/* Positions are rounded to 0.01, so a hole drawn against a slanting wall leaves a crack. No path may go
 * through one this narrow. */
#define WIDEST_CRACK 0.02

/* The polygon round a corner turns by at most this at each bend. */
#define MAX_TURN (G_PI / 4)

/* The polygon has this many extra bends on each side, for paths from doors in the corner's own walls. */
#define N_SIDE_BENDS 2

/* A corner's clearance is at most this share of the distance to the wall that it faces, so the polygons of
 * two corners never meet. */
#define SHARE_OF_ROOM 0.45

typedef struct {
  WfPoint a, b;
  WfBox box;
} Wall;

typedef struct {
  WfPoint at;
  WfPoint normals[2]; /* Of its walls, into the area. */
  double turn;        /* From the first of those to the second. */
  double radius;
} Corner;

struct WfAreaVisibility {
  const WfArea *area;
  GArray *walls, *corners, *bends;
  GArray *touches; /* Working memory. */
};

static WfPoint
get_normal (WfPoint from, WfPoint to)
{
  return wf_point_scale ((WfPoint){ from.y - to.y, to.x - from.x }, 1 / wf_point_distance (from, to));
}

/* @side is 1 if the area lies clockwise of the ring's direction, or else -1. */
static void
add_ring (WfAreaVisibility *self, WfRing ring, double side)
{
  const guint first = self->walls->len;

  for (gsize i = 0; i < ring.n; i++) {
    const Wall wall = { ring.points[i], ring.points[(i + 1) % ring.n] };

    if (wf_point_distance (wall.a, wall.b) > TOUCHING)
      g_array_append_vals (self->walls, &(Wall){ wall.a, wall.b, wf_box_spanning (wall.a, wall.b) }, 1);
  }
  for (guint i = first, before = self->walls->len - 1; i < self->walls->len; before = i++) {
    const Wall *in = &g_array_index (self->walls, Wall, before);
    const Wall *out = &g_array_index (self->walls, Wall, i);
    const WfPoint normals[] = { wf_point_scale (get_normal (in->a, in->b), side),
                                wf_point_scale (get_normal (out->a, out->b), side) };
    const double sine = wf_point_cross (normals[0], normals[1]);
    const double cosine = wf_point_dot (normals[0], normals[1]);
    const Corner corner = { out->a, { normals[0], normals[1] }, -side * fabs (atan2 (sine, cosine)) };

    if (sine * side < 0 || (sine == 0 && cosine < 0))
      g_array_append_val (self->corners, corner);
  }
}

static double
measure_room (const WfAreaVisibility *self, const Corner *corner)
{
  double room = INFINITY;

  WF_ARRAY_FOREACH (const Wall, wall, self->walls) {
    const WfPoint foot = wf_segment_nearest (wall->a, wall->b, corner->at);
    const WfPoint offset = wf_point_subtract (foot, corner->at);

    if (MAX (wf_point_dot (offset, corner->normals[0]), wf_point_dot (offset, corner->normals[1])) > TOUCHING)
      room = MIN (room, wf_point_distance (foot, corner->at));
  }
  return room;
}

static gboolean
keeps_clear (const WfAreaVisibility *self, WfPoint from, WfPoint to, gboolean excuses_ends)
{
  const WfBox box = wf_box_spanning (from, to);

  WF_ARRAY_FOREACH (const Corner, corner, self->corners) {
    if (corner->radius == 0 || !wf_box_overlaps (box, wf_box_around (corner->at, corner->radius)))
      continue;

    const double at_ends = MIN (wf_point_distance (from, corner->at), wf_point_distance (to, corner->at));

    if (wf_segment_distance (from, to, corner->at) <
        (excuses_ends ? MIN (corner->radius, at_ends) : corner->radius) - TOUCHING)
      return FALSE;
  }
  return TRUE;
}

/* Adds the bend between two sides of the polygon. Their normals are the corner's first normal, turned by
 * @from and by @to radians. */
static void
add_bend (WfAreaVisibility *self, const Corner *corner, double from, double to)
{
  const WfPoint outward = wf_point_rotate (corner->normals[0], (from + to) / 2 / WF_DEGREE);
  const WfBend bend = {
    wf_point_add (corner->at, wf_point_scale (outward, corner->radius / cos ((to - from) / 2))),
    { wf_point_rotate (corner->normals[0], from / WF_DEGREE),
      wf_point_rotate (corner->normals[0], to / WF_DEGREE) },
    corner->at,
  };

  if (wf_area_holds (self->area, bend.at, 0) && keeps_clear (self, bend.at, bend.at, FALSE))
    g_array_append_val (self->bends, bend);
}

static void
add_bends (WfAreaVisibility *self, const Corner *corner)
{
  const int n = (int) ceil (fabs (corner->turn) / MAX_TURN - TOUCHING);
  const double side_turn = copysign (MAX_TURN, corner->turn);

  if (corner->radius == 0) {
    g_array_append_vals (self->bends,
                         &(WfBend){ corner->at, { corner->normals[0], corner->normals[1] }, corner->at }, 1);
    return;
  }
  for (int i = 0; i < n; i++)
    add_bend (self, corner, corner->turn * i / n, corner->turn * (i + 1) / n);
  for (int i = 0; i < N_SIDE_BENDS; i++) {
    add_bend (self, corner, -side_turn * (i + 1), -side_turn * i);
    add_bend (self, corner, corner->turn + side_turn * i, corner->turn + side_turn * (i + 1));
  }
}

WfAreaVisibility *
wf_area_visibility_new (const WfArea *area, double clearance, const WfProgress *progress)
{
  WfAreaVisibility *self = g_new (WfAreaVisibility, 1);

  *self = (WfAreaVisibility){ area, WF_ARRAY_NEW (Wall), WF_ARRAY_NEW (Corner), WF_ARRAY_NEW (WfBend),
                              WF_ARRAY_NEW (double) };
  for (gsize i = 0; i < wf_area_count_rings (area); i++) {
    const WfRing ring = wf_area_get_ring (area, i);

    add_ring (self, ring, (wf_ring_get_signed_size (ring) > 0) == (i == 0) ? 1 : -1);
  }
  for (guint i = 0; clearance > 0 && i < self->corners->len && !wf_progress_cancelled (progress, NULL); i++) {
    Corner *corner = &g_array_index (self->corners, Corner, i);

    corner->radius = fmin (clearance, SHARE_OF_ROOM * measure_room (self, corner));
  }
  for (guint i = 0; i < self->corners->len && !wf_progress_cancelled (progress, NULL); i++)
    add_bends (self, &g_array_index (self->corners, Corner, i));
  return self;
}

void
wf_area_visibility_free (WfAreaVisibility *self)
{
  g_array_unref (self->touches);
  g_array_unref (self->bends);
  g_array_unref (self->corners);
  g_array_unref (self->walls);
  g_free (self);
}

const GArray *
wf_area_visibility_get_bends (const WfAreaVisibility *self)
{
  return self->bends;
}

static gboolean
are_apart (double a, double b)
{
  return MIN (a, b) < -TOUCHING && MAX (a, b) > TOUCHING;
}

/* Returns FALSE if the line crosses a wall. Otherwise it adds to `touches` the fraction along the line of
 * each corner that it touches. */
static gboolean
list_touches (const WfAreaVisibility *self, WfPoint from, WfPoint to)
{
  const WfBox box = wf_box_grow (wf_box_spanning (from, to), TOUCHING);
  const WfPoint normal = get_normal (from, to);

  WF_ARRAY_FOREACH (const Wall, wall, self->walls) {
    if (!wf_box_overlaps (box, wall->box))
      continue;

    const double off_a = wf_point_dot (wf_point_subtract (wall->a, from), normal);

    if (fabs (off_a) <= TOUCHING) {
      g_array_append_vals (self->touches, &(double){ wf_segment_project (from, to, wall->a) }, 1);
    } else if (are_apart (off_a, wf_point_dot (wf_point_subtract (wall->b, from), normal))) {
      const WfPoint across = get_normal (wall->a, wall->b);

      if (are_apart (wf_point_dot (wf_point_subtract (from, wall->a), across),
                     wf_point_dot (wf_point_subtract (to, wall->a), across)))
        return FALSE;
    }
  }
  return TRUE;
}

static gboolean
has_room_at (const WfAreaVisibility *self, WfPoint at, WfPoint aside)
{
  return wf_area_holds (self->area, at, TOUCHING) &&
         (wf_area_holds (self->area, wf_point_add (at, aside), 0) ||
          wf_area_holds (self->area, wf_point_subtract (at, aside), 0));
}

gboolean
wf_area_visibility_admits_line (const WfAreaVisibility *self, WfPoint from, WfPoint to)
{
  const double length = wf_point_distance (from, to);

  if (length <= TOUCHING)
    return TRUE;
  g_array_append_vals (g_array_set_size (self->touches, 0), (const double[]){ 0, 1 }, 2);
  if (!list_touches (self, from, to) || !keeps_clear (self, from, to, TRUE))
    return FALSE;
  g_array_sort (self->touches, wf_number_compare);

  /* From one touch to the next, the line is all inside, all outside or all along a wall. */
  const WfPoint aside = wf_point_scale (get_normal (from, to), WIDEST_CRACK);
  const double *touches = WF_ARRAY_DATA (double, self->touches);

  for (guint i = 1; i < self->touches->len; i++) {
    const WfPoint middle = wf_point_lerp (from, to, (touches[i - 1] + touches[i]) / 2);

    if ((touches[i] - touches[i - 1]) * length > TOUCHING && !has_room_at (self, middle, aside))
      return FALSE;
  }
  return TRUE;
}
