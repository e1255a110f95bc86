#pragma once

#include "crowd/wf-course.h"

/* Where those who have arrived stand: a fan round the destination that leaves the route free. */
typedef struct {
  WfPoint centre;
  double inner_m;
  double first_angle, angle; /* In radians. */
} WfGathering;

WfGathering wf_gathering_plan (const WfCourse *course, guint n_people);

/* For the one who came after @n_before others and before @n_after. Each moves straight outwards as more come,
 * so a newcomer never has to get through them. */
WfPoint wf_gathering_get_spot (const WfGathering *self, guint n_before, guint n_after);
