#include "base/wf-geometry.h"

#include "base/wf-array.h"

WfPoint
wf_point_rotate (WfPoint point, double degrees)
{
  if (degrees == 0)
    return point;

  const double c = cos (degrees * WF_DEGREE);
  const double s = sin (degrees * WF_DEGREE);

  return (WfPoint){ point.x * c - point.y * s, point.x * s + point.y * c };
}

WfPoint
wf_point_round (WfPoint point)
{
  /* Adding zero turns -0 into 0. */
  return (WfPoint){ round (point.x * 100) / 100 + 0.0, round (point.y * 100) / 100 + 0.0 };
}

double
wf_box_distance (WfBox box, WfPoint point)
{
  const double dx = MAX (MAX (box.x0 - point.x, point.x - box.x1), 0);
  const double dy = MAX (MAX (box.y0 - point.y, point.y - box.y1), 0);

  return sqrt (dx * dx + dy * dy);
}

double
wf_segment_project (WfPoint a, WfPoint b, WfPoint point)
{
  const WfPoint along = wf_point_subtract (b, a);
  const double squared = wf_point_dot (along, along);

  if (squared == 0)
    return 0;

  const double t = wf_point_dot (wf_point_subtract (point, a), along) / squared;

  return CLAMP (t, 0, 1);
}

WfPoint
wf_segment_nearest (WfPoint a, WfPoint b, WfPoint point)
{
  return wf_point_lerp (a, b, wf_segment_project (a, b, point));
}

double
wf_segment_distance (WfPoint a, WfPoint b, WfPoint point)
{
  return wf_point_distance (point, wf_segment_nearest (a, b, point));
}

gboolean
wf_segment_cross (WfPoint a, WfPoint b, WfPoint c, WfPoint d, WfPoint *crossing)
{
  const WfPoint ab = wf_point_subtract (b, a);
  const WfPoint cd = wf_point_subtract (d, c);
  const WfPoint ac = wf_point_subtract (c, a);
  const double determinant = wf_point_cross (ab, cd);

  if (determinant == 0)
    return FALSE;

  const double t = wf_point_cross (ac, cd) / determinant;
  const double u = wf_point_cross (ac, ab) / determinant;

  if (t < 0 || t > 1 || u < 0 || u > 1)
    return FALSE;
  *crossing = wf_point_lerp (a, b, t);
  return TRUE;
}

/* Narrows [enter, leave] to where start + t * step lies in [low, high]. */
static gboolean
clip_axis (double start, double step, double low, double high, double *enter, double *leave)
{
  if (step == 0)
    return start >= low && start <= high;

  const double at_low = (low - start) / step;
  const double at_high = (high - start) / step;

  *enter = MAX (*enter, MIN (at_low, at_high));
  *leave = MIN (*leave, MAX (at_low, at_high));
  return *enter <= *leave;
}

gboolean
wf_segment_clip (WfPoint *a, WfPoint *b, WfBox box)
{
  const WfPoint from = *a;
  const WfPoint to = *b;
  double enter = 0;
  double leave = 1;

  if (wf_box_contains (box, from) && wf_box_contains (box, to))
    return TRUE;
  if (wf_box_is_empty (box) || !clip_axis (from.x, to.x - from.x, box.x0, box.x1, &enter, &leave) ||
      !clip_axis (from.y, to.y - from.y, box.y0, box.y1, &enter, &leave))
    return FALSE;
  if (enter > 0)
    *a = wf_point_lerp (from, to, enter);
  if (leave < 1)
    *b = wf_point_lerp (from, to, leave);
  return TRUE;
}

double
wf_polyline_measure (const WfPoint *points, guint n_points)
{
  double length = 0;

  for (guint i = 1; i < n_points; i++)
    length += wf_point_distance (points[i - 1], points[i]);
  return length;
}

typedef struct {
  guint first, last;
} Stretch;

void
wf_polyline_simplify (const WfPoint *points, guint n_points, double tolerance, gboolean *keep)
{
  g_autoptr (GArray) pending = WF_ARRAY_NEW (Stretch);

  for (guint i = 0; i < n_points; i++)
    keep[i] = i == 0 || i == n_points - 1;
  if (n_points < 3)
    return;

  g_array_append_vals (pending, &(Stretch){ 0, n_points - 1 }, 1);
  while (pending->len > 0) {
    const Stretch stretch = WF_ARRAY_LAST (Stretch, pending);
    double worst = tolerance;
    guint split = 0;

    g_array_set_size (pending, pending->len - 1);
    for (guint i = stretch.first + 1; i < stretch.last; i++) {
      const double distance = wf_segment_distance (points[stretch.first], points[stretch.last], points[i]);

      if (distance > worst) {
        worst = distance;
        split = i;
      }
    }
    if (split != 0) {
      const Stretch halves[] = { { stretch.first, split }, { split, stretch.last } };

      keep[split] = TRUE;
      g_array_append_vals (pending, halves, 2);
    }
  }
}
