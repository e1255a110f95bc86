#pragma once

/* Lower bounds for the search, by the ALT method (A*, landmarks and the triangle inequality).
 *
 * It stores each junction's cost to and from a few landmarks at the edges of the network. No route can cost
 * less than the difference between those costs at its two ends. */

#include "base/wf-progress.h"
#include "route/graph/wf-arc.h"

#define WF_N_LANDMARKS 16
#define WF_N_LANDMARK_COLUMNS (2 * WF_N_LANDMARKS)

/* For each landmark, the cost from it to one junction, and a constant less the cost back, in units. Along an
 * arc, none of these rises by more than the arc's cost. They are whole numbers that a float holds exactly, so
 * rounding cannot break that. */
typedef struct {
  _Alignas(64) float columns[WF_N_LANDMARK_COLUMNS];
} WfLandmarkRow;

typedef struct {
  double unit;         /* The cost that one unit stands for. */
  WfLandmarkRow *rows; /* By junction. */
} WfAltLandmarks;

/* NULL if cancelled. */
WfAltLandmarks *wf_alt_landmarks_new (WfArcList graph, const WfProgress *progress);
void wf_alt_landmarks_free (WfAltLandmarks *self);

/* A goal is one row that stands for any number of ends. Clear it, and then add each junction with the cost
 * from there to its end. */
void wf_alt_landmarks_clear_goal (WfLandmarkRow *goal);
void wf_alt_landmarks_add_to_goal (const WfAltLandmarks *self, WfLandmarkRow *goal, guint32 junction,
                                   double cost);

static inline double
wf_alt_landmarks_estimate (const WfAltLandmarks *self, const WfLandmarkRow *goal, guint32 junction)
{
  /* Four at a time, in the form that compilers turn into vector instructions. */
  const float *columns = self->rows[junction].columns;
  float most[4] = { 0 };

#pragma GCC unroll 8
  for (int i = 0; i < WF_N_LANDMARK_COLUMNS; i += 4) {
    for (int lane = 0; lane < 4; lane++) {
      const float rise = goal->columns[i + lane] - columns[i + lane];

      most[lane] = MAX (most[lane], rise);
    }
  }
  return self->unit * MAX (MAX (most[0], most[1]), MAX (most[2], most[3]));
}
