#include "trace/plan/wf-plan-likeness.h"

#include "base/wf-array.h"
#include "trace/pixels/wf-contour.h"

#define MIN_SPACES 3

/* Of the building, at least this share is floor; and of the spaces' borders, at least the second share is
 * straight. */
#define MIN_FLOOR_SHARE 0.55
#define MIN_STRAIGHT_SHARE 0.45

/* A sheet that is mostly blank paper is a line drawing, whose borders furniture may make ragged. */
#define MIN_PAPER_SHARE 0.75
#define MIN_STRAIGHT_SHARE_ON_PAPER 0.3

/* On any other, the first share of the floor is in spaces with few corners. One hall counts for no more than
 * the second. */
#define MIN_SIMPLE_SHARE 0.4
#define MAX_SPACE_SHARE 0.2
#define MAX_SIMPLE_CORNERS 8

/* A colour marks the paths only if the rooms have less than the first share of it. Even then the walls say
 * more, if the second share of the rooms have their doors drawn. */
#define MAX_COLOURED_ROOMS 0.65
#define MIN_ROOMS_WITH_DOORS 0.8

gboolean
wf_spaces_look_like_plan (const WfSpaces *spaces)
{
  double floor = 0, inside = 0, straight = 0, border = 0, counted = 0, simple = 0;
  guint n_spaces = 0;

  for (gsize cell = 0; cell < wf_plan_grid_count (spaces->grid); cell++)
    inside += spaces->grid->cells[cell] != WF_CELL_FORBIDDEN;
  for (guint32 number = 1; number < spaces->spaces->len; number++) {
    const WfSpace *space = wf_spaces_get (spaces, number);

    if (space->kind == WF_SPACE_NONE)
      continue;

    g_autoptr (GPtrArray) contours = wf_spaces_trace (spaces, number);
    g_autoptr (GArray) corners = wf_contour_simplify (contours->pdata[0], 1.5);
    g_autoptr (GArray) main_corners =
        wf_contour_simplify (contours->pdata[0], MAX (0.2 * space->radius, 1.5));

    n_spaces++;
    floor += space->area;
    counted += MIN (space->area, MAX_SPACE_SHARE * inside);
    simple += main_corners->len <= MAX_SIMPLE_CORNERS ? MIN (space->area, MAX_SPACE_SHARE * inside) : 0;
    for (guint i = 0; i < corners->len; i++) {
      const double length = wf_point_distance (g_array_index (corners, WfPoint, i),
                                               g_array_index (corners, WfPoint, (i + 1) % corners->len));

      border += length;
      straight += length >= MAX (space->radius, 10) ? length : 0;
    }
  }
  return n_spaces >= MIN_SPACES && floor >= MIN_FLOOR_SHARE * inside &&
         (spaces->grid->paper_share >= MIN_PAPER_SHARE
              ? straight >= MIN_STRAIGHT_SHARE_ON_PAPER * border
              : straight >= MIN_STRAIGHT_SHARE * border && simple >= MIN_SIMPLE_SHARE * counted);
}

/* The share of the rooms that have a drawn door. */
static double
measure_doors (const WfPlan *plan)
{
  double n_rooms = 0, n_with_doors = 0;

  WF_ARRAY_FOREACH (const WfSpace, space, plan->spaces->spaces) {
    n_rooms += space->kind == WF_SPACE_ROOM;
    n_with_doors += space->kind == WF_SPACE_ROOM && space->n_doors > 0;
  }
  return n_rooms > 0 ? n_with_doors / n_rooms : 1;
}

gboolean
wf_plan_has_doors (const WfPlan *plan)
{
  return measure_doors (plan) >= MIN_ROOMS_WITH_DOORS / 2;
}

gboolean
wf_plan_has_coloured_paths (const WfPlan *plan, const WfWalkable *walkable)
{
  double n_floor = 0, n_coloured = 0;

  for (gsize cell = 0; cell < wf_plan_grid_count (&plan->grid); cell += 11) {
    const WfSpaceKind kind = wf_spaces_get (plan->spaces, plan->spaces->numbers[cell])->kind;
    const WfPoint at =
        wf_point_scale (wf_plan_grid_to_picture (&plan->grid, wf_plan_grid_get_centre (&plan->grid, cell)),
                        1 / walkable->cell_size);

    if (kind == WF_SPACE_ROOM &&
        wf_box_contains ((WfBox){ 0, 0, walkable->width - 1, walkable->height - 1 }, at)) {
      n_floor++;
      n_coloured += walkable->cells[(gsize) at.y * walkable->width + (gsize) at.x] == WF_CELL_WALKABLE;
    }
  }
  return n_coloured < MAX_COLOURED_ROOMS * n_floor && measure_doors (plan) < MIN_ROOMS_WITH_DOORS;
}
