#pragma once

#include "picture/wf-picture.h"
#include "trace/pixels/wf-cell.h"
#include "venue/model/wf-items.h"

/* Which parts of a picture are path, judged by colour. All positions and lengths in `trace` are in the
 * picture's own units, where the top-left pixel's centre is 0.5, 0.5. */

/* One straight piece of a brush stroke. */
typedef struct {
  WfPoint from, to;
  double radius;
  gboolean adds; /* Or else erases. */
} WfBrushMark;

typedef struct {
  const WfPoint *samples; /* On the path; at least one. */
  guint n_samples;
  double tolerance; /* How far a colour may be from a sample's, 0 to 100; NAN to have it worked out. */
  WfRing region;    /* To stay within; empty for the whole picture. */
  const WfBrushMark *marks; /* Later ones cover earlier ones. */
  guint n_marks;
} WfWalkableOptions;

/* It never changes, so threads may share it. A very large picture has cells of several pixels. */
typedef struct {
  int width, height; /* In cells. */
  double cell_size;  /* Cell x, y covers from x × cell_size, y × cell_size. */
  guint8 *cells;     /* Of WfCell, row by row. */
  double tolerance;  /* The one that was used. */
  double path_width; /* Typical of the paths round the samples. */
  /* Nullable. Not 0 for a cell whose colour is common in the picture or along the paths: grass or an outline,
   * but not a label or a tree. */
  guint8 *background;
  /* How much of the whole picture has the samples' colour, whatever the region and the brush leave of it. */
  double colour_percent;
  WfRing region; /* A copy of the one that was asked for. */
} WfWalkable;

/* Paths seldom cover most of a picture. A colour that does is the sheet's own, as on a floor plan in ink,
 * where what parts it is walls. */
static inline gboolean
wf_walkable_is_background (const WfWalkable *self)
{
  return self->colour_percent > 70;
}

/* Whether the region's edge, rather than a wall, is what bounds a clear disc. These two are in cells. */
gboolean wf_walkable_touches_region (const WfWalkable *self, WfPoint centre, double radius);

/* Slow. Fails if a sample is off the picture, or by being cancelled. */
WfWalkable *wf_walkable_new (WfPicture *picture, const WfWalkableOptions *options, WfProgress *progress,
                             GError **error);
WfWalkable *wf_walkable_ref (const WfWalkable *self);
void wf_walkable_unref (WfWalkable *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WfWalkable, wf_walkable_unref)
