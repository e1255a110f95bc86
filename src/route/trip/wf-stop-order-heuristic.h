#pragma once

#include <glib.h>

/* A cheap path from item 0 to item @n − 1 through all the others, by iterated local search. The same costs
 * always give the same @order. @costs has a row for each item that is left; it need not be symmetric, and may
 * hold INFINITY. */
void wf_stop_order_search (const double *costs, guint n, guint *order);
