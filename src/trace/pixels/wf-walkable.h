#pragma once

/* The first stage of all tracing: it decides which parts of a picture are path, by colour thresholding.
 *
 * In: a picture, sample points on its paths, and the user's brush marks and region.
 * Out: a grid of WfCell, the typical width of a path, and which cells are background.
 *
 * Auto-trace (auto/wf-proposal.h) and the magnetic tool (follow/wf-follow.h) both start from this grid.
 *
 * Positions and lengths that pass between the folders of `trace` are in picture units, unless a header says
 * otherwise. The centre of the top-left pixel is at 0.5, 0.5. */

#include "picture/wf-picture.h"
#include "trace/pixels/wf-cell.h"
#include "venue/model/wf-items.h"

/* One straight piece of a brush stroke. */
typedef struct {
  WfPoint from, to;
  double radius;
  gboolean adds; /* FALSE if it erases. */
} WfBrushMark;

typedef struct {
  const WfPoint *samples; /* Points on a path. There must be at least one. */
  guint n_samples;
  /* How far a colour may be from a sample's, from 0 to 100. With NAN it is chosen automatically. */
  double tolerance;
  WfRing region;            /* Cells outside it are forbidden. If empty, the whole picture is used. */
  const WfBrushMark *marks; /* Later ones cover earlier ones. */
  guint n_marks;
} WfWalkableOptions;

/* It never changes once made, so threads may share it. A cell is one pixel, except that a very large picture
 * has larger cells and a vector drawing has smaller ones. */
typedef struct {
  int width, height; /* In cells. */
  double cell_size;  /* In picture units. Cell x, y starts at x × cell_size, y × cell_size. */
  guint8 *cells;     /* Of WfCell, row by row. */
  double tolerance;  /* The tolerance that was used, whether given or chosen. */
  double path_width; /* The typical width of the paths near the samples, in picture units. */
  /* For each cell, whether it is background; see wf-background.h. If NULL, every cell counts as
   * background. */
  guint8 *background;
  /* How much of the whole picture has the samples' colour, before the brush and the region apply. */
  double colour_percent;
  WfRing region; /* A copy of the one that was asked for. */
} WfWalkable;

/* Whether the sampled colour is that of the paper, as on a floor plan drawn in ink. Painted paths seldom
 * cover most of a picture. On such a plan, what interrupts the colour is usually a wall and not a label. */
static inline gboolean
wf_walkable_has_paper_colour (const WfWalkable *self)
{
  return self->colour_percent > 70;
}

/* Whether a disc of walkable cells touches the edge of the region, so that its size says nothing about the
 * width of a path. @centre and @radius are in cells. */
gboolean wf_walkable_touches_region (const WfWalkable *self, WfPoint centre, double radius);

/* This is slow. It fails if a sample is off the picture, or if it is cancelled. */
WfWalkable *wf_walkable_new (WfPicture *picture, const WfWalkableOptions *options, WfProgress *progress,
                             GError **error);
WfWalkable *wf_walkable_ref (const WfWalkable *self);
void wf_walkable_unref (WfWalkable *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WfWalkable, wf_walkable_unref)
