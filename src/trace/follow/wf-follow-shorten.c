#include "trace/follow/wf-follow-shorten.h"

#include "base/wf-array.h"

/* Where the trail has less than the wanted clearance, a line must keep this share of what the trail has, less
 * this many cells. */
#define NARROW_SHARE 0.8
#define NARROW_SLACK 0.3

/* Away from a narrow place, the required clearance grows by this much for each cell of distance. */
#define RECOVERY 0.35

/* A line within this many cells of a wall counts as touching it. That is more than rounding the output can
 * move a line. */
#define TOUCH 0.05

#define MIN_STRAY 1.5
#define SLIDE_HALVINGS 7
#define TIGHTENING_ROUNDS 3

typedef struct {
  WfPoint at;
  double clearance;
  double min_clearance; /* The clearance that a line must have here. */
  guint n_hops;         /* The number of hops from the start to here. */
} TrailPoint;

typedef struct {
  WfPoint at;
  guint point; /* The index of the nearest point of the trail. */
} Corner;

typedef struct {
  const WfFollowGrid *follow_grid;
  TrailPoint *points;
  guint n_points;
} Trail;

static void
fill_points (Trail *self, const WfTrailStep *steps, WfPoint start, WfPoint goal)
{
  const double wanted_clearance = self->follow_grid->wanted_clearance;
  TrailPoint *points = self->points;
  const guint last = self->n_points - 1;

  /* The exact ends come before and after the centres of their cells. */
  for (guint i = 0; i <= last; i++) {
    const WfTrailStep step = steps[CLAMP (i, 1, last - 1) - 1];
    const double clearance = wf_follow_grid_get_clearance (self->follow_grid, step.cell);
    const gboolean is_end = i == 0 || i == last;

    points[i].at =
        is_end ? (i == 0 ? start : goal) : wf_follow_grid_get_centre (self->follow_grid, step.cell);
    points[i].clearance = clearance;
    points[i].min_clearance =
        clearance >= wanted_clearance ? wanted_clearance : NARROW_SHARE * clearance - NARROW_SLACK;
    points[i].min_clearance = is_end ? MIN (points[i].min_clearance, clearance - 1) : points[i].min_clearance;
    points[i].n_hops = i > 0 ? points[i - 1].n_hops + (step.hopped && !is_end) : 0;
  }
  for (guint i = 1; i <= last; i++)
    points[i].min_clearance =
        fmin (points[i].min_clearance,
              points[i - 1].min_clearance + RECOVERY * wf_point_distance (points[i - 1].at, points[i].at));
  for (guint i = last; i > 0; i--)
    points[i - 1].min_clearance =
        fmin (points[i - 1].min_clearance,
              points[i].min_clearance + RECOVERY * wf_point_distance (points[i - 1].at, points[i].at));
}

/* Interpolates bilinearly between the four nearest cells. */
static double
measure_clearance (const WfFollowGrid *follow_grid, WfPoint at)
{
  const WfPoint corner = { at.x - 0.5, at.y - 0.5 };
  const guint16 *above = follow_grid->clearance + wf_follow_grid_get_cell (follow_grid, corner);
  const guint16 *below = above + follow_grid->width;
  const double across = corner.x - (int) corner.x, down = corner.y - (int) corner.y;

  return ((above[0] + (above[1] - above[0]) * across) * (1 - down) +
          (below[0] + (below[1] - below[0]) * across) * down) /
         WF_CLEARANCE_PER_CELL;
}

/* Whether every cell that the line touches is open. */
static gboolean
is_open_between (const WfFollowGrid *follow_grid, WfPoint a, WfPoint b)
{
  const WfBox box = wf_box_spanning (a, b);
  const double slope = a.y != b.y ? (b.x - a.x) / (b.y - a.y) : 0;

  for (int y = (int) (box.y0 - TOUCH); y <= (int) (box.y1 + TOUCH); y++) {
    const double top = a.y != b.y ? a.x + slope * (CLAMP (y - TOUCH, box.y0, box.y1) - a.y) : a.x;
    const double bottom = a.y != b.y ? a.x + slope * (CLAMP (y + 1 + TOUCH, box.y0, box.y1) - a.y) : b.x;

    for (int x = (int) (MIN (top, bottom) - TOUCH); x <= (int) (MAX (top, bottom) + TOUCH); x++) {
      if (!wf_follow_grid_is_open (follow_grid, y * follow_grid->width + x))
        return FALSE;
    }
  }
  return TRUE;
}

