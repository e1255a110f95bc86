#include "trace/plan/wf-corridors.h"

#include "base/wf-array.h"
#include "base/wf-number.h"

#define N_PASSES 40

/* A point is put on the line through its neighbours if that bends by less than this: the cosine of 60°. */
#define MIN_STRAIGHTNESS 0.5

/* A line keeps this share of the clearance that it had, or of a typical corridor's if that is less. */
#define KEPT_SHARE 0.88

typedef struct {
  const WfCentreLines *lines;
  const guint8 *is_fixed;
  WfPoint *points;
  double *needed;        /* By point: the clearance that it must keep. */
  GPtrArray *neighbours; /* By point: a GArray of guint. */
} Network;

/* The point's position on the line between the two neighbours that are most nearly opposite. */
static WfPoint
find_straightened (const Network *self, guint point)
{
  const GArray *neighbours = self->neighbours->pdata[point];
  const WfPoint at = self->points[point];
  WfPoint best = at;
  double straightest = MIN_STRAIGHTNESS;

  WF_ARRAY_FOREACH (const guint, a, neighbours) {
    for (const guint *b = WF_ARRAY_DATA (guint, neighbours); b < a; b++) {
      const double straightness =
          wf_point_dot (wf_point_direction (self->points[*a], at), wf_point_direction (at, self->points[*b]));

      if (straightness > straightest && !self->is_fixed[*a] && !self->is_fixed[*b]) {
        straightest = straightness;
        best = wf_segment_nearest (self->points[*a], self->points[*b], at);
      }
    }
  }
  return best;
}

static gboolean
may_move (const Network *self, guint point, WfPoint to)
{
  const WfPlanGrid *grid = self->lines->spaces->grid;

  if (wf_centre_lines_get_clearance (self->lines, to) < self->needed[point])
    return FALSE;
  WF_ARRAY_FOREACH (const guint, other, (GArray *) self->neighbours->pdata[point]) {
    const WfPoint end = self->points[*other];

    /* A guessed door is in the wall, so its link is tested from just short of it. */
    if (wf_plan_grid_is_wall (grid, end)
            ? !wf_centre_lines_keeps_clear (self->lines, to, wf_point_lerp (to, end, 0.6), 1)
        : self->is_fixed[*other]
            ? !wf_centre_lines_is_clear (self->lines, to, end)
            : !wf_centre_lines_keeps_clear (self->lines, to, end,
                                            0.7 * MIN (self->needed[point], self->needed[*other])))
      return FALSE;
  }
  return TRUE;
}

static gboolean
straighten_at (const Network *self, guint point)
{
  const WfPoint from = self->points[point], target = find_straightened (self, point);

  for (int part = 1; part <= 4 && wf_point_distance (from, target) > 0.1 * part; part *= 2) {
    const WfPoint to = wf_point_lerp (from, target, 1.0 / part);

    if (may_move (self, point, to)) {
      self->points[point] = to;
      return TRUE;
    }
  }
  return FALSE;
}

static double
measure_typical_clearance (const Network *self, guint n_points)
{
  g_autoptr (GArray) clearances = WF_ARRAY_NEW (double);

  for (guint point = 0; point < n_points; point++) {
    if (!self->is_fixed[point])
      g_array_append_vals (clearances,
                           &(double){ wf_centre_lines_get_clearance (self->lines, self->points[point]) }, 1);
  }
  g_array_sort (clearances, wf_number_compare);
  return clearances->len > 0 ? g_array_index (clearances, double, clearances->len * 2 / 5) : 0;
}

void
wf_corridors_straighten (WfPlan *plan, const WfCentreLines *lines, const guint8 *is_fixed)
{
  const guint n = plan->points->len;
  g_autoptr (GPtrArray) neighbours = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autofree double *needed = g_new (double, n + 1);
  const Network self = { lines, is_fixed, WF_ARRAY_DATA (WfPoint, plan->points), needed, neighbours };
  const double typical = measure_typical_clearance (&self, n);
  gboolean has_moved = TRUE;

  for (guint point = 0; point < n; point++) {
    g_ptr_array_add (neighbours, WF_ARRAY_NEW (guint));
    needed[point] =
        MAX (KEPT_SHARE * MIN (wf_centre_lines_get_clearance (lines, self.points[point]), typical), 1.5);
  }
  WF_ARRAY_FOREACH (const WfProposedLink, link, plan->links) {
    g_array_append_val (neighbours->pdata[link->from], link->to);
    g_array_append_val (neighbours->pdata[link->to], link->from);
  }
  for (int pass = 0; pass < N_PASSES && has_moved; pass++) {
    has_moved = FALSE;
    for (guint point = 0; point < n; point++)
      has_moved |= !is_fixed[point] && straighten_at (&self, point);
  }
}
