#include "trace/photo/wf-quadrilateral.h"

#include <stdlib.h>

#include "base/wf-number.h"

/* Focal lengths, as shares of the photograph's diagonal: a phone's main camera, and the range that is
 * believed. */
#define USUAL_FOCUS 0.6
#define MIN_FOCUS 0.3
#define MAX_FOCUS 3.0

/* The focal length can be worked out only if both sides recede by this share of their distance. */
#define MIN_RECESSION 0.08

WfQuadrilateral
wf_quadrilateral_order (const WfPoint points[4])
{
  const WfPoint centre = wf_point_lerp (wf_point_lerp (points[0], points[1], 0.5),
                                        wf_point_lerp (points[2], points[3], 0.5), 0.5);
  struct {
    double heading;
    WfPoint at;
  } sorted[4];
  WfQuadrilateral ordered;
  int first = 0;

  for (int i = 0; i < 4; i++) {
    sorted[i].heading = wf_point_heading (centre, points[i]);
    sorted[i].at = points[i];
  }
  qsort (sorted, 4, sizeof *sorted, wf_number_compare);

  /* The top side is the one that runs most nearly to the right. */
  for (int i = 1; i < 4; i++) {
    if (wf_point_direction (sorted[i].at, sorted[(i + 1) % 4].at).x >
        wf_point_direction (sorted[first].at, sorted[(first + 1) % 4].at).x)
      first = i;
  }
  for (int i = 0; i < 4; i++)
    ordered.corners[i] = sorted[(first + i) % 4].at;
  return ordered;
}

gboolean
wf_quadrilateral_is_convex (const WfQuadrilateral *self)
{
  const WfPoint *at = self->corners;

  for (int i = 0; i < 4; i++) {
    if (!(wf_point_cross (wf_point_direction (at[i], at[(i + 1) % 4]),
                          wf_point_direction (at[(i + 1) % 4], at[(i + 2) % 4])) > 0.1))
      return FALSE;
  }
  return TRUE;
}

/* As in Zhang and He's whiteboard scanning. A rectangle's diagonals halve each other, so where they cross in
 * the photograph gives the depth of each corner. */
double
wf_quadrilateral_find_aspect (const WfQuadrilateral *self, WfPoint centre)
{
  const WfPoint *at = self->corners;
  const double diagonal = 2 * wf_point_length (centre);
  WfPoint crossing = at[0], in_space[4];
  double depths[4];

  wf_segment_cross (at[0], at[2], at[1], at[3], &crossing);
  for (int i = 0; i < 4; i++) {
    depths[i] =
        2 * wf_point_distance (crossing, at[(i + 2) % 4]) / wf_point_distance (at[i], at[(i + 2) % 4]);
    in_space[i] = wf_point_scale (wf_point_subtract (at[i], centre), depths[i]);
  }

  const WfPoint across = wf_point_subtract (in_space[1], in_space[0]),
                down = wf_point_subtract (in_space[3], in_space[0]);
  const double across_depth = depths[1] - depths[0], down_depth = depths[3] - depths[0];
  const double square = MIN (fabs (across_depth), fabs (down_depth)) >= MIN_RECESSION
                            ? -wf_point_dot (across, down) / (across_depth * down_depth)
                            : 0;
  const gboolean is_believed =
      square >= pow (MIN_FOCUS * diagonal, 2) && square <= pow (MAX_FOCUS * diagonal, 2);
  const double focus = is_believed ? sqrt (square) : USUAL_FOCUS * diagonal;

  return hypot (wf_point_length (across), focus * across_depth) /
         hypot (wf_point_length (down), focus * down_depth);
}
