#pragma once

/* Turns the labels of a picture into places that are not yet in a venue, by matching them to the rooms of its
 * plan. Positions are in picture units. */

#include "trace/names/wf-label.h"
#include "trace/plan/wf-plan.h"

typedef struct {
  char *text; /* All that its label says; see wf-label-meaning.h. */
  double confidence;
  WfPoint at;
  WfBox label_box;
  double label_angle_deg, label_height;
  const WfPlanRoom *room; /* The plan's. NULL in a corridor, or without a plan. */
  gboolean owns_room;     /* The room's outline is this place's. Another place may only stand in it. */
  gboolean is_dropped;    /* By the user. */
} WfProposedPlace;

/* An array of WfProposedPlace, the least certain first, which clears its elements. Of the WfLabels outside
 * the building, only those of entrances and exits count. @plan may be NULL, and must outlive the array. */
GArray *wf_proposed_places_new (const GArray *labels, const WfPlan *plan);
