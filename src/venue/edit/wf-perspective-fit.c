#include "venue/edit/wf-perspective-fit.h"

#include "base/wf-array.h"
#include "venue/model/wf-floor.h"

/* The stretch is fitted as its logarithm, and the tilt as its effect at the edge of the map. */
enum {
  STRETCH,
  SHEAR,
  TILT_X,
  TILT_Y,
  N_PARAMETERS
};

/* How far a measurement is likely to be out, as a share, and how large each parameter is likely to be. */
#define LIKELY_ERROR 0.02
static const double likely[N_PARAMETERS] = { [STRETCH] = 0.5, [SHEAR] = 0.2, [TILT_X] = 0.1, [TILT_Y] = 0.4 };

/* This keeps the horizon off the map. */
#define MAX_TILT 0.85

/* A measurement is a slip if the misfit is this much less without it. A few of them are left out, while more
 * than two measurements remain. */
#define SLIP_MISFIT 16
#define MAX_SLIPS 3

#define FIRST_STEP 0.25
#define LAST_STEP 1e-5
#define MAX_ROUNDS 5000

/* Sets @self from the parameters, with the factor that fits best, and returns the misfit. */
static double
try_parameters (WfPerspective *self, const double parameters[N_PARAMETERS], WfPoint reach)
{
  const WfMeasurement *items = self->measurements.items;
  const double n = (double) self->measurements.n;
  double sum = 0, sum_of_squares = 0, unlikeliness = 0;

  self->factor = 1;
  self->stretch = exp (parameters[STRETCH]);
  self->shear = parameters[SHEAR];
  self->tilt = (WfPoint){ parameters[TILT_X] / reach.x, parameters[TILT_Y] / reach.y };
  for (const WfMeasurement *item = items; item < items + self->measurements.n; item++) {
    const double error = log (item->metres / wf_point_distance (wf_perspective_to_ground (self, item->from),
                                                                wf_perspective_to_ground (self, item->to)));

    sum += error;
    sum_of_squares += error * error;
  }
  for (int i = 0; i < N_PARAMETERS; i++)
    unlikeliness += pow (parameters[i] / likely[i], 2);
  self->factor = exp (sum / n);
  if (fabs (parameters[TILT_X]) + fabs (parameters[TILT_Y]) > MAX_TILT)
    return INFINITY;
  return (sum_of_squares - sum * sum / n) / (LIKELY_ERROR * LIKELY_ERROR) + unlikeliness;
}

/* Fits @self to its measurements by compass search, which is enough for four parameters. Returns the
 * misfit. */
static double
search (WfPerspective *self, WfPoint reach)
{
  double parameters[N_PARAMETERS] = { 0 }, step = FIRST_STEP;
  double least = try_parameters (self, parameters, reach);

  for (int round = 0; round < MAX_ROUNDS && step > LAST_STEP; round++) {
    const double before = least;

    for (int i = 0; i < 2 * N_PARAMETERS; i++) {
      const double old = parameters[i / 2];

      parameters[i / 2] += i % 2 == 0 ? step : -step;

      const double misfit = try_parameters (self, parameters, reach);

      if (misfit < least)
        least = misfit;
      else
        parameters[i / 2] = old;
    }
    step *= least < before ? 1 : 0.5;
  }
  return try_parameters (self, parameters, reach);
}

/* Takes the worst slip out of @kept, and fits @self to the rest. Returns the new misfit, which is @misfit if
 * there is no slip. */
static double
drop_slip (WfPerspective *self, GArray *kept, WfPoint reach, double misfit)
{
  double least = misfit - SLIP_MISFIT;
  guint slip = kept->len;

  for (guint i = 0; i < kept->len; i++) {
    g_autoptr (GArray) others = g_array_remove_index (g_array_copy (kept), i);
    WfPerspective trial = { .centre = self->centre,
                            .measurements = { WF_ARRAY_DATA (WfMeasurement, others), others->len } };
    const double found = search (&trial, reach);

    if (found < least) {
      least = found;
      slip = i;
      *self = trial;
    }
  }
  if (slip == kept->len)
    return misfit;
  g_array_remove_index (kept, slip);
  return least;
}

WfPerspective
wf_perspective_fit (WfMeasurements measurements, WfBox extent)
{
  for (gsize i = 0; i < measurements.n; i++)
    extent = wf_box_union (extent, wf_box_spanning (measurements.items[i].from, measurements.items[i].to));

  const WfPoint reach = { MAX (extent.x1 - extent.x0, 1) / 2, MAX (extent.y1 - extent.y0, 1) / 2 };
  g_autoptr (GArray) kept =
      g_array_append_vals (WF_ARRAY_NEW (WfMeasurement), measurements.items, measurements.n);
  WfPerspective fitted = { .centre = wf_point_round (wf_box_centre (extent)), .measurements = measurements };
  double misfit = search (&fitted, reach);

  for (int i = 0; i < MAX_SLIPS && misfit > SLIP_MISFIT && kept->len > 2; i++)
    misfit = drop_slip (&fitted, kept, reach, misfit);
  fitted.measurements = measurements;
  return fitted;
}
