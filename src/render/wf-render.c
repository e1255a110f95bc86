#include "render/wf-render.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n-lib.h>

#include "base/wf-error.h"
#include "privacy/wf-public-venue.h"
#include "render/map/wf-paint-map.h"
#include "render/map/wf-paint-picture.h"

/* The map is laid out at this size and then scaled, so that markers keep their proportion to it. */
#define LAYOUT_SIDE_PX 1400.0
#define DEFAULT_SIDE_PX 2100.0
#define POINTS_PER_LAYOUT_PX 0.6

static cairo_status_t
append_cb (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

cairo_surface_t *
wf_render_create_surface (WfRenderFormat format, WfPoint size, GByteArray *out)
{
  if (format == WF_RENDER_PNG)
    return cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) MAX (round (size.x), 1),
                                       (int) MAX (round (size.y), 1));
  if (format == WF_RENDER_PDF)
    return cairo_pdf_surface_create_for_stream (append_cb, out, size.x, size.y);

  cairo_surface_t *surface = cairo_svg_surface_create_for_stream (append_cb, out, size.x, size.y);

  cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PX);
  return surface;
}

static GBytes *
render (const WfMapContent *map, int width_px, WfRenderFormat format, GError **error)
{
  const WfBox extent =
      wf_floor_get_extent (map->venue, map->floor, wf_public_picture_get_source (map->picture));
  const double zoom = LAYOUT_SIDE_PX / MAX (extent.x1 - extent.x0, extent.y1 - extent.y0);
  const WfViewport viewport = {
    { extent.x0, extent.y0 },
    zoom,
    MAX ((extent.x1 - extent.x0) * zoom, 1),
    MAX ((extent.y1 - extent.y0) * zoom, 1),
  };
  const double natural = format == WF_RENDER_PDF ? POINTS_PER_LAYOUT_PX : DEFAULT_SIDE_PX / LAYOUT_SIDE_PX;
  const double scale = width_px > 0 ? width_px / viewport.width_px : natural;

  if (round (scale * LAYOUT_SIDE_PX) > WF_RENDER_MAX_SIDE) {
    wf_fail (error, WF_ERROR_TOO_LARGE,
             _ ("The picture would be %.0f pixels on its longer side; the limit is %d"),
             scale * LAYOUT_SIDE_PX, WF_RENDER_MAX_SIDE);
    return NULL;
  }

  g_autoptr (GByteArray) out = g_byte_array_new ();
  g_autoptr (cairo_surface_t) surface = wf_render_create_surface (
      format, (WfPoint){ viewport.width_px * scale, viewport.height_px * scale }, out);
  g_autoptr (cairo_t) cr = cairo_create (surface);

  cairo_scale (cr, scale, scale);
  wf_paint_map (cr, map, viewport, WF_MAP_FOR_AUTHORS);

  cairo_status_t status = cairo_status (cr);

  if (status == CAIRO_STATUS_SUCCESS && format == WF_RENDER_PNG)
    status = cairo_surface_write_to_png_stream (surface, append_cb, out);
  cairo_surface_finish (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (surface);
  if (status != CAIRO_STATUS_SUCCESS) {
    wf_fail (error, WF_ERROR_INVALID, _ ("The floor could not be drawn: %s"),
             cairo_status_to_string (status));
    return NULL;
  }
  return g_byte_array_free_to_bytes (g_steal_pointer (&out));
}

GBytes *
wf_render_floor (const WfRenderOptions *options, WfRenderFormat format, GError **error)
{
  g_autoptr (WfVenue) public =
      wf_public_extract_for_map (options->venue, options->request, options->trip, options->doubt);
  g_autoptr (WfPublicPicture) picture =
      options->picture != NULL
          ? wf_public_picture_new (options->venue, public, options->floor, options->picture, NULL)
          : NULL;
  const WfMapContent map = {
    public, options->floor, picture, options->request, options->trip, options->units
  };

  return render (&map, options->width_px, format, error);
}
