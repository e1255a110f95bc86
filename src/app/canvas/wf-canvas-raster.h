#pragma once

/* The slow part of the canvas as pixels: the base layer, the network, reach or the search, and a large
 * selection. It is made and freed on the main thread, and any one thread may fill it. */

#include "app/canvas/wf-base-layer.h"
#include "app/state/wf-route-query.h"

typedef struct {
  WfBaseLayer *base_layer;
  WfVenue *venue; /* The snapshot that the pixels show. */
  WfRequest *request;
  gboolean is_dense;
  gboolean hides_graph;
  gboolean shows_search;
  WfRouteQuery *query;   /* NULL unless some of it shows here. */
  WfItemSet **selection; /* A GRcBox, or NULL. */

  cairo_surface_t *surface; /* NULL until it is filled. */
  double fill_ms;
} WfCanvasRaster;

/* A copy that rasters can share. Release it with wf_canvas_raster_release_selection(). */
WfItemSet **wf_canvas_raster_copy_selection (const WfItemSet *selection);
void wf_canvas_raster_release_selection (WfItemSet **selection);

/* The route session's query if the raster would show its reach or its search; otherwise NULL. */
WfRouteQuery *wf_canvas_raster_find_query (const WfEditor *editor);

/* Takes @base_layer, which need not be filled yet. @selection may be NULL. */
WfCanvasRaster *wf_canvas_raster_new (WfEditor *editor, WfBaseLayer *base_layer, gboolean is_dense,
                                      WfItemSet **selection);
void wf_canvas_raster_free (WfCanvasRaster *self);

void wf_canvas_raster_fill (WfCanvasRaster *self);

/* The box of whole pixels to repaint for @venue, which differs from the raster's only in the @edited WfRefs.
 * It may be empty. */
WfBox wf_canvas_raster_find_damage (const WfCanvasRaster *self, const WfVenue *venue, const GArray *edited);

/* Whether painting @damage again fits in a frame. */
gboolean wf_canvas_raster_is_quick_to_repaint (const WfCanvasRaster *self, const WfVenue *venue,
                                               WfBox damage);

/* Updates the raster to the snapshot @venue, repainting only @damage. */
void wf_canvas_raster_repaint (WfCanvasRaster *self, const WfVenue *venue, WfBox damage, WfMarks *marks);
