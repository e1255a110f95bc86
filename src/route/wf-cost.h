#pragma once

#include "route/wf-request.h"

/* What walking a link takes. `cost` steers the search; the other two are what people are told. */
typedef struct {
  double metres;
  double seconds;
  double cost;
} WfEffort;

/* Whether or not the link is open. */
WfEffort wf_link_get_effort (const WfVenue *venue, const WfLink *link, WfMeasure by);
