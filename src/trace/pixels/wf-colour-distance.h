#pragma once

/* Measures how far the colour of each cell is from the sampled colours, and chooses a threshold for that
 * distance by finding a valley in its histogram.
 *
 * In: a picture and sample points on its paths.
 * Out: a distance and a shade for each cell. */

#include "base/wf-geometry.h"
#include "picture/wf-picture.h"

/* The distance between black and white. Equal colours are at 0. */
#define WF_MAX_COLOUR_DISTANCE 255

/* The caller sets the size and owns both arrays, which have an entry for each cell. */
typedef struct {
  int width, height;
  double cell_size;
  guint8 *distances; /* From the cell's colour to the nearest sample's. */
  guint16 *shades;   /* The cell's colour, as wf_shade_from_pixel() gives it. */
} WfColourGrid;

/* Fills both arrays of @grid, and advances @progress from 0 to @share. Fails only if it is cancelled. */
gboolean wf_colour_distance_measure (const WfColourGrid *grid, const WfPicture *picture,
                                     const WfPoint *samples, guint n_samples, WfProgress *progress,
                                     double share, GError **error);

/* Returns the threshold that best separates the paths' colour from the other colours of a filled @grid. */
int wf_colour_distance_choose_limit (const WfColourGrid *grid);
