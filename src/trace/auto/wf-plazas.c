#include "trace/auto/wf-plazas.h"

#include "base/wf-array.h"
#include "base/wf-number.h"
#include "trace/auto/wf-runs.h"
#include "trace/pixels/wf-contour.h"
#include "trace/pixels/wf-distance-transform.h"
#include "venue/model/wf-area.h"

/* The disc's radius is this many path widths, and at least this share of the picture's longer side. */
#define DISC_WIDTHS 2.2
#define MIN_DISC_SHARE 0.01

/* These are in radii of the disc: how far from its centre a plaza reaches, how far its outline may stray, and
 * the longest dead end that goes with it. */
#define SQUARE_CORNER 1.42
#define TOLERANCE 0.1
#define MAX_STUB 0.5

/* A plaza has room for the disc to move, over this many squares of its radius. */
#define MIN_CORE_AREA 0.2

/* What is longer than this many times its greatest width is a broad path. */
#define MAX_ELONGATION 3

/* More than this share of the picture is its paper, or a beach. */
#define MAX_PICTURE_SHARE 0.2

enum {
  NEAR = WF_CELL_FORBIDDEN + 1,
  TAKEN,
};

typedef struct {
  WfProposal *proposal;
  const WfWalkable *walkable;
  double radius; /* In cells. */
} Finder;

static GPtrArray *
trace_rings (const Finder *self, const GArray *cells)
{
  const gsize stride = self->walkable->width;
  gsize left = G_MAXSIZE, top = G_MAXSIZE, right = 0, bottom = 0;

  WF_ARRAY_FOREACH (const gsize, cell, cells) {
    left = MIN (left, *cell % stride - 1), right = MAX (right, *cell % stride + 2);
    top = MIN (top, *cell / stride - 1), bottom = MAX (bottom, *cell / stride + 2);
  }

  g_autofree guint8 *mask = g_malloc0 ((right - left) * (bottom - top));

  WF_ARRAY_FOREACH (const gsize, cell, cells)
    mask[(*cell / stride - top) * (right - left) + *cell % stride - left] = TRUE;

  g_autoptr (GPtrArray) contours = wf_contours_trace (mask, (int) (right - left), (int) (bottom - top), TRUE);

  /* A hole that is smaller than the outline's own error is a speck. */
  for (guint i = contours->len; i-- > 1;) {
    if (((GArray *) contours->pdata[i])->len < 16 + 8 * TOLERANCE * self->radius)
      g_ptr_array_remove_index (contours, i);
  }

  GPtrArray *rings = wf_contours_to_rings (contours, contours->len, MAX (TOLERANCE * self->radius, 1.5));

  for (guint i = 0; i < rings->len; i++) {
    WF_ARRAY_FOREACH (WfPoint, corner, (GArray *) rings->pdata[i])
      *corner = wf_point_scale (wf_point_add (*corner, (WfPoint){ (double) left, (double) top }),
                                self->walkable->cell_size);
  }
  return rings;
}

static guint
add_point (WfProposal *proposal, WfPoint at)
{
  return g_array_append_val (proposal->points, at)->len - 1;
}

/* Lists how far along the link it starts, meets a ring of @area, and ends. */
static GArray *
list_cuts (const WfArea *area, WfPoint from, WfPoint to)
{
  GArray *cuts = g_array_append_vals (WF_ARRAY_NEW (double), (const double[]){ 0, 1 }, 2);
  WfPoint crossing;

  for (gsize k = 0; k < wf_area_count_rings (area); k++) {
    const WfRing ring = wf_area_get_ring (area, k);

    for (gsize i = 0; i < ring.n; i++) {
      if (wf_segment_cross (from, to, ring.points[i], ring.points[(i + 1) % ring.n], &crossing))
        g_array_append_vals (cuts, &(double){ wf_segment_project (from, to, crossing) }, 1);
    }
  }
  g_array_sort (cuts, wf_number_compare);
  return cuts;
}

/* Appends to @kept the parts of @link that are outside @area, each reaching a little way in. */
static void
cut_link (const Finder *self, const WfArea *area, WfProposedLink link, GArray *kept)
{
  WfProposal *proposal = self->proposal;
  const WfPoint from = g_array_index (proposal->points, WfPoint, link.from),
                to = g_array_index (proposal->points, WfPoint, link.to);
  g_autoptr (GArray) array = list_cuts (area, from, to);
  const double *cuts = WF_ARRAY_DATA (double, array),
               reach = self->walkable->cell_size / wf_point_distance (from, to);

  for (guint i = 0; i + 1 < array->len; i++) {
    if (wf_area_holds (area, wf_point_lerp (from, to, (cuts[i] + cuts[i + 1]) / 2), 0))
      continue;

    WfProposedLink part = link;

    if (i > 0)
      part.from =
          add_point (proposal, wf_point_lerp (from, to, cuts[i] - MIN (reach, (cuts[i] - cuts[i - 1]) / 3)));
    if (i + 2 < array->len)
      part.to = add_point (
          proposal, wf_point_lerp (from, to, cuts[i + 1] + MIN (reach, (cuts[i + 2] - cuts[i + 1]) / 3)));
    g_array_append_val (kept, part);
  }
}

