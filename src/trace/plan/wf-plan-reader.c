#include "trace/plan/wf-plan-reader.h"

#include <glib/gi18n-lib.h>

#include "base/wf-array.h"
#include "base/wf-error.h"
#include "trace/plan/wf-circulation.h"
#include "trace/plan/wf-furniture.h"
#include "trace/plan/wf-hairlines.h"
#include "trace/plan/wf-interior.h"
#include "trace/plan/wf-plan-likeness.h"
#include "trace/plan/wf-plan-network.h"
#include "trace/plan/wf-swings.h"
#include "trace/plan/wf-walls.h"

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

  /* Pale walls are found by their own colour, which nothing else has. */
  if (!grid->has_pale_walls) {
    wf_hairlines_erase (grid, progress);
    wf_swings_open (grid);
  }

  g_autoptr (WfSpaces) spaces = wf_spaces_new (grid, progress);

  if (spaces != NULL && !grid->has_pale_walls)
    wf_furniture_erase (grid, spaces);
  return spaces != NULL && wf_spaces_finish (spaces, progress) ? g_steal_pointer (&spaces) : NULL;
}

WfPlan *
wf_plan_read (const WfPicture *picture, const WfPoint *samples, guint n_samples, WfProgress *progress,
              GError **error)
{
  g_autofree WfPoint *cells = g_new0 (WfPoint, n_samples + 1);
  g_autoptr (WfPlan) plan = wf_plan_new ();

  plan->picture = *wf_picture_get_info (picture);
  wf_walls_find (picture, &plan->grid);
  for (guint i = 0; i < n_samples; i++)
    cells[i] = wf_plan_grid_from_picture (&plan->grid, samples[i]);
  plan->spaces = find_spaces (&plan->grid, cells, n_samples, progress);
  if (wf_progress_cancelled (progress, error))
    return NULL;
  if (!wf_spaces_look_like_plan (plan->spaces)) {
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
