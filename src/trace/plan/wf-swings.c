#include "trace/plan/wf-swings.h"

#include "base/wf-array.h"
#include "base/wf-number.h"
#include "trace/pixels/wf-contour.h"

#define MIN_RADIUS 7.0
#define MAX_RADIUS_SHARE 0.09 /* Of the building's extent. */
#define RADIUS_STEP 1.15

#define MIN_SWEEP (58 * WF_DEGREE)
#define MAX_SWEEP (115 * WF_DEGREE)

/* A flatter arc cannot be told from a ragged line. */
#define MIN_BULGE 2.1

/* Doors differ from the typical one by no more than this factor. Other arcs are chairs and basins. */
#define MAX_WIDTH_RATIO 1.7

#define N_PROBES 12

typedef struct {
  WfPoint hinge;
  double radius;
  WfPoint ends[2]; /* The directions from the hinge to the ends of the arc. */
} Swing;

static WfPoint
get_point (const GArray *contour, int index)
{
  const int n = (int) contour->len;

  return g_array_index (contour, WfPoint, (index % n + n) % n);
}

static double
get_tolerance (double radius)
{
  return 0.85 + 0.012 * radius;
}

/* Kåsa's least-squares fit of a circle to the points from @first to @last. Fails if one of them is off it. */
static gboolean
fit_circle (const GArray *contour, int first, int last, Swing *swing)
{
  WfPoint mean = { 0, 0 };
  double xx = 0, yy = 0, xy = 0, xz = 0, yz = 0;
  const int n = last - first + 1;

  for (int i = first; i <= last; i++)
    mean = wf_point_add (mean, wf_point_scale (get_point (contour, i), 1.0 / n));
  for (int i = first; i <= last; i++) {
    const WfPoint p = wf_point_subtract (get_point (contour, i), mean);
    const double z = wf_point_dot (p, p);

    xx += p.x * p.x, yy += p.y * p.y, xy += p.x * p.y, xz += p.x * z, yz += p.y * z;
  }

  const double determinant = 2 * (xx * yy - xy * xy);
  const WfPoint centre = { (xz * yy - yz * xy) / determinant, (yz * xx - xz * xy) / determinant };

  swing->hinge = wf_point_add (mean, centre);
  swing->radius = sqrt (wf_point_dot (centre, centre) + (xx + yy) / n);
  for (int i = first; i <= last; i++) {
    if (!(fabs (wf_point_distance (get_point (contour, i), swing->hinge) - swing->radius) <=
          get_tolerance (swing->radius)))
      return FALSE;
  }
  return TRUE;
}

/* A quick test of three points, which rules out straight walls and most corners. */
static gboolean
may_be_arc (const GArray *contour, int first, int last)
{
  const WfPoint from = get_point (contour, first), to = get_point (contour, last);
  const double bulge =
      wf_segment_distance (from, to, get_point (contour, (first + last) / 2)) / wf_point_distance (from, to);

  return bulge > 0.08 && bulge < 0.24;
}

static int
extend_arc (const GArray *contour, int index, int step, const Swing *swing)
{
  for (int n = 0; n < 2 * swing->radius; n++, index += step) {
    if (fabs (wf_point_distance (get_point (contour, index + step), swing->hinge) - swing->radius) >
        get_tolerance (swing->radius))
      break;
  }
  return index;
}

static WfPoint
locate (const Swing *self, WfPoint direction, double share)
{
  return wf_point_add (self->hinge, wf_point_scale (direction, share * self->radius));
}

static gboolean
has_wall_across (const WfPlanGrid *grid, WfPoint at, WfPoint across, double reach)
{
  for (int step = (int) -reach; step <= (int) reach; step++) {
    if (wf_plan_grid_is_wall (grid, wf_point_add (at, wf_point_scale (across, step))))
      return TRUE;
  }
  return FALSE;
}

/* The share of the line from the hinge in @direction, between two multiples of the radius, that has a wall
 * within @reach. */
