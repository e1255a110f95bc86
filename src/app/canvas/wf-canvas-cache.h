#pragma once

#include "app/editor/wf-editor.h"

/* Keeps the slow part of the canvas as pixels, and up to date with an editor. A small venue is painted as
 * soon as it is asked for. A large one is painted by a worker, with a margin round the view; meanwhile the
 * pixels at hand are shifted or scaled, and the editor is notified when there are better ones. */
typedef struct WfCanvasCache WfCanvasCache;

WfCanvasCache *wf_canvas_cache_new (WfEditor *editor);
void wf_canvas_cache_free (WfCanvasCache *self);

/* Covers the view. It may move the scene's viewport by under a pixel, to line it up with the pixels at hand.
 * @surround is the colour round a picture. */
void wf_canvas_cache_paint (WfCanvasCache *self, cairo_t *cr, WfScene *scene, int pixel_ratio,
                            WfColour surround);

/* Whether the venue is small enough to paint all of it for each frame. */
gboolean wf_canvas_cache_is_light (const WfCanvasCache *self);

/* Whether the selection is among what is painted, as it is too large to draw for each frame. */
gboolean wf_canvas_cache_holds_selection (const WfCanvasCache *self);
