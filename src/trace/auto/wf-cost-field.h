#pragma once

/* The cheapest way from each cell to a skeleton, by Dijkstra's algorithm from all its vertices at once. A
 * step costs the more, the less its cell looks like a path. The field's cells are coarser than the
 * skeleton's, but positions and costs are in the skeleton's cells. */

#include "trace/auto/wf-skeleton.h"

typedef struct {
  int width, height, scale;
  float *rates;     /* By cell: the cost of a unit of length, from 1 up. It is infinite if forbidden. */
  float *costs;     /* Of the way, or infinite if none is within the budget. */
  guint32 *sources; /* The vertex at which the way ends. */
  guint32 *next;    /* The next cell of the way. At its end, the cell itself. */
} WfCostField;

void wf_cost_field_init (WfCostField *self, const WfSkeleton *skeleton, double budget);
void wf_cost_field_clear (WfCostField *self);

guint32 wf_cost_field_find (const WfCostField *self, WfPoint at);
WfPoint wf_cost_field_get_centre (const WfCostField *self, guint32 cell);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WfCostField, wf_cost_field_clear)
