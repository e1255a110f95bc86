#include "route/trip/wf-stop-order.h"

#include <glib/gi18n-lib.h>

#include "base/wf-array.h"
#include "base/wf-error.h"
#include "route/graph/wf-cost.h"
#include "route/trip/wf-leg-costs.h"
#include "route/trip/wf-stop-order-heuristic.h"

/* An order is a GArray of the stops' numbers, as guint, from the first to the last. */

/* The cheapest order that calls at a set of stops and ends at a given origin. */
typedef struct {
  double cost;
  guint stop;            /* The latest. */
  guint previous_origin; /* Before it. */
} State;

static double
add_up (const WfLegCosts *table, const GArray *order)
{
  double total = 0;
  guint origin = 0;

  for (guint i = 1; i < order->len; i++) {
    const WfLegCost leg = wf_leg_costs_get (table, origin, g_array_index (order, guint, i));

    total += leg.cost;
    origin = leg.origin;
  }
  return total;
}

static GArray *
new_given_order (guint n_stops)
{
  GArray *order = WF_ARRAY_NEW (guint);

  for (guint i = 0; i < n_stops; i++)
    g_array_append_val (order, i);
  return order;
}

static gsize
get_bit (guint stop)
{
  return ((gsize) 1 << stop) / 2;
}

static void
extend_state (const WfLegCosts *table, State *states, gsize set, guint origin)
{
  const double cost = states[set * table->n_origins + origin].cost;

  for (guint stop = 1; isfinite (cost) && stop < table->n_stops - 1; stop++) {
    const WfLegCost leg = wf_leg_costs_get (table, origin, stop);
    State *next = &states[(set | get_bit (stop)) * table->n_origins + leg.origin];

    if (!(set & get_bit (stop)) && cost + leg.cost < next->cost)
      *next = (State){ cost + leg.cost, stop, origin };
  }
}

/* The Held-Karp dynamic programme, over sets of stops as bit masks. */
static GArray *
order_exactly (const WfLegCosts *table)
{
  const guint last = table->n_stops - 1;
  const gsize n_sets = get_bit (last);
  g_autofree State *states = g_new0 (State, n_sets * table->n_origins);
  GArray *order = new_given_order (table->n_stops);
  gsize set = 0;
  double least = INFINITY;
  guint origin = 0;

  for (gsize i = 1; i < n_sets * table->n_origins; i++)
    states[i].cost = INFINITY;
  for (; set < n_sets - 1; set++) {
    for (guint i = 0; i < table->n_origins; i++)
      extend_state (table, states, set, i);
  }
  for (guint i = 0; i < table->n_origins; i++) {
    const double total = states[set * table->n_origins + i].cost + wf_leg_costs_get (table, i, last).cost;

    if (total < least) {
      least = total;
      origin = i;
    }
  }
  for (guint i = last - 1; i > 0 && isfinite (least); i--) {
    const State *state = &states[set * table->n_origins + origin];

    g_array_index (order, guint, i) = state->stop;
    set &= ~get_bit (state->stop);
    origin = state->previous_origin;
  }
  return order;
}

/* Inserts @stop at @at, or wherever else it costs less. Returns whether it went elsewhere. */
static gboolean
insert_cheapest (const WfLegCosts *table, GArray *order, guint stop, guint at)
{
  double least = add_up (table, g_array_insert_val (order, at, stop));
  guint best = at;

  g_array_remove_index (order, at);
  for (guint i = 1; i < order->len; i++) {
    const double total = add_up (table, g_array_insert_val (order, i, stop));

    g_array_remove_index (order, i);
    if (wf_cost_is_lower (total, least)) {
      least = total;
      best = i;
    }
  }
  g_array_insert_val (order, best, stop);
  return best != at;
}

static gboolean
move_single_stops (const WfLegCosts *table, GArray *order)
{
  gboolean moved = FALSE;

  for (guint i = 1; i + 1 < order->len; i++) {
    const guint stop = g_array_index (order, guint, i);

    moved |= insert_cheapest (table, g_array_remove_index (order, i), stop, i);
  }
  return moved;
}

static GArray *
order_fixed_stops (const WfLegCosts *table, const GArray *fixed)
{
  const guint n = fixed->len;
  const guint *stops = WF_ARRAY_DATA (guint, fixed);
  g_autofree double *costs = g_new (double, (gsize) n *n);
  GArray *order = new_given_order (n);

  for (guint i = 0; i < n * n; i++)
    costs[i] = wf_leg_costs_get (table, stops[i / n], stops[i % n]).cost;
  wf_stop_order_search (costs, n, WF_ARRAY_DATA (guint, order));
  WF_ARRAY_FOREACH (guint, item, order)
    *item = stops[*item];
  return order;
}

/* A category's position depends on the stop before it, so categories are inserted once the other stops have
 * an order. */
static GArray *
order_heuristically (const WfLegCosts *table, const WfStop *stops)
{
  g_autoptr (GArray) fixed = WF_ARRAY_NEW (guint);
  g_autoptr (GArray) categories = WF_ARRAY_NEW (guint);

  for (guint i = 0; i < table->n_stops; i++) {
    const gboolean between = i > 0 && i < table->n_stops - 1;

    g_array_append_val (between && stops[i].type == WF_STOP_CATEGORY ? categories : fixed, i);
  }

  GArray *order = order_fixed_stops (table, fixed);

  WF_ARRAY_FOREACH (const guint, stop, categories)
    insert_cheapest (table, order, *stop, 1);
  while (move_single_stops (table, order))
    continue;
  return order;
}

gboolean
wf_stop_order_find (WfSearch *search, WfStop *stops, guint n_stops, WfProgress *progress, GError **error)
{
  if (n_stops < 4)
    return TRUE;
  if (n_stops - 2 > WF_STOP_ORDER_MAX_STOPS)
    return wf_fail (
        error, WF_ERROR_TOO_LARGE,
        _ ("The best order can be found for up to %d stops between the first and the last, not %u"),
        WF_STOP_ORDER_MAX_STOPS, n_stops - 2);

  g_autoptr (WfLegCosts) table = wf_leg_costs_new (search, stops, n_stops, progress, error);

  if (table == NULL)
    return FALSE;

  g_autoptr (GArray) given = new_given_order (n_stops);
  g_autoptr (GArray) order =
      n_stops - 2 <= WF_STOP_ORDER_MAX_EXACT ? order_exactly (table) : order_heuristically (table, stops);
  g_autofree WfStop *unsorted = g_memdup2 (stops, n_stops * sizeof *stops);

  if (wf_cost_is_lower (add_up (table, order), add_up (table, given))) {
    for (guint i = 0; i < n_stops; i++)
      stops[i] = unsorted[g_array_index (order, guint, i)];
  }
  return TRUE;
}