static gboolean
has_clearance_between (const Trail *self, Corner from, Corner to)
{
  const double wanted_clearance = self->follow_grid->wanted_clearance;
  const double length = wf_point_distance (from.at, to.at);
  const WfPoint heading = wf_point_direction (from.at, to.at);
  const TrailPoint *beside = &self->points[from.point];
  double along = 0;

  while (along < length) {
    const WfPoint at = wf_point_add (from.at, wf_point_scale (heading, along));
    const double clearance = measure_clearance (self->follow_grid, at);

    if (clearance < wanted_clearance) {
      while (beside < &self->points[to.point] &&
             wf_point_dot (wf_point_subtract (beside->at, at), heading) < 0)
        beside++;
      if (clearance <
          beside->min_clearance + RECOVERY * fmax (wf_point_distance (at, beside->at) - beside->clearance, 0))
        return FALSE;
    }
    along += MAX (clearance - wanted_clearance, 0.5);
  }
  return TRUE;
}

/* Whether the line crosses at most @n_hops gaps, none of which is too long or forbidden. */
static gboolean
has_few_gaps (const WfFollowGrid *follow_grid, WfPoint a, WfPoint b, guint n_hops)
{
  const double length = wf_point_distance (a, b);
  const int n_steps = (int) (4 * length) + 1;
  double gap = 0, open_length = INFINITY;
  guint n_gaps = 0;

  for (int i = 0; i <= n_steps; i++) {
    const WfCell cell =
        follow_grid->cells[wf_follow_grid_get_cell (follow_grid, wf_point_lerp (a, b, (double) i / n_steps))];

    /* A few walkable cells at the ragged edge of a gap do not make it two gaps. */
    n_gaps += cell != WF_CELL_WALKABLE && open_length > MIN_STRAY;
    gap = cell == WF_CELL_WALKABLE ? 0 : gap + length / n_steps;
    open_length = cell == WF_CELL_WALKABLE ? open_length + length / n_steps : 0;
    if (cell == WF_CELL_FORBIDDEN || gap > follow_grid->gap + 0.25 || n_gaps > n_hops)
      return FALSE;
  }
  return TRUE;
}

static gboolean
keeps_to_trail (const Trail *self, Corner from, Corner to)
{
  for (guint i = from.point + 1; i < to.point; i++) {
    if (wf_segment_distance (from.at, to.at, self->points[i].at) >
        MAX (2 * self->follow_grid->wanted_clearance, MIN_STRAY))
      return FALSE;
  }
  return TRUE;
}

static gboolean
is_in_sight (const Trail *self, Corner from, Corner to)
{
  const guint n_hops = self->points[to.point].n_hops - self->points[from.point].n_hops;

  if (n_hops > 0)
    return keeps_to_trail (self, from, to) && has_few_gaps (self->follow_grid, from.at, to.at, n_hops);
  return has_clearance_between (self, from, to) && is_open_between (self->follow_grid, from.at, to.at);
}

static Corner
get_corner (const Trail *self, guint point)
{
  return (Corner){ self->points[point].at, point };
}

/* A point may be in sight although a nearer one is hidden. So this tries growing distances all the way to the
 * end, and only then narrows down by bisection. */
static Corner
find_farthest (const Trail *self, Corner from)
{
  const guint last = self->n_points - 1;
  guint seen = from.point + 1, stride = 1;

  if (is_in_sight (self, from, get_corner (self, last)))
    return get_corner (self, last);
  for (guint ahead = 2; from.point + ahead < last; ahead += ahead / 2) {
    if (is_in_sight (self, from, get_corner (self, from.point + ahead))) {
      seen = from.point + ahead;
      stride = ahead / 2;
    }
  }
  for (; stride > 0; stride /= 2) {
    while (seen + stride < last && is_in_sight (self, from, get_corner (self, seen + stride)))
      seen += stride;
  }
  return get_corner (self, seen);
}

