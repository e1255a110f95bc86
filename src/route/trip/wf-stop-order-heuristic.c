#include "route/trip/wf-stop-order-heuristic.h"

#include <math.h>
#include <string.h>

#define KICKS_PER_ITEM 10
#define SEED 1

/* A saving below this share of the costliest leg is only rounding. */
#define ROUNDING 1e-9

/* Cut i is the leg from the item at i to the one after it. */
typedef struct {
  guint n;
  double *costs; /* All finite. */
  double least_saving;
  guint *order;
} Path;

static inline double
get_cost (const Path *self, guint from, guint to)
{
  return self->costs[self->order[from] * self->n + self->order[to]];
}

static double
add_up (const Path *self)
{
  double total = 0;

  for (guint i = 0; i + 1 < self->n; i++)
    total += get_cost (self, i, i + 1);
  return total;
}

static void
reverse (Path *self, guint first_cut, guint last_cut)
{
  for (guint i = first_cut + 1, j = last_cut; i < j; i++, j--) {
    const guint item = self->order[i];

    self->order[i] = self->order[j];
    self->order[j] = item;
  }
}

/* Exchanges the two runs between three cuts, which may be given in any order. Neither is turned round. */
static void
exchange (Path *self, guint a, guint b, guint c)
{
  const guint low = MIN (a, MIN (b, c));
  const guint high = MAX (a, MAX (b, c));
  const guint middle = a + b + c - low - high;

  reverse (self, low, middle);
  reverse (self, middle, high);
  reverse (self, low, high);
}

/* An exchange that saves anything must save something at one of its three cuts, so it is enough to try @a as
 * that one. */
static gboolean
try_exchanges (Path *self, guint a)
{
  const guint n_cuts = self->n - 1;

  for (guint b = 0; b < n_cuts; b++) {
    const double first_saving = get_cost (self, a, a + 1) - get_cost (self, a, b + 1);

    for (guint c = (b + 1) % n_cuts; first_saving > 0 && c != a; c = (c + 1) % n_cuts) {
      const double saving = first_saving + get_cost (self, b, b + 1) - get_cost (self, b, c + 1) +
                            get_cost (self, c, c + 1) - get_cost (self, c, a + 1);

      if (saving > self->least_saving) {
        exchange (self, a, b, c);
        return TRUE;
      }
    }
  }
  return FALSE;
}

static gboolean
try_reversals (Path *self, guint a)
{
  double saving_inside = 0;

  for (guint b = a + 2; b + 1 < self->n; b++) {
    saving_inside += get_cost (self, b - 1, b) - get_cost (self, b, b - 1);

    const double saving = saving_inside + get_cost (self, a, a + 1) + get_cost (self, b, b + 1) -
                          get_cost (self, a, b) - get_cost (self, a + 1, b + 1);

    if (saving > self->least_saving) {
      reverse (self, a, b);
      return TRUE;
    }
  }
  return FALSE;
}

static void
descend (Path *self)
{
  for (guint cut = 0, n_idle = 0; n_idle < self->n - 1; cut = (cut + 1) % (self->n - 1))
    n_idle = try_exchanges (self, cut) || try_reversals (self, cut) ? 0 : n_idle + 1;
}

/* Perturbs the order by two random exchanges, since the local search would simply undo one. */
static void
kick (Path *self, GRand *rand)
{
  for (int i = 0; i < 2; i++) {
    guint cuts[3];

    for (gsize j = 0; j < G_N_ELEMENTS (cuts); j++)
      cuts[j] = (guint) g_rand_int_range (rand, 0, (int) self->n - 1);
    exchange (self, cuts[0], cuts[1], cuts[2]);
  }
}

/* The first order. Where some legs have no route back, the items that can reach the most others have to come
 * first. */
static void
sort_by_reachability (Path *self, const double *costs)
{
  g_autofree guint *n_ahead = g_new0 (guint, self->n);

  for (guint item = 0; item < self->n; item++) {
    guint at = item;

    for (guint other = 1; other < self->n; other++)
      n_ahead[item] += other == item || isfinite (costs[item * self->n + other]) ? 1 : 0;
    for (; at > 1 && item < self->n - 1 && n_ahead[self->order[at - 1]] < n_ahead[item]; at--)
      self->order[at] = self->order[at - 1];
    self->order[at] = item;
  }
}

void
wf_stop_order_search (const double *costs, guint n, guint *order)
{
  const gsize n_costs = (gsize) n * n;
  g_autofree double *finite = g_new0 (double, n_costs);
  g_autofree guint *trial = g_new0 (guint, n);
  g_autoptr (GRand) rand = g_rand_new_with_seed (SEED);
  double dearest = 0;
  double least = INFINITY;

  for (gsize i = 0; i < n_costs; i++)
    dearest = isfinite (costs[i]) ? MAX (dearest, costs[i]) : dearest;
  dearest = dearest > 0 ? dearest : 1;
  for (gsize i = 0; i < n_costs; i++)
    finite[i] = MIN (costs[i], n * dearest);

  Path path = { n, finite, ROUNDING * dearest, trial };

  sort_by_reachability (&path, costs);
  for (guint i = 0; i < KICKS_PER_ITEM * n; i++) {
    descend (&path);

    const double total = add_up (&path);

    if (total <= least) {
      least = total;
      memcpy (order, trial, n * sizeof *order);
    }
    memcpy (trial, order, n * sizeof *order);
    kick (&path, rand);
  }
}