/* What is left of the lines into a plaza's corners, or along its edge. */
static void
remove_stubs (const Finder *self, const WfArea *area)
{
  g_auto (WfRuns) runs = { 0 };

  wf_runs_init (&runs, self->proposal);
  WF_ARRAY_FOREACH (WfRun, run, runs.runs) {
    guint n_inside = 0, n_loose = 0;

    for (int i = 0; i < 2; i++) {
      const WfPoint end = g_array_index (self->proposal->points, WfPoint, run->ends[i]);

      n_inside += wf_area_holds (area, end, 0);
      n_loose += runs.degrees[run->ends[i]] == 1 && wf_proposal_find_plaza (self->proposal, end) < 0;
    }
    run->is_removed = n_inside > 0 && n_inside + n_loose == 2 &&
                      run->length < MAX_STUB * self->radius * self->walkable->cell_size;
  }
  wf_runs_remove (&runs, self->proposal);
}

/* Takes @rings. With fewer than two ways in, there is nothing to cross. */
static void
add_plaza (const Finder *self, GPtrArray *rings)
{
  WfProposal *proposal = self->proposal;
  g_autoptr (GArray) holes = WF_ARRAY_NEW (WfRing);
  g_autoptr (GArray) kept = WF_ARRAY_NEW (WfProposedLink);
  const guint n_points = proposal->points->len;

  for (guint i = 1; i < rings->len; i++)
    g_array_append_vals (holes, (WfRing[]){ wf_ring_from_array (rings->pdata[i]) }, 1);

  const WfArea area = { .outline = rings->len > 0 ? wf_ring_from_array (rings->pdata[0]) : (WfRing){ 0 },
                        .holes = { WF_ARRAY_DATA (WfRing, holes), holes->len } };
  const WfBox box = wf_ring_get_box (area.outline);

  WF_ARRAY_FOREACH (const WfProposedLink, link, proposal->links) {
    if (wf_box_overlaps (box, wf_box_spanning (g_array_index (proposal->points, WfPoint, link->from),
                                               g_array_index (proposal->points, WfPoint, link->to))))
      cut_link (self, &area, *link, kept);
    else
      g_array_append_vals (kept, link, 1);
  }
  if (proposal->points->len < n_points + 2) {
    g_array_set_size (proposal->points, n_points);
    g_ptr_array_unref (rings);
    return;
  }
  g_array_append_vals (g_array_set_size (proposal->links, 0), kept->data, kept->len);
  g_ptr_array_add (proposal->plazas, rings);
  remove_stubs (self, &area);
}

/* The distance from the blocked cells alone. Our own transform takes the grid's border for one. */
static guint16 *
measure_depth (const guint8 *cells, const WfWalkable *walkable, double reach, const WfProgress *progress)
{
  const gsize padding = (gsize) reach + 2, width = walkable->width + 2 * padding,
              height = walkable->height + 2 * padding;
  g_autofree guint8 *padded = memset (g_malloc (width * height), WF_CELL_WALKABLE, width * height);

  for (gsize y = 0; y < (gsize) walkable->height; y++)
    memcpy (padded + (y + padding) * width + padding, cells + y * walkable->width, walkable->width);

  guint16 *depth = wf_distance_transform_new (padded, (int) width, (int) height, progress);

  for (gsize y = 0; depth != NULL && y < (gsize) walkable->height; y++)
    memmove (depth + y * walkable->width, depth + (y + padding) * width + padding,
             walkable->width * sizeof *depth);
  return depth;
}

void
wf_plazas_apply (WfProposal *proposal, const WfWalkable *walkable, const guint16 *clearance,
                 double path_width, const WfProgress *progress)
{
  const Finder self = { proposal, walkable,
                        MAX (DISC_WIDTHS * path_width,
                             MAX (MIN_DISC_SHARE * MAX (walkable->width, walkable->height), 8)) };
  const gsize n_cells = (gsize) walkable->width * walkable->height;
  const guint limit = (guint) (self.radius * WF_CLEARANCE_PER_CELL);
  g_autofree guint8 *cells = g_malloc (n_cells);

  for (gsize i = 0; i < n_cells; i++)
    cells[i] = clearance[i] >= limit ? WF_CELL_BLOCKED : WF_CELL_WALKABLE;

  g_autofree guint16 *depth = memchr (cells, WF_CELL_BLOCKED, n_cells) != NULL
                                  ? measure_depth (cells, walkable, SQUARE_CORNER * self.radius, progress)
                                  : NULL;
  g_autoptr (GArray) plaza = WF_ARRAY_NEW (gsize);

  for (gsize i = 0; depth != NULL && i < n_cells; i++)
    cells[i] = clearance[i] > 0 && depth[i] <= SQUARE_CORNER * limit ? NEAR : WF_CELL_BLOCKED;
  for (gsize i = 0;
       depth != NULL && i < n_cells && !wf_progress_cancelled (cells[i] == NEAR ? progress : NULL, NULL);
       i++) {
    if (cells[i] != NEAR || clearance[i] < limit)
      continue;

    double core = 0, widest = 0;

    wf_cells_flood (cells, walkable->width, i, NEAR, TAKEN, g_array_set_size (plaza, 0));
    WF_ARRAY_FOREACH (const gsize, cell, plaza) {
      core += clearance[*cell] >= limit;
      widest = MAX (widest, 2 * wf_distance_transform_to_radius (clearance[*cell]));
    }
    if (plaza->len <= MAX_ELONGATION * widest * widest && core >= MIN_CORE_AREA * self.radius * self.radius &&
        plaza->len <= MAX_PICTURE_SHARE * (double) n_cells)
      add_plaza (&self, trace_rings (&self, plaza));
  }
}