static Corner
make_corner (const Trail *self, WfPoint at, guint first_point, guint last_point)
{
  Corner corner = { at, first_point };
  double nearest = INFINITY;

  for (guint i = first_point; i <= last_point; i++) {
    const WfPoint offset = wf_point_subtract (self->points[i].at, at);

    if (wf_point_dot (offset, offset) < nearest) {
      nearest = wf_point_dot (offset, offset);
      corner.point = i;
    }
  }
  return corner;
}

static gboolean
move_corner (const Trail *self, Corner *corner, WfPoint to, Corner before, Corner after)
{
  const Corner moved = make_corner (self, to, before.point, after.point);

  if (!is_in_sight (self, before, moved) || !is_in_sight (self, moved, after))
    return FALSE;
  *corner = moved;
  return TRUE;
}

/* The furthest point in sight lies past the real bend. This slides @corner along one of its own segments, by
 * bisection, as far as both its neighbours stay in sight. */
static void
slide (const Trail *self, Corner *corner, WfPoint towards)
{
  const WfPoint origin = corner->at;
  double done = 0;

  for (int halving = 1; halving <= SLIDE_HALVINGS; halving++) {
    const double share = done + 1.0 / (1 << halving);

    if (move_corner (self, corner, wf_point_lerp (origin, towards, share), corner[-1], corner[1]))
      done = share;
  }
}

/* Replaces two corners that are close together by one where their outer lines meet. */
static gboolean
merge_with_next (const Trail *self, Corner *corner)
{
  const WfPoint in = wf_point_subtract (corner[0].at, corner[-1].at);
  const WfPoint out = wf_point_subtract (corner[2].at, corner[1].at);
  const double share =
      wf_point_cross (wf_point_subtract (corner[1].at, corner[0].at), out) / wf_point_cross (in, out);
  const WfPoint meeting = wf_point_add (corner->at, wf_point_scale (in, share));
  const WfBox inside = { 1, 1, self->follow_grid->width - 1, self->follow_grid->height - 1 };
  const double extra = wf_point_distance (corner[0].at, meeting) + wf_point_distance (meeting, corner[1].at) -
                       wf_point_distance (corner[0].at, corner[1].at);

  return extra < self->follow_grid->wanted_clearance / 2 && wf_box_contains (inside, meeting) &&
         move_corner (self, corner, meeting, corner[-1], corner[2]);
}

static void
tighten (const Trail *self, GArray *corners)
{
  Corner *all = WF_ARRAY_DATA (Corner, corners);

  for (guint i = 1; i + 1 < corners->len;) {
    if (is_in_sight (self, all[i - 1], all[i + 1])) {
      g_array_remove_index (corners, i);
    } else if (i + 2 < corners->len && merge_with_next (self, &all[i])) {
      g_array_remove_index (corners, i + 1);
    } else {
      slide (self, &all[i], all[i - 1].at);
      slide (self, &all[i], all[i + 1].at);
      i++;
    }
  }
}

GArray *
wf_follow_shorten (const WfFollowGrid *follow_grid, const GArray *trail, WfPoint start, WfPoint goal)
{
  g_autofree TrailPoint *points = g_new0 (TrailPoint, trail->len + 2);
  Trail self = { follow_grid, points, trail->len + 2 };
  g_autoptr (GArray) corners = WF_ARRAY_NEW (Corner);
  GArray *line = WF_ARRAY_NEW (WfPoint);
  Corner corner = { start, 0 };

  fill_points (&self, WF_ARRAY_DATA (WfTrailStep, trail), start, goal);
  g_array_append_val (corners, corner);
  while (corner.point < self.n_points - 1) {
    corner = find_farthest (&self, corner);
    g_array_append_val (corners, corner);
  }
  for (int round = 0; round < TIGHTENING_ROUNDS; round++)
    tighten (&self, corners);
  WF_ARRAY_FOREACH (Corner, kept, corners)
    g_array_append_val (line, kept->at);
  return line;
}
