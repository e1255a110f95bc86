#include "crowd/wf-gathering.h"

#include "base/wf-array.h"

#define AREA_EACH_M2 0.55
#define ROUTE_GAP_M 0.4
#define N_SECTORS 72
#define SECTOR_ANGLE (2 * G_PI / N_SECTORS)
#define MIN_SECTORS (N_SECTORS / 4)

/* Its multiples spread evenly, however many are taken. */
#define GOLDEN_RATIO 0.6180339887498949

static double
get_radius (double inner_m, double angle, guint n_inside)
{
  return sqrt (inner_m * inner_m + 2 * AREA_EACH_M2 * n_inside / angle);
}

/* For each direction from the destination, how far it is to the route. */
static void
measure_room (const WfGathering *self, const WfCourse *course, double *room_m)
{
  for (int i = 0; i < N_SECTORS; i++)
    room_m[i] = INFINITY;
  WF_ARRAY_FOREACH (const WfGate, gate, course->gates) {
    const double distance_m = wf_point_distance (self->centre, gate->centre);
    const double reach_m = wf_gate_get_reach (gate) + ROUTE_GAP_M;

    if (gate->plane != WF_ARRAY_LAST (WfGate, course->gates).plane || distance_m <= self->inner_m)
      continue;

    const int middle = (int) floor (wf_point_heading (self->centre, gate->centre) / SECTOR_ANGLE);
    const int spread = (int) ceil (asin (MIN (1, reach_m / distance_m)) / SECTOR_ANGLE);

    for (int i = middle - spread; i <= middle + spread; i++) {
      double *room = &room_m[(i + N_SECTORS) % N_SECTORS];

      *room = MIN (*room, MAX (distance_m - reach_m, 0));
    }
  }
}

WfGathering
wf_gathering_plan (const WfCourse *course, guint n_people)
{
  const WfGate *end = &WF_ARRAY_LAST (WfGate, course->gates);
  WfGathering self = { end->centre, n_people > 1 ? wf_gate_get_reach (end) + 2 * ROUTE_GAP_M : 0 };
  double room_m[N_SECTORS];
  double best = -1;

  /* The widest fan that holds everybody, or else the one that holds most. */
  measure_room (&self, course, room_m);
  for (int first = 0; first < N_SECTORS; first++) {
    double least_m = INFINITY;

    for (int n = 1; n <= N_SECTORS; n++) {
      const double angle = n * SECTOR_ANGLE;

      least_m = MIN (least_m, room_m[(first + n - 1) % N_SECTORS]);

      const double merit =
          least_m >= get_radius (self.inner_m, angle, n_people)
              ? n_people + angle
              : MAX (0, least_m * least_m - self.inner_m * self.inner_m) * angle / (2 * AREA_EACH_M2);

      if (n >= MIN_SECTORS && (merit > best || (merit == best && angle > self.angle))) {
        best = merit;
        self.first_angle = first * SECTOR_ANGLE;
        self.angle = angle;
      }
    }
  }
  return self;
}

WfPoint
wf_gathering_get_spot (const WfGathering *self, guint n_before, guint n_after)
{
  const double turns = 0.5 + n_before * GOLDEN_RATIO;
  const double angle = self->first_angle + self->angle * (turns - floor (turns));
  const double radius_m = get_radius (self->inner_m, self->angle, n_after);

  return wf_point_add (self->centre, (WfPoint){ radius_m * cos (angle), radius_m * sin (angle) });
}
