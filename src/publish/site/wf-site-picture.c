#include "publish/site/wf-site-picture.h"

#include <glib/gi18n-lib.h>
#include <webp/encode.h>

#include "base/wf-error.h"
#include "render/map/wf-paint-picture.h"

/* Some phones cannot show a longer side, and each pixel takes four bytes of their memory. */
#define MAX_SIDE_PX 4096.0
#define MAX_PIXELS 6e6

/* Lossless compression suits flat colours. A larger result is likely a photograph or a scan, so lossy is
 * tried too. */
#define MAX_LOSSLESS_SIZE 400000
#define LOSSLESS_EFFORT 1
#define LOSSY_EFFORT 2
#define LOSSY_QUALITY 80

static int
append_cb (const uint8_t *data, size_t size, const WebPPicture *pixels)
{
  g_byte_array_append (pixels->custom_ptr, data, (guint) size);
  return TRUE;
}

static GBytes *
encode (cairo_surface_t *surface, gboolean lossless)
{
  g_autoptr (GByteArray) out = g_byte_array_new ();
  WebPConfig config;
  WebPPicture pixels;

  if (!WebPConfigPreset (&config, WEBP_PRESET_DRAWING, LOSSY_QUALITY) || !WebPPictureInit (&pixels))
    return NULL;
  config.method = LOSSY_EFFORT;
  pixels.use_argb = TRUE;
  pixels.width = cairo_image_surface_get_width (surface);
  pixels.height = cairo_image_surface_get_height (surface);
  pixels.writer = append_cb;
  pixels.custom_ptr = out;
  if ((lossless && !WebPConfigLosslessPreset (&config, LOSSLESS_EFFORT)) || !WebPPictureAlloc (&pixels))
    return NULL;

  /* Both libraries keep pixels as native words, rows end to end; cairo leaves the top byte undefined. */
  const guint32 *words = (const void *) cairo_image_surface_get_data (surface);

  for (int i = 0; i < pixels.width * pixels.height; i++)
    pixels.argb[i] = words[i] | 0xff000000U;

  const gboolean encoded = WebPEncode (&config, &pixels);

  WebPPictureFree (&pixels);
  return encoded ? g_byte_array_free_to_bytes (g_steal_pointer (&out)) : NULL;
}

static GBytes *
compress (cairo_surface_t *surface)
{
  g_autoptr (GBytes) exact = encode (surface, TRUE);

  if (exact == NULL || g_bytes_get_size (exact) <= MAX_LOSSLESS_SIZE)
    return g_steal_pointer (&exact);

  g_autoptr (GBytes) lossy = encode (surface, FALSE);

  return g_bytes_ref (lossy != NULL && g_bytes_get_size (lossy) < g_bytes_get_size (exact) ? lossy : exact);
}

GBytes *
wf_site_picture_make (WfSitePicture *self, const WfVenue *whole, const WfVenue *public, const WfFloor *floor,
                      WfProgress *progress, GError **error)
{
  g_autoptr (WfPicture) source = wf_picture_load (floor->picture.path, floor->picture.page, progress, error);

  if (source == NULL)
    return NULL;

  g_autoptr (WfPublicPicture) picture = wf_public_picture_new (whole, public, floor->id, source, progress);
  g_autoptr (cairo_surface_t) surface = wf_public_picture_rasterise (picture, MAX_SIDE_PX, MAX_PIXELS);
  GBytes *bytes = cairo_surface_status (surface) == CAIRO_STATUS_SUCCESS ? compress (surface) : NULL;

  if (bytes == NULL) {
    wf_fail (error, WF_ERROR_TOO_LARGE, _ ("there is not enough memory to convert it"));
    return NULL;
  }
  self->placement = wf_placement_complete (&floor->picture, source);
  self->names = wf_printed_names_ref (wf_public_picture_get_names (picture));
  return bytes;
}

void
wf_site_picture_clear (gpointer self)
{
  g_clear_pointer (&((WfSitePicture *) self)->names, wf_printed_names_unref);
}
