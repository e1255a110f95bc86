#pragma once

#include "app/canvas/wf-canvas-raster.h"

/* Fills a view from the pixels at hand, which may have been painted for another. */

/* Where @raster lies in @view. */
WfBox wf_blit_locate (const WfCanvasRaster *raster, const WfViewport *view);

/* Gives the whole pixels of the view that it covered, or an empty box. @raster may be NULL. */
WfBox wf_blit_raster (const WfCanvasRaster *raster, cairo_t *cr, const WfViewport *view);

/* The picture alone, and coarsely, stands in round @covered until the next plate comes. */
void wf_blit_edges (WfEditor *editor, cairo_t *cr, const WfViewport *view, WfBox covered, WfColour surround);
