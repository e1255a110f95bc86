#pragma once

#include "base/wf-progress.h"
#include "route/graph/wf-arc.h"

/* Lower bounds on the cost between any two junctions, from their costs to and from a few landmarks at the
 * edges of the network: by the triangle inequality, no route costs less than its ends differ in any of those.
 */

#define WF_N_LANDMARKS 16
#define WF_N_LANDMARK_COLUMNS (2 * WF_N_LANDMARKS)

/* Along an arc, none of these rises by more than the arc's cost in units. They are whole numbers that a float
 * holds exactly, so no rounding can break that. */
typedef struct {
  _Alignas(64) float columns[WF_N_LANDMARK_COLUMNS];
} WfLandmarkRow;

typedef struct {
  double unit;         /* Of cost. */
  WfLandmarkRow *rows; /* By junction. */
} WfAltLandmarks;

/* NULL if cancelled. */
WfAltLandmarks *wf_alt_landmarks_new (WfArcList graph, const WfProgress *progress);
void wf_alt_landmarks_free (WfAltLandmarks *self);

/* A goal stands for any number of ends. It starts empty, and takes each junction with the cost of going on
 * from there. */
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
