#pragma once

/* Orders many stops by iterated local search, with 2-opt reversals and exchanges of two runs. */

#include <glib.h>

/* Sets @order to a cheap path from item 0 to item @n − 1 through all the others. The same costs always give
 * the same order. The cost from i to j is @costs[i * n + j]; it need not be symmetric, and may be
 * INFINITY. */
void wf_stop_order_search (const double *costs, guint n, guint *order);
