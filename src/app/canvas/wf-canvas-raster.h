#pragma once

#include "app/canvas/wf-base-layer.h"
#include "app/state/wf-route-query.h"

/* The slow part of the canvas as pixels: a backdrop, the network, reach or the search, and a large selection.
 * It is made and freed on the main thread, and any one thread may fill it. */
typedef struct {
  WfBaseLayer *base_layer;
  WfVenue *venue; /* The snapshot that the pixels show. */
  WfRequest *request;
  gboolean is_dense;
  gboolean hides_graph;
  gboolean shows_search;
  WfRouteQuery *query;   /* NULL unless some of it shows here. */
  WfItemSet **selection; /* A counted box; or NULL. */

  cairo_surface_t *surface; /* NULL until it is filled. */
  double fill_ms;
} WfCanvasRaster;

/* A copy that plates can share. Release it with wf_canvas_raster_release_selection(). */
WfItemSet **wf_canvas_raster_copy_selection (const WfItemSet *selection);
void wf_canvas_raster_release_selection (WfItemSet **selection);

/* The editor's plan if a plate would show some of it, or else NULL. */
WfRouteQuery *wf_canvas_raster_find_query (const WfEditor *editor);

/* Takes @base_layer, which need not be filled yet. @selection may be NULL. */
WfCanvasRaster *wf_canvas_raster_new (WfEditor *editor, WfBaseLayer *base_layer, gboolean is_dense,
                                      WfItemSet **selection);
void wf_canvas_raster_free (WfCanvasRaster *self);

void wf_canvas_raster_fill (WfCanvasRaster *self);

/* The whole pixels that would differ in @venue, where only the @edited WfRefs do; or an empty box. */
WfBox wf_canvas_raster_find_damage (const WfCanvasRaster *self, const WfVenue *venue, const GArray *edited);

/* Whether painting @damage again fits in a frame. */
gboolean wf_canvas_raster_is_quick_to_repaint (const WfCanvasRaster *self, const WfVenue *venue,
                                               WfBox damage);

/* Moves on to the snapshot @venue, painting only @damage again. */
void wf_canvas_raster_repaint (WfCanvasRaster *self, const WfVenue *venue, WfBox damage, WfMarks *marks);
