#pragma once

/* Copies the cached raster into the view, shifted or stretched if it was painted for another viewport. */

#include "app/canvas/wf-canvas-raster.h"

/* Where @raster lies in @view. */
WfBox wf_blit_locate (const WfCanvasRaster *raster, const WfViewport *view);

/* Returns the box of whole pixels that it covered, which may be empty. @raster may be NULL. */
WfBox wf_blit_raster (const WfCanvasRaster *raster, cairo_t *cr, const WfViewport *view);

/* Fills the view outside @covered with a coarse copy of the picture, until the next raster is ready. */
void wf_blit_edges (WfEditor *editor, cairo_t *cr, const WfViewport *view, WfBox covered, WfColour surround);
