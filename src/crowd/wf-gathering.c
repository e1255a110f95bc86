#include "crowd/wf-gathering.h"

#include "base/wf-array.h"
#include "base/wf-heap.h"
#include "venue/model/wf-floor.h"
#include "venue/model/wf-query.h"

/* Spots lie on a hexagonal grid, each a little out of line so that the crowd looks natural. */
#define SPACING_M 0.7
#define ROW_M (SPACING_M * 0.8660254037844386)
#define JITTER_M 0.1
#define JITTER_DEGREES 137.5

#define ROUTE_GAP_M 0.5

/* Walls are not known, but the outer ones are seldom farther than this from a path or a place. */
#define OUTSKIRTS_M 3.0

/* How far a gathering may stretch, in radii of the disc that would hold it. */
#define MAX_STRETCH 3

typedef enum {
  CELL_ON_ROUTE = 1 << 0,
  CELL_OUTSIDE = 1 << 1,
  CELL_QUEUED = 1 << 2,
} CellFlags;

/* The hexagonal grid round the destination. Its rows run along the last gate, and odd ones are shifted
 * right. */
typedef struct {
  const WfGate *end;
  int half; /* Columns and rows on each side of the middle. */
  int side;
  guint8 *flags;
} Grid;

static guint32
count_cells (const Grid *grid)
{
  return (guint32) (grid->side * grid->side);
}

/* Metres to the right of the destination, and beyond it. */
static WfPoint
get_offset (const Grid *grid, guint32 cell)
{
  const int row = (int) cell / grid->side, column = (int) cell % grid->side;

  return (WfPoint){ (column - grid->half + 0.5 * (row % 2)) * SPACING_M, (row - grid->half) * ROW_M };
}

static WfPoint
locate (const Grid *grid, guint32 cell)
{
  const WfPoint offset = get_offset (grid, cell);

  return wf_point_add (grid->end->centre,
                       wf_point_add (wf_point_scale (grid->end->across, offset.x),
                                     wf_point_scale (wf_gate_get_heading (grid->end), offset.y)));
}

/* G_MAXUINT32 beyond the edge. */
static guint32
get_cell (const Grid *grid, int column, int row)
{
  return MIN (column, row) >= 0 && MAX (column, row) < grid->side ? (guint32) (row * grid->side + column)
                                                                  : G_MAXUINT32;
}

static guint32
get_neighbour (const Grid *grid, guint32 cell, int which)
{
  static const int steps[WF_SPOT_NEIGHBOURS][2] = { { -1, 0 }, { 1, 0 },  { -1, -1 },
                                                    { 0, -1 }, { -1, 1 }, { 0, 1 } };
  const int row = (int) cell / grid->side, column = (int) cell % grid->side;

  return get_cell (grid, column + steps[which][0] + (steps[which][1] != 0 ? row % 2 : 0),
                   row + steps[which][1]);
}

static void
mark_gate (Grid *grid, const WfGate *gate)
{
  const WfPoint apart = wf_point_subtract (gate->centre, grid->end->centre);
  const double column = grid->half + wf_point_dot (apart, grid->end->across) / SPACING_M;
  const double row = grid->half + wf_point_dot (apart, wf_gate_get_heading (grid->end)) / ROW_M;
  const int span = (int) ((wf_gate_get_reach (gate) + ROUTE_GAP_M) / ROW_M) + 2;

  if (MIN (column, row) < -span || MAX (column, row) > grid->side + span)
    return;
  for (int y = (int) row - span; y <= (int) row + span; y++) {
    for (int x = (int) column - span; x <= (int) column + span; x++) {
      const guint32 cell = get_cell (grid, x, y);

      if (cell == G_MAXUINT32)
        continue;

      const WfPoint at = locate (grid, cell);
      const WfPoint lane = wf_segment_nearest (wf_gate_get_point (gate, 0), wf_gate_get_point (gate, 1), at);

      if (wf_point_distance (at, lane) < ROUTE_GAP_M)
        grid->flags[cell] |= CELL_ON_ROUTE;
    }
  }
}

