#include "trace/plan/wf-hairlines.h"

#include "trace/pixels/wf-distance-transform.h"
#include "trace/plan/wf-walls.h"

/* These are shares of the building's extent: the thickest hairline; the length from which a level or upright
 * one is a window or a glass wall; and the largest scrap that the opening leaves of a symbol. */
#define MAX_THICKNESS_SHARE 0.004
#define MIN_GLAZING_SHARE 0.1
#define MAX_SCRAP_SHARE 0.06

/* Without its furniture, the floor's mean distance from a wall grows by less than the first share, and by
 * less than the second times the share of the lines that went. */
#define MAX_GROWTH 0.45
#define MAX_GROWTH_PER_LINE 1.3

/* Of the length of all lines, the walls have between the first two shares. At least the third share of the
 * walls are thicker still, or the two kinds of line would not be distinct. */
#define MIN_WALL_SHARE 0.3
#define MAX_WALL_SHARE 0.97
#define MIN_THICKER_SHARE 0.75

static int
measure_edges (PIX *walls)
{
  g_autoptr (PIX) grown = pixDilateBrick (NULL, walls, 3, 3);
  int length = 0;

  pixCountPixels (pixSubtract (grown, grown, walls), &length, NULL);
  return length;
}

static double
measure_clearance (const WfPlanGrid *grid, const guint8 *cells, const WfProgress *progress)
{
  g_autofree guint16 *clearance = wf_distance_transform_new (cells, grid->width, grid->height, progress);
  double sum = 0;

  /* The root keeps one hall from outweighing all the rooms. */
  for (gsize cell = 0; clearance != NULL && cell < wf_plan_grid_count (grid); cell += 7)
    sum += sqrt (clearance[cell]);
  return sum * sum;
}

/* Adds to @thick the long thin lines of @walls. */
static void
restore_glazing (const WfPlanGrid *grid, PIX *walls, PIX *thick)
{
  const int length = MAX ((int) (MIN_GLAZING_SHARE * grid->extent), 3);
  g_autoptr (PIX) thin = pixSubtract (NULL, walls, thick);
  g_autoptr (PIX) level = pixOpenCompBrickDwa (NULL, thin, length, 1);
  g_autoptr (PIX) upright = pixOpenCompBrickDwa (NULL, thin, 1, length);

  pixOr (thick, pixOr (thick, thick, level), upright);
}

/* A scrap is a small shape that had hairlines in it, as a chair has. A short piece of wall between two doors
 * may have too, but fills its box. */
static void
erase_scraps (const WfPlanGrid *grid, PIX *walls, PIX *thick)
{
  const int size = (int) (MAX_SCRAP_SHARE * grid->extent);
  g_autoptr (PIX) thin = pixSubtract (NULL, walls, thick);
  g_autoptr (PIX) by_thin = pixDilateBrick (NULL, thin, 3, 3);
  g_autoptr (PIX) small = pixSelectBySize (thick, size, size, 8, L_SELECT_IF_BOTH, L_SELECT_IF_LTE, NULL);
  g_autoptr (PIX) scraps = pixSeedfillBinary (NULL, pixAnd (by_thin, by_thin, small), small, 8);
  g_autoptr (PIX) long_ones =
      pixSelectBySize (scraps, size / 4, size / 4, 8, L_SELECT_IF_EITHER, L_SELECT_IF_GT, NULL);
  g_autoptr (PIX) pieces = pixSelectByAreaFraction (long_ones, 0.9F, 8, L_SELECT_IF_GTE, NULL);

  pixOr (thick, pixSubtract (thick, thick, scraps), pieces);
}

/* The outer wall stays, however thin it is. */
static guint8 *
keep_walls (const WfPlanGrid *grid, PIX *kept)
{
  guint8 *cells = g_memdup2 (grid->cells, wf_plan_grid_count (grid));
  const gssize width = grid->width;

  for (int y = 1; y < grid->height - 1; y++) {
    for (int x = 1; x < width - 1; x++) {
      const guint8 *drawn = grid->cells + y * width + x;

      if (*drawn == WF_CELL_BLOCKED && !GET_DATA_BIT (wf_pix_row (kept, y), x) &&
          drawn[-1] != WF_CELL_FORBIDDEN && drawn[1] != WF_CELL_FORBIDDEN &&
          drawn[-width] != WF_CELL_FORBIDDEN && drawn[width] != WF_CELL_FORBIDDEN)
        cells[y * width + x] = WF_CELL_WALKABLE;
    }
  }
  return cells;
}

void
wf_hairlines_erase (WfPlanGrid *grid, const WfProgress *progress)
{
  g_autoptr (PIX) walls = wf_walls_dup_image (grid);
  const int length = measure_edges (walls);
  g_autofree guint8 *best = NULL;
  double drawn_clearance = 0;

  for (int size = 3; size <= MAX (MAX_THICKNESS_SHARE * grid->extent, 3); size += (size + 1) / 2) {
    g_autoptr (PIX) opened = pixOpenBrick (NULL, walls, size, size);
    g_autoptr (PIX) thicker = pixOpenBrick (NULL, opened, size + 1, size + 1);
    const int wall_length = measure_edges (opened);

    if (wall_length < MIN_WALL_SHARE * length)
      break;
    if (wall_length > MAX_WALL_SHARE * length || measure_edges (thicker) < MIN_THICKER_SHARE * wall_length)
      continue;

    /* The opening shaves slanted and ragged walls, which this gives back. */
    g_autoptr (PIX) thick = pixDilateBrick (NULL, opened, 3, 3);

    restore_glazing (grid, walls, thick);
    erase_scraps (grid, walls, thick);

    g_autofree guint8 *cells = keep_walls (grid, thick);

    if (drawn_clearance == 0)
      drawn_clearance = measure_clearance (grid, grid->cells, progress);
    if (measure_clearance (grid, cells, progress) >
        drawn_clearance * (1.02 + MIN (MAX_GROWTH, MAX_GROWTH_PER_LINE * (length - wall_length) / length)))
      break;
    g_free (best);
    best = g_steal_pointer (&cells);
  }
  if (best != NULL)
    memcpy (grid->cells, best, wf_plan_grid_count (grid));
}