static double
measure_ink (const WfPlanGrid *grid, const Swing *self, WfPoint direction, double from, double to,
             double reach)
{
  int n = 0;

  for (int i = 0; i < N_PROBES; i++)
    n += has_wall_across (grid, locate (self, direction, from + (to - from) * (i + 0.5) / N_PROBES),
                          (WfPoint){ -direction.y, direction.x }, reach);
  return (double) n / N_PROBES;
}

/* A swing is a thin line with floor on both sides, its hinge is on a wall, and a leaf joins the two. The
 * corner of a hollow wall has neither the leaf nor the clear floor within. */
static gboolean
is_swing (const WfPlanGrid *grid, const Swing *self)
{
  const double sweep = acos (CLAMP (wf_point_dot (self->ends[0], self->ends[1]), -1, 1));
  const double aside = (2.5 + 0.07 * self->radius) / self->radius;
  const double reach = 1 + 0.12 * self->radius;
  int n_thin = 0, n_clear = 0;

  for (int i = 0; i < N_PROBES; i++) {
    const WfPoint direction = wf_point_direction (
        (WfPoint){ 0, 0 }, wf_point_lerp (self->ends[0], self->ends[1], (i + 2.0) / (N_PROBES + 3)));

    n_thin += !wf_plan_grid_is_wall (grid, locate (self, direction, 1 - aside)) &&
              !wf_plan_grid_is_wall (grid, locate (self, direction, 1 + aside));
    n_clear += !wf_plan_grid_is_wall (grid, locate (self, direction, 0.4)) &&
               !wf_plan_grid_is_wall (grid, locate (self, direction, 0.6));
  }
  if (n_clear < 0.7 * N_PROBES || MAX (measure_ink (grid, self, self->ends[0], 0.2, 0.85, reach),
                                       measure_ink (grid, self, self->ends[1], 0.2, 0.85, reach)) < 0.9)
    return FALSE;
  return sweep >= MIN_SWEEP && self->radius * (1 - cos (sweep / 2)) >= MIN_BULGE && sweep <= MAX_SWEEP &&
         n_thin >= 0.7 * N_PROBES &&
         (has_wall_across (grid, self->hinge, self->ends[0], reach + 1) ||
          has_wall_across (grid, self->hinge, self->ends[1], reach + 1));
}

/* Looks for a swing that takes in the points from @first to @last. */
static gboolean
find_swing (const WfPlanGrid *grid, const GArray *contour, int first, int last, Swing *swing)
{
  if (!may_be_arc (contour, first, last) || !fit_circle (contour, first, last, swing))
    return FALSE;
  for (int pass = 0; pass < 3; pass++) {
    Swing longer;

    first = extend_arc (contour, first, -1, swing);
    last = extend_arc (contour, last, 1, swing);
    if (last - first < 8 || !fit_circle (contour, first + 1, last - 1, &longer))
      break;
    *swing = longer;
  }
  swing->ends[0] = wf_point_direction (swing->hinge, get_point (contour, first));
  swing->ends[1] = wf_point_direction (swing->hinge, get_point (contour, last));
  return swing->radius >= MIN_RADIUS && is_swing (grid, swing);
}

static gboolean
sector_holds (const Swing *self, WfPoint at)
{
  const WfPoint from_hinge = wf_point_subtract (at, self->hinge);

  return wf_point_length (from_hinge) <= self->radius && wf_point_dot (from_hinge, self->ends[0]) > 0 &&
         wf_point_dot (from_hinge, self->ends[1]) > 0;
}

/* Each arc is found from both of its sides, and parts of it with smaller windows. No two doors share floor.
 */
static void
add_once (GArray *swings, const Swing *swing)
{
  const WfPoint middle = locate (swing, wf_point_add (swing->ends[0], swing->ends[1]), 0.4);

  WF_ARRAY_FOREACH (const Swing, other, swings) {
    if (sector_holds (other, middle))
      return;
  }
  g_array_append_vals (swings, swing, 1);
}

