#pragma once

#include "trace/pixels/wf-walkable.h"

/* How far the colour of each cell is from the nearest sample's: 0 for the same, up to this for black and
 * white. */
#define WF_MAX_COLOUR_DISTANCE 255

/* Sets the cells of @grid, which has its size, to those distances, and fills @shades. It takes @progress as
 * far as @share. */
gboolean wf_colour_distance_measure (WfWalkable *grid, const WfPicture *picture,
                                     const WfWalkableOptions *options, guint16 *shades, WfProgress *progress,
                                     double share, GError **error);

/* The distance that best parts the path from the other colours of such a grid. */
int wf_colour_distance_choose_limit (const WfWalkable *grid);
