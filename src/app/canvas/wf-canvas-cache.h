#pragma once

/* Keeps the slow part of the canvas as a raster, up to date with an editor. A small venue is painted at once.
 * A large one is painted by a worker, with a margin round the view; meanwhile the old raster is shifted or
 * stretched, and a redraw is queued when the new one is ready. */

#include "app/editor/wf-editor.h"

typedef struct WfCanvasCache WfCanvasCache;

WfCanvasCache *wf_canvas_cache_new (WfEditor *editor);
void wf_canvas_cache_free (WfCanvasCache *self);

/* Paints the whole view. It may move the scene's viewport by under a pixel, to line it up with the cached
 * raster. @surround is the colour round a picture. */
void wf_canvas_cache_paint (WfCanvasCache *self, cairo_t *cr, WfScene *scene, int pixel_ratio,
                            WfColour surround);

/* Whether the venue is small enough to paint all of it for each frame. */
gboolean wf_canvas_cache_is_light (const WfCanvasCache *self);

/* Whether the selection is painted into the raster, because it is too large to draw for each frame. */
gboolean wf_canvas_cache_holds_selection (const WfCanvasCache *self);
