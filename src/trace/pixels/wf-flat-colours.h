#pragma once

/* Where a picture has flat colours, there is no texture to learn, and a threshold gives sharper edges. A
 * stroke then adds the colours that it runs along, and a point on what is no path takes its own away. */

#include "trace/pixels/wf-thumbnail.h"
#include "trace/pixels/wf-walkable.h"

/* Whether the picture is flat round the `anchors` of @walkable. */
gboolean wf_flat_colours_suffice (const WfWalkable *walkable, const WfThumbnail *thumbnail);

/* Changes the cells of @walkable, which must have its `strokes`. Returns FALSE if it is cancelled. */
gboolean wf_flat_colours_apply (WfWalkable *walkable, const WfPicture *picture, const WfThumbnail *thumbnail,
                                const WfWalkableOptions *options, const WfProgress *progress);
