#pragma once

#include "base/wf-progress.h"
#include "route/search/wf-search.h"
#include "route/search/wf-stop.h"

/* What each leg of a tour would cost. A leg to a category ends at the nearest of its places, so the next leg
 * depends on which that was. Legs therefore start from sites: the stops, under their own numbers, and then
 * each place that a category can turn out to be. */

typedef struct {
  double cost;  /* INFINITY if there is no route. */
  guint origin; /* Where it ends. */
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
