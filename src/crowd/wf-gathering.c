#include "crowd/wf-gathering.h"

#include "base/wf-array.h"
#include "base/wf-heap.h"
#include "venue/model/wf-floor.h"
#include "venue/model/wf-query.h"

/* Spots lie on a honeycomb, each a little out of line so that it does not look like a parade. */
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
  GROUND_ON_ROUTE = 1 << 0,
  GROUND_OUTSIDE = 1 << 1,
  GROUND_QUEUED = 1 << 2,
} GroundFlags;

/* The honeycomb round the destination. Its rows run along the last gate, and odd ones are shifted right. */
typedef struct {
  const WfGate *end;
  int half; /* Columns and rows on each side of the middle. */
  int side;
  guint8 *flags;
} Ground;

static guint32
count_cells (const Ground *ground)
{
  return (guint32) (ground->side * ground->side);
}

/* Metres to the right of the destination, and beyond it. */
static WfPoint
get_offset (const Ground *ground, guint32 cell)
{
  const int row = (int) cell / ground->side, column = (int) cell % ground->side;

  return (WfPoint){ (column - ground->half + 0.5 * (row % 2)) * SPACING_M, (row - ground->half) * ROW_M };
}

static WfPoint
locate (const Ground *ground, guint32 cell)
{
  const WfPoint offset = get_offset (ground, cell);

  return wf_point_add (ground->end->centre,
                       wf_point_add (wf_point_scale (ground->end->across, offset.x),
                                     wf_point_scale (wf_gate_get_heading (ground->end), offset.y)));
}

/* G_MAXUINT32 beyond the edge. */
static guint32
get_cell (const Ground *ground, int column, int row)
{
  return MIN (column, row) >= 0 && MAX (column, row) < ground->side ? (guint32) (row * ground->side + column)
                                                                    : G_MAXUINT32;
}

static guint32
get_neighbour (const Ground *ground, guint32 cell, int which)
{
  static const int steps[WF_SPOT_NEIGHBOURS][2] = { { -1, 0 }, { 1, 0 },  { -1, -1 },
                                                    { 0, -1 }, { -1, 1 }, { 0, 1 } };
  const int row = (int) cell / ground->side, column = (int) cell % ground->side;

  return get_cell (ground, column + steps[which][0] + (steps[which][1] != 0 ? row % 2 : 0),
                   row + steps[which][1]);
}

static void
mark_gate (Ground *ground, const WfGate *gate)
{
  const WfPoint apart = wf_point_subtract (gate->centre, ground->end->centre);
  const double column = ground->half + wf_point_dot (apart, ground->end->across) / SPACING_M;
  const double row = ground->half + wf_point_dot (apart, wf_gate_get_heading (ground->end)) / ROW_M;
  const int span = (int) ((wf_gate_get_reach (gate) + ROUTE_GAP_M) / ROW_M) + 2;

  if (MIN (column, row) < -span || MAX (column, row) > ground->side + span)
    return;
  for (int y = (int) row - span; y <= (int) row + span; y++) {
    for (int x = (int) column - span; x <= (int) column + span; x++) {
      const guint32 cell = get_cell (ground, x, y);

      if (cell == G_MAXUINT32)
        continue;

      const WfPoint at = locate (ground, cell);
      const WfPoint lane = wf_segment_nearest (wf_gate_get_point (gate, 0), wf_gate_get_point (gate, 1), at);

      if (wf_point_distance (at, lane) < ROUTE_GAP_M)
        ground->flags[cell] |= GROUND_ON_ROUTE;
    }
  }
}

static void
survey (Ground *ground, const WfCourse *course)
{
  const WfVenue *venue = course->graph->venue;
  const WfId floor = ground->end->plane;
  const WfBox used = wf_box_grow (wf_query_bounds (venue, floor),
                                  OUTSKIRTS_M / wf_floor_get_scale (wf_venue_get_floor (venue, floor)));

  for (guint32 cell = 0; cell < count_cells (ground); cell++) {
    if (!wf_box_contains (used, wf_course_to_units (course, floor, locate (ground, cell))))
      ground->flags[cell] |= GROUND_OUTSIDE;
  }
  WF_ARRAY_FOREACH (const WfGate, gate, course->gates) {
    if (gate->plane == floor)
      mark_gate (ground, gate);
  }
}

