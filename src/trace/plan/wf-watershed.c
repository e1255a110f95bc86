#include "trace/plan/wf-watershed.h"

#include "base/wf-array.h"
#include "base/wf-union-find.h"
#include "trace/pixels/wf-distance-transform.h"

/* A narrowing is a door if it has less than this share of the clearance on each side of it, within this many
 * of its own half-widths. */
#define MAX_DOOR_SHARE 0.82
#define DOOR_REACH 2.6

/* A smaller rise in clearance comes from a rough edge. */
#define MIN_RISE (3 * WF_CLEARANCE_PER_CELL / 2)

typedef struct {
  const WfPlanGrid *grid;
  const guint16 *clearance;
  guint32 *basins; /* By cell. */
  GArray *parents; /* Of guint32: a union-find over the basins. Earlier ones have higher peaks, so a root has
                      its set's peak. */
  GArray *peaks;   /* Of guint16. */
  GHashTable *doors; /* The pairs of basins that are known to stay apart. */
} Watershed;

static guint32
find_root (const Watershed *self, guint32 basin)
{
  return wf_union_find_find (WF_ARRAY_DATA (guint32, self->parents), basin);
}

static gboolean
is_much_wider (guint clearance, guint narrowest)
{
  return clearance >= narrowest + MIN_RISE && MAX_DOOR_SHARE * clearance > narrowest;
}

static gboolean
widens_nearby (const Watershed *self, gsize saddle, guint32 basin)
{
  const WfPoint centre = wf_plan_grid_get_centre (self->grid, saddle);
  const int reach = (int) (DOOR_REACH * self->clearance[saddle] / WF_CLEARANCE_PER_CELL) + 3;
  const int step = 1 + reach / 24;

  for (int y = -reach; y <= reach; y += step) {
    for (int x = -reach; x <= reach; x += step) {
      const gsize cell = wf_plan_grid_find (self->grid, wf_point_add (centre, (WfPoint){ x, y }));

      if (x * x + y * y <= reach * reach && is_much_wider (self->clearance[cell], self->clearance[saddle]) &&
          find_root (self, self->basins[cell]) == basin)
        return TRUE;
    }
  }
  return FALSE;
}

/* Two basins first meet at the widest opening between them. */
static void
meet (Watershed *self, gsize saddle, guint32 a, guint32 b)
{
  const gint64 pair = (gint64) MIN (a, b) << 32 | MAX (a, b);

  if (a == b || g_hash_table_contains (self->doors, &pair))
    return;
  if (is_much_wider (g_array_index (self->peaks, guint16, MAX (a, b)), self->clearance[saddle]) &&
      widens_nearby (self, saddle, a) && widens_nearby (self, saddle, b))
    g_hash_table_add (self->doors, g_memdup2 (&pair, sizeof pair));
  else
    wf_union_find_unite (WF_ARRAY_DATA (guint32, self->parents), a, b);
}

static guint32
add_basin (Watershed *self, guint16 peak)
{
  const guint32 basin = self->parents->len;

  g_array_append_val (self->parents, basin);
  g_array_append_val (self->peaks, peak);
  return basin;
}

/* The cell joins the basin of its clearest neighbour. */
static void
add_cell (Watershed *self, gsize cell)
{
  const gssize steps[] = { -1, 1, -self->grid->width, self->grid->width };
  gsize best = cell;

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++) {
    if (self->basins[cell + steps[i]] != 0 &&
        (best == cell || self->clearance[cell + steps[i]] > self->clearance[best]))
      best = cell + steps[i];
  }
  self->basins[cell] = best != cell ? self->basins[best] : add_basin (self, self->clearance[cell]);
  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++) {
    const guint32 other = self->basins[cell + steps[i]];

    if (other != 0 && other != self->basins[cell])
      meet (self, cell, find_root (self, other), find_root (self, self->basins[cell]));
  }
}

/* The cells of the floor, the clearest first, by a counting sort. */
static guint32 *
sort_cells (const WfPlanGrid *grid, const guint16 *clearance, guint *n)
{
  g_autofree guint *starts = g_new0 (guint, G_MAXUINT16 + 2);

  for (gsize cell = 0; cell < wf_plan_grid_count (grid); cell++)
    starts[G_MAXUINT16 - clearance[cell] + 1]++;
  for (guint i = 1; i <= G_MAXUINT16; i++)
    starts[i] += starts[i - 1];
  *n = starts[G_MAXUINT16];

  guint32 *cells = g_new0 (guint32, *n + 1);

  for (guint32 cell = 0; cell < wf_plan_grid_count (grid); cell++) {
    if (clearance[cell] > 0)
      cells[starts[G_MAXUINT16 - clearance[cell]]++] = cell;
  }
  return cells;
}

guint32 *
wf_watershed_new (const WfPlanGrid *grid, const guint16 *clearance, guint *n_numbers,
                  const WfProgress *progress)
{
  g_autofree guint32 *basins = g_new0 (guint32, wf_plan_grid_count (grid));
  g_autoptr (GArray) parents = WF_ARRAY_NEW (guint32);
  g_autoptr (GArray) peaks = WF_ARRAY_NEW (guint16);
  g_autoptr (GHashTable) doors = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  Watershed self = { grid, clearance, basins, parents, peaks, doors };
  guint n_cells = 0;
  g_autofree guint32 *cells = sort_cells (grid, clearance, &n_cells);

  add_basin (&self, 0);
  for (guint i = 0; i < n_cells; i++) {
    if (i % 65536 == 0 && wf_progress_cancelled (progress, NULL))
      return NULL;
    add_cell (&self, cells[i]);
  }

  g_autofree guint32 *numbers = g_new0 (guint32, parents->len);

  *n_numbers = 1;
  for (guint32 basin = 1; basin < parents->len; basin++)
    numbers[basin] = find_root (&self, basin) == basin ? (*n_numbers)++ : numbers[find_root (&self, basin)];
  for (gsize cell = 0; cell < wf_plan_grid_count (grid); cell++)
    basins[cell] = numbers[basins[cell]];
  return g_steal_pointer (&basins);
}
