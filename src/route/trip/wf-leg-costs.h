#pragma once

/* The cost of each possible leg of a trip, for choosing the stop order.
 *
 * A leg to a category ends at the nearest of its places, so the next leg depends on which that was. Legs
 * therefore start from origins: first the stops, with the same indices, and then each place that a category
 * can resolve to. */

#include "base/wf-progress.h"
#include "route/search/wf-search.h"
#include "route/search/wf-stop.h"

typedef struct {
  double cost;  /* INFINITY if there is no route. */
  guint origin; /* Where it ends, and so the next leg starts. */
} WfLegCost;

typedef struct {
  guint n_stops, n_origins;
  GArray *legs;
} WfLegCosts;

/* NULL if it is cancelled. */
WfLegCosts *wf_leg_costs_new (WfSearch *search, const WfStop *stops, guint n_stops, WfProgress *progress,
                              GError **error);
void wf_leg_costs_free (WfLegCosts *self);

static inline WfLegCost
wf_leg_costs_get (const WfLegCosts *self, guint origin, guint stop)
{
  return g_array_index (self->legs, WfLegCost, (gsize) origin * self->n_stops + stop);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WfLegCosts, wf_leg_costs_free)
