#include "trace/plan/wf-shared-walls.h"

#include "base/wf-array.h"
#include "base/wf-number.h"

/* Most lines of a furnished plan are no walls, so the usual wall is thicker than this share of them. */
#define WALL_QUANTILE 0.7
#define MAX_THIN_SHARE 0.4

static guint
hash_wall (gconstpointer wall)
{
  return ((const WfSharedWall *) wall)->spaces[0] * 40503 + ((const WfSharedWall *) wall)->spaces[1];
}

static gboolean
walls_equal (gconstpointer a, gconstpointer b)
{
  return memcmp (((const WfSharedWall *) a)->spaces, ((const WfSharedWall *) b)->spaces,
                 2 * sizeof (guint32)) == 0;
}

static void
wall_free (gpointer wall)
{
  g_array_unref (((WfSharedWall *) wall)->contacts);
  g_free (wall);
}

static void
add_contact (GHashTable *index, GPtrArray *walls, guint32 a, guint32 b, WfContact contact)
{
  const WfSharedWall key = { { MIN (a, b), MAX (a, b) } };
  WfSharedWall *wall = g_hash_table_lookup (index, &key);

  if (wall == NULL) {
    wall = g_memdup2 (&key, sizeof key);
    wall->contacts = WF_ARRAY_NEW (WfContact);
    g_hash_table_add (index, wall);
    g_ptr_array_add (walls, wall);
  }
  g_array_append_val (wall->contacts, contact);
}

GPtrArray *
wf_shared_walls_list (const WfSpaces *spaces, double min_radius, double max_thickness)
{
  const WfPlanGrid *grid = spaces->grid;
  const guint32 *numbers = spaces->numbers;
  GPtrArray *walls = g_ptr_array_new_with_free_func (wall_free);
  g_autoptr (GHashTable) index = g_hash_table_new (hash_wall, walls_equal);
  g_autofree guint8 *counts = g_malloc0 (spaces->spaces->len);

  for (guint32 number = 1; number < spaces->spaces->len; number++)
    counts[number] = wf_spaces_get (spaces, number)->radius >= min_radius;
  for (gsize cell = 0; cell < wf_plan_grid_count (grid); cell++) {
    for (int is_upright = 0; is_upright < 2 && counts[numbers[cell]]; is_upright++) {
      const gsize step = is_upright ? grid->width : 1;
      gsize beyond = cell + step;
      int n = 0;

      for (; n < (int) max_thickness && !counts[numbers[beyond]] && grid->cells[beyond] != WF_CELL_FORBIDDEN;
           n++)
        beyond += step;
      if (counts[numbers[beyond]] && numbers[beyond] != numbers[cell])
        add_contact (index, walls, numbers[cell], numbers[beyond], (WfContact){ cell + step, n, is_upright });
    }
  }
  return walls;
}

double
wf_shared_walls_get_thin_limit (const GPtrArray *walls)
{
  g_autoptr (GArray) thicknesses = WF_ARRAY_NEW (double);

  for (guint i = 0; i < walls->len; i++) {
    WF_ARRAY_FOREACH (const WfContact, contact, ((WfSharedWall *) walls->pdata[i])->contacts) {
      if (contact->thickness > 0)
        g_array_append_vals (thicknesses, &(double){ contact->thickness }, 1);
    }
  }
  g_array_sort (thicknesses, wf_number_compare);
  return thicknesses->len > 0 ? MAX_THIN_SHARE * g_array_index (thicknesses, double,
                                                                (guint) (WALL_QUANTILE * thicknesses->len))
                              : 0;
}

WfPoint
wf_contact_get_middle (const WfContact *self, const WfPlanGrid *grid)
{
  const gssize step = self->is_upright ? grid->width : 1;

  return wf_plan_grid_get_centre (grid, self->first_cell + ((self->thickness + 1) / 2 - 1) * step);
}