static GArray *
list_swings (const WfPlanGrid *grid)
{
  g_autoptr (GPtrArray) contours =
      wf_contours_trace (grid->cells, grid->width, grid->height, WF_CELL_BLOCKED);
  GArray *swings = WF_ARRAY_NEW (Swing);
  Swing swing;

  /* A quarter circle has twice as many cell edges as its radius is long. Long windows fit best, so they come
   * first. */
  for (int window = (int) (1.5 * MAX_RADIUS_SHARE * grid->extent); window >= 1.5 * MIN_RADIUS;
       window = (int) (window / RADIUS_STEP)) {
    for (guint i = 0; i < contours->len; i++) {
      const GArray *contour = contours->pdata[i];

      for (int first = 0; (int) contour->len > 2 * window && first < (int) contour->len;
           first += window / 8) {
        if (find_swing (grid, contour, first, first + window, &swing))
          add_once (swings, &swing);
      }
    }
  }
  return swings;
}

/* How likely it is that the doorway lies in @direction, rather than the open leaf: the wall goes on at both
 * ends of it. */
static double
rate_doorway (const WfPlanGrid *grid, const Swing *self, WfPoint direction)
{
  const double reach = 1 + 0.15 * self->radius;

  return measure_ink (grid, self, direction, 1.1, 1.5, reach) +
         0.5 * measure_ink (grid, self, direction, -0.6, -0.2, reach) -
         measure_ink (grid, self, direction, 0.25, 0.8, reach);
}

/* Clears the sector and the doorway, but not a wall that the leaf lies against. */
static void
erase_swing (const WfPlanGrid *drawn, const Swing *self, guint8 *cells)
{
  const int doorway = rate_doorway (drawn, self, self->ends[1]) > rate_doorway (drawn, self, self->ends[0]);
  const WfPoint along = self->ends[doorway];
  const WfPoint out = wf_point_scale ((WfPoint){ -along.y, along.x },
                                      copysign (1, wf_point_cross (along, self->ends[!doorway])));
  const double r = self->radius, line = 2 + 0.08 * r;
  const gboolean is_against_wall = measure_ink (drawn, self, out, 1.15, 1.5, line) > 0.6;
  const int reach = (int) (r + line) + 1;

  for (int y = -reach; y <= reach; y++) {
    for (int x = -reach; x <= reach; x++) {
      const gsize cell = wf_plan_grid_find (drawn, wf_point_add (self->hinge, (WfPoint){ x, y }));
      const WfPoint from_hinge = wf_point_subtract (wf_plan_grid_get_centre (drawn, cell), self->hinge);
      const double u = wf_point_dot (from_hinge, along), v = wf_point_dot (from_hinge, out);

      if (cells[cell] == WF_CELL_BLOCKED &&
          ((u >= (is_against_wall ? line : -line) && v >= line && hypot (u, v) <= r + line) ||
           (u >= 0.1 * r && u <= 0.92 * r && v >= -0.4 * r && v < line)))
        cells[cell] = WF_CELL_WALKABLE;
    }
  }
}

void
wf_swings_open (WfPlanGrid *grid)
{
  g_autoptr (GArray) swings = list_swings (grid);
  g_autoptr (GArray) radii = WF_ARRAY_NEW (WfWeighted);

  if (swings->len == 0)
    return;
  WF_ARRAY_FOREACH (const Swing, swing, swings)
    g_array_append_vals (radii, &(WfWeighted){ swing->radius, pow (swing->radius, 2) }, 1);

  /* Large arcs weigh more, since chairs may outnumber the doors. */
  const double typical = wf_numbers_find_weighted_median (radii);

  /* If most are the least that can be found, they are ragged corners. */
  if (typical < RADIUS_STEP * MIN_RADIUS)
    return;

  g_auto (WfPlanGrid) drawn = *grid;

  grid->cells = g_memdup2 (drawn.cells, wf_plan_grid_count (grid));
  WF_ARRAY_FOREACH (const Swing, swing, swings) {
    if (swing->radius * MAX_WIDTH_RATIO >= typical && swing->radius <= typical * MAX_WIDTH_RATIO)
      erase_swing (&drawn, swing, grid->cells);
  }
}