static void
flag_cells (Grid *grid, const WfCourse *course)
{
  const WfVenue *venue = course->graph->venue;
  const WfId floor = grid->end->plane;
  const WfBox used = wf_box_grow (wf_query_bounds (venue, floor),
                                  OUTSKIRTS_M / wf_floor_get_scale (wf_venue_get_floor (venue, floor)));

  for (guint32 cell = 0; cell < count_cells (grid); cell++) {
    if (!wf_box_contains (used, wf_course_to_units (course, floor, locate (grid, cell))))
      grid->flags[cell] |= CELL_OUTSIDE;
  }
  WF_ARRAY_FOREACH (const WfGate, gate, course->gates) {
    if (gate->plane == floor)
      mark_gate (grid, gate);
  }
}

/* Cells behind the destination count as farther, since a wall may be there. */
static double
get_remoteness (const Grid *grid, guint32 cell)
{
  const WfPoint offset = get_offset (grid, cell);

  return wf_point_length (offset) + MAX (0, -offset.y);
}

static void
offer (Grid *grid, WfHeap *queue, guint32 cell, CellFlags excluded)
{
  if (cell == G_MAXUINT32 || (grid->flags[cell] & (excluded | CELL_QUEUED)))
    return;
  grid->flags[cell] |= CELL_QUEUED;
  wf_heap_push (queue, get_remoteness (grid, cell), cell);
}

/* Fills @cells with connected cells, the nearest first. FALSE if there are too few. */
static gboolean
flood (Grid *grid, CellFlags excluded, guint32 *cells, guint n_cells)
{
  g_auto (WfHeap) queue = { 0 };
  guint32 nearest = G_MAXUINT32;

  for (guint32 cell = 0; cell < count_cells (grid); cell++) {
    grid->flags[cell] &= (guint8) ~CELL_QUEUED;
    if (!(grid->flags[cell] & excluded) &&
        (nearest == G_MAXUINT32 || get_remoteness (grid, cell) < get_remoteness (grid, nearest)))
      nearest = cell;
  }
  offer (grid, &queue, nearest, excluded);
  for (guint i = 0; i < n_cells; i++) {
    if (queue.length == 0)
      return FALSE;
    cells[i] = wf_heap_pop (&queue).item;
    for (int which = 0; which < WF_SPOT_NEIGHBOURS; which++)
      offer (grid, &queue, get_neighbour (grid, cells[i], which), excluded);
  }
  return TRUE;
}

static GArray *
list_spots (const Grid *grid, const guint32 *cells, guint n_cells)
{
  g_autofree guint32 *spot_of_cell = wf_indices_new (count_cells (grid));
  GArray *spots = WF_ARRAY_NEW (WfSpot);

  for (guint i = 0; i < n_cells; i++)
    spot_of_cell[cells[i]] = i;
  for (guint i = 0; i < n_cells; i++) {
    WfSpot spot = { wf_point_add (locate (grid, cells[i]),
                                  wf_point_rotate ((WfPoint){ JITTER_M, 0 }, JITTER_DEGREES * i)) };

    for (int which = 0; which < WF_SPOT_NEIGHBOURS; which++) {
      const guint32 cell = get_neighbour (grid, cells[i], which);

      spot.neighbours[which] = cell != G_MAXUINT32 ? spot_of_cell[cell] : G_MAXUINT32;
    }
    g_array_append_val (spots, spot);
  }
  return spots;
}

GArray *
wf_gathering_list_spots (const WfCourse *course, guint n_people)
{
  const WfGate *end = &WF_ARRAY_LAST (WfGate, course->gates);

  if (n_people == 1)
    return g_array_append_vals (WF_ARRAY_NEW (WfSpot), &(WfSpot){ end->centre }, 1);

  const int half = (int) (MAX_STRETCH * sqrt (n_people / G_PI) + wf_gate_get_reach (end) / ROW_M) + 2;
  const int side = 2 * half + 1;
  g_autofree guint8 *flags = g_new0 (guint8, (gsize) side * (gsize) side);
  g_autofree guint32 *cells = g_new0 (guint32, n_people);
  Grid grid = { end, half, side, flags };

  flag_cells (&grid, course);
  if (!flood (&grid, CELL_ON_ROUTE | CELL_OUTSIDE, cells, n_people) &&
      !flood (&grid, CELL_ON_ROUTE, cells, n_people))
    flood (&grid, 0, cells, n_people);
  return list_spots (&grid, cells, n_people);
}
