#pragma once

/* The walls between neighbouring spaces, found by looking rightwards and downwards from the edge of each. */

#include "trace/plan/wf-spaces.h"

/* One row or column of cells across a wall. */
typedef struct {
  gsize first_cell;
  int thickness; /* It is 0 in a doorway. */
  gboolean is_upright;
} WfContact;

typedef struct {
  guint32 spaces[2];
  GArray *contacts;
  double rating; /* For the caller to sort them by. */
} WfSharedWall;

/* Spaces with a smaller radius than @min_radius count as part of the wall. */
GPtrArray *wf_shared_walls_list (const WfSpaces *spaces, double min_radius, double max_thickness);

/* The thickness up to which a line is plainly thinner than the plan's usual wall. */
double wf_shared_walls_get_thin_limit (const GPtrArray *walls);

WfPoint wf_contact_get_middle (const WfContact *self, const WfPlanGrid *grid);
