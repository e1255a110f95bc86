#include "app/canvas/wf-blit.h"

#define MAX_STRETCH 16.0
#define EDGE_COARSENESS 3

WfBox
wf_blit_locate (const WfCanvasRaster *raster, const WfViewport *view)
{
  return wf_viewport_box_to_screen (view, wf_viewport_get_visible (&raster->base_layer->viewport, 0));
}

/* Fills @box from @image. Smoothing would take half a frame, and a stretched image is soon replaced. */
static void
stretch_over (cairo_t *cr, WfBox box, cairo_surface_t *image, WfPoint corner, double stretch)
{
  cairo_save (cr);
  cairo_rectangle (cr, box.x0, box.y0, box.x1 - box.x0, box.y1 - box.y0);
  cairo_translate (cr, corner.x, corner.y);
  cairo_scale (cr, stretch, stretch);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_fill (cr);
  cairo_restore (cr);
}

WfBox
wf_blit_raster (const WfCanvasRaster *raster, cairo_t *cr, const WfViewport *view)
{
  if (raster == NULL)
    return WF_BOX_EMPTY;

  const double stretch = view->zoom / raster->base_layer->viewport.zoom;

  if (stretch < 1 / MAX_STRETCH || stretch > MAX_STRETCH)
    return WF_BOX_EMPTY;

  const WfBox box = wf_blit_locate (raster, view);
  const int ratio = raster->base_layer->pixel_ratio;
  const double inset = stretch == 1 ? -0.1 : stretch;
  const WfBox shown = { MAX (ceil (box.x0 + inset), 0), MAX (ceil (box.y0 + inset), 0),
                        MIN (floor (box.x1 - inset), view->width_px),
                        MIN (floor (box.y1 - inset), view->height_px) };

  if (shown.x0 >= shown.x1 || shown.y0 >= shown.y1)
    return WF_BOX_EMPTY;
  stretch_over (cr, shown, raster->surface,
                (WfPoint){ round (box.x0 * ratio) / ratio, round (box.y0 * ratio) / ratio }, stretch);
  return shown;
}

static void
paint_edge (WfEditor *editor, cairo_t *cr, const WfViewport *view, WfBox edge, WfColour surround)
{
  const WfPoint corner = { edge.x0, edge.y0 };
  const WfViewport coarse = { wf_viewport_to_floor (view, corner), view->zoom / EDGE_COARSENESS,
                              ceil ((edge.x1 - edge.x0) / EDGE_COARSENESS),
                              ceil ((edge.y1 - edge.y0) / EDGE_COARSENESS) };
  g_autoptr (WfBaseLayer) base_layer = wf_base_layer_new (editor, coarse, 1, surround);

  base_layer->below = WF_NO_ID;
  wf_base_layer_fill (base_layer);
  stretch_over (cr, edge, base_layer->surface, corner, EDGE_COARSENESS);
}

void
wf_blit_edges (WfEditor *editor, cairo_t *cr, const WfViewport *view, WfBox covered, WfColour surround)
{
  const WfBox inner = wf_box_is_empty (covered) ? (WfBox){ 0 } : covered;
  const WfBox edges[] = {
    { 0, 0, view->width_px, inner.y0 },
    { 0, inner.y0, inner.x0, inner.y1 },
    { inner.x1, inner.y0, view->width_px, inner.y1 },
    { 0, inner.y1, view->width_px, view->height_px },
  };

  for (const WfBox *edge = edges; edge < edges + G_N_ELEMENTS (edges); edge++) {
    if (edge->x0 < edge->x1 && edge->y0 < edge->y1)
      paint_edge (editor, cr, view, *edge, surround);
  }
}
