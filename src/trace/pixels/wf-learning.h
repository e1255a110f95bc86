#pragma once

/* Learns what the paths of a picture look like from the user's strokes, samples and points on what is no
 * path. The strokes are set against cells from all over the picture, most of which are no path.
 *
 * In: a picture and those marks.
 * Out: the likelihood that each cell is path. */

#include "trace/pixels/wf-thumbnail.h"
#include "trace/pixels/wf-walkable.h"

/* Sets the `likelihood`, the `cells` and the `background` of @walkable. It must have its `strokes`, and be
 * walkable so far where it has the colour of a sample. Returns FALSE if it is cancelled. */
gboolean wf_learning_apply (WfWalkable *walkable, const WfThumbnail *thumbnail,
                            const WfWalkableOptions *options, const WfProgress *progress);