/* People would sooner go on than turn back, where the wall of a door may be. */
static double
get_remoteness (const Ground *ground, guint32 cell)
{
  const WfPoint offset = get_offset (ground, cell);

  return wf_point_length (offset) + MAX (0, -offset.y);
}

static void
offer (Ground *ground, WfHeap *queue, guint32 cell, GroundFlags shunned)
{
  if (cell == G_MAXUINT32 || (ground->flags[cell] & (shunned | GROUND_QUEUED)))
    return;
  ground->flags[cell] |= GROUND_QUEUED;
  wf_heap_push (queue, get_remoteness (ground, cell), cell);
}

/* Fills @cells with ones that hang together, the nearest first. FALSE if there are too few. */
static gboolean
flood (Ground *ground, GroundFlags shunned, guint32 *cells, guint n_cells)
{
  g_auto (WfHeap) queue = { 0 };
  guint32 nearest = G_MAXUINT32;

  for (guint32 cell = 0; cell < count_cells (ground); cell++) {
    ground->flags[cell] &= (guint8) ~GROUND_QUEUED;
    if (!(ground->flags[cell] & shunned) &&
        (nearest == G_MAXUINT32 || get_remoteness (ground, cell) < get_remoteness (ground, nearest)))
      nearest = cell;
  }
  offer (ground, &queue, nearest, shunned);
  for (guint i = 0; i < n_cells; i++) {
    if (queue.length == 0)
      return FALSE;
    cells[i] = wf_heap_pop (&queue).item;
    for (int which = 0; which < WF_SPOT_NEIGHBOURS; which++)
      offer (ground, &queue, get_neighbour (ground, cells[i], which), shunned);
  }
  return TRUE;
}

static GArray *
list_spots (const Ground *ground, const guint32 *cells, guint n_cells)
{
  g_autofree guint32 *spot_of_cell = wf_indices_new (count_cells (ground));
  GArray *spots = WF_ARRAY_NEW (WfSpot);

  for (guint i = 0; i < n_cells; i++)
    spot_of_cell[cells[i]] = i;
  for (guint i = 0; i < n_cells; i++) {
    WfSpot spot = { wf_point_add (locate (ground, cells[i]),
                                  wf_point_rotate ((WfPoint){ JITTER_M, 0 }, JITTER_DEGREES * i)) };

    for (int which = 0; which < WF_SPOT_NEIGHBOURS; which++) {
      const guint32 cell = get_neighbour (ground, cells[i], which);

      spot.neighbours[which] = cell != G_MAXUINT32 ? spot_of_cell[cell] : G_MAXUINT32;
    }
    g_array_append_val (spots, spot);
  }
  return spots;
}

GArray *
wf_gathering_plan (const WfCourse *course, guint n_people)
{
  const WfGate *end = &WF_ARRAY_LAST (WfGate, course->gates);

  if (n_people == 1)
    return g_array_append_vals (WF_ARRAY_NEW (WfSpot), &(WfSpot){ end->centre }, 1);

  const int half = (int) (MAX_STRETCH * sqrt (n_people / G_PI) + wf_gate_get_reach (end) / ROW_M) + 2;
  const int side = 2 * half + 1;
  g_autofree guint8 *flags = g_new0 (guint8, (gsize) side * (gsize) side);
  g_autofree guint32 *cells = g_new0 (guint32, n_people);
  Ground ground = { end, half, side, flags };

  survey (&ground, course);
  if (!flood (&ground, GROUND_ON_ROUTE | GROUND_OUTSIDE, cells, n_people) &&
      !flood (&ground, GROUND_ON_ROUTE, cells, n_people))
    flood (&ground, 0, cells, n_people);
  return list_spots (&ground, cells, n_people);
}
