#include "trace/plan/wf-plan-reader.h"

#include <glib/gi18n-lib.h>

#include "base/wf-array.h"
#include "base/wf-error.h"
#include "trace/plan/wf-circulation.h"
#include "trace/plan/wf-contour.h"
#include "trace/plan/wf-interior.h"
#include "trace/plan/wf-plan-network.h"
#include "trace/plan/wf-swings.h"
#include "trace/plan/wf-walls.h"

#define MIN_SPACES 3

/* Of the building, at least this share is floor; and of the spaces' borders, at least the second share is
 * straight. */
#define MIN_FLOOR_SHARE 0.5
#define MIN_STRAIGHT_SHARE 0.5

static gboolean
is_plan (const WfSpaces *spaces)
{
  double floor = 0, inside = 0, straight = 0, border = 0;
  guint n_spaces = 0;

  for (gsize cell = 0; cell < wf_plan_grid_count (spaces->grid); cell++)
    inside += spaces->grid->cells[cell] != WF_CELL_FORBIDDEN;
  for (guint32 number = 1; number < spaces->spaces->len; number++) {
    const WfSpace *space = wf_spaces_get (spaces, number);

    if (space->kind == WF_SPACE_NONE)
      continue;

    g_autoptr (GPtrArray) contours = wf_spaces_trace (spaces, number);
    g_autoptr (GArray) corners = wf_contour_simplify (contours->pdata[0], 1.5);

    n_spaces++;
    floor += space->area;
    for (guint i = 0; i < corners->len; i++) {
      const double length = wf_point_distance (g_array_index (corners, WfPoint, i),
                                               g_array_index (corners, WfPoint, (i + 1) % corners->len));

      border += length;
      straight += length >= MAX (space->radius, 10) ? length : 0;
    }
  }
  return n_spaces >= MIN_SPACES && floor >= MIN_FLOOR_SHARE * inside &&
         straight >= MIN_STRAIGHT_SHARE * border;
}

static void
convert_points (const WfPlanGrid *grid, GArray *points)
{
  WF_ARRAY_FOREACH (WfPoint, point, points)
    *point = wf_plan_grid_to_picture (grid, *point);
}

static void
convert_to_picture (WfPlan *plan)
{
  convert_points (&plan->grid, plan->points);
  WF_ARRAY_FOREACH (WfPlanRoom, room, plan->rooms) {
    room->middle = wf_plan_grid_to_picture (&plan->grid, room->middle);
    for (guint i = 0; i < room->rings->len; i++)
      convert_points (&plan->grid, room->rings->pdata[i]);
  }
  plan->door_width = plan->spaces->door_width * plan->grid.cell_size;
}

/* Returns NULL if it is cancelled. */
static WfSpaces *
find_spaces (WfPlanGrid *grid, const WfPoint *samples, guint n_samples, WfProgress *progress)
{
  wf_progress_set (progress, 0.35);
  if (wf_progress_cancelled (progress, NULL) || !wf_interior_find (grid, samples, n_samples, progress))
    return NULL;
  wf_progress_set (progress, 0.5);
  return wf_spaces_new (grid, wf_swings_open (grid), progress);
}

WfPlan *
wf_plan_read (const WfPicture *picture, const WfPoint *samples, guint n_samples, WfProgress *progress,
              GError **error)
{
  g_autofree WfPoint *cells = g_new0 (WfPoint, n_samples + 1);
  g_autoptr (WfPlan) plan = wf_plan_new ();

  wf_walls_find (picture, &plan->grid);
  for (guint i = 0; i < n_samples; i++)
    cells[i] = wf_plan_grid_from_picture (&plan->grid, samples[i]);
  plan->spaces = find_spaces (&plan->grid, cells, n_samples, progress);
  if (wf_progress_cancelled (progress, error))
    return NULL;
  if (!is_plan (plan->spaces)) {
    wf_fail (error, WF_ERROR_NOT_FOUND,
             _ ("No rooms with walls round them were found, so this does not seem to be a floor plan."));
    return NULL;
  }
  wf_progress_set (progress, 0.75);
  wf_circulation_find (plan->spaces, cells, n_samples);
  if (!wf_plan_network_draw (plan->spaces, plan, progress)) {
    wf_progress_cancelled (progress, error);
    return NULL;
  }
  convert_to_picture (plan);
  g_clear_pointer (&plan->spaces->clearance, g_free);
  wf_progress_set (progress, 1);
  return g_steal_pointer (&plan);
}

gboolean
wf_plan_has_coloured_paths (const WfPlan *plan, const WfWalkable *walkable)
{
  return FALSE;
}
