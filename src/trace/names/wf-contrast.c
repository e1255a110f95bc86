#include "trace/names/wf-contrast.h"

#include <glib/gi18n-lib.h>

#include "base/wf-error.h"
#include "picture/wf-bitmap.h"

/* A small raster is doubled, which parts letters that touch. A huge one is reduced, to bound the memory. */
#define MAX_DOUBLED_PIXELS 3.2e6
#define MAX_RASTER_PIXELS 36e6
#define DRAWING_PIXELS 16e6
#define MAX_SIDE_PX 30000.0

/* Wider than the strokes of any label's letters. */
#define TOP_HAT_PX 17

/* Against a darker background, noise would count as ink. */
#define MIN_BACKGROUND 72

static double
choose_scale (const WfPictureInfo *info)
{
  const double area = info->width * info->height;

  return MIN (info->vector ? sqrt (DRAWING_PIXELS / area) : MIN (sqrt (MAX_RASTER_PIXELS / area), 1),
              MAX_SIDE_PX / MAX (info->width, info->height));
}

static PIX *
paint_grey (WfPicture *picture, double scale, GError **error)
{
  const WfPictureInfo *info = wf_picture_get_info (picture);
  const int width = MAX ((int) ceil (info->width * scale), 2 * TOP_HAT_PX);
  const int height = MAX ((int) ceil (info->height * scale), 2 * TOP_HAT_PX);
  g_auto (WfBitmap) bitmap = { 0 };

  if (!wf_bitmap_init (&bitmap, width, height, error))
    return NULL;
  wf_bitmap_fill_white (&bitmap);

  cairo_surface_t *surface = wf_bitmap_new_surface (&bitmap);
  cairo_t *cr = cairo_create (surface);

  cairo_scale (cr, scale, scale);
  wf_picture_paint_exact (picture, cr);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);

  PIX *grey = pixCreate (width, height, 8);

  if (grey == NULL) {
    wf_fail (error, WF_ERROR_TOO_LARGE, _ ("There is not enough memory to read the names"));
    return NULL;
  }
  for (int y = 0; y < height; y++) {
    const guint32 *from = wf_bitmap_row (&bitmap, y);
    l_uint32 *to = wf_pix_row (grey, y);

    for (int x = 0; x < width; x++)
      SET_DATA_BYTE (to, x,
                     (77 * (from[x] >> 16 & 255) + 150 * (from[x] >> 8 & 255) + 29 * (from[x] & 255)) >> 8);
  }
  return grey;
}

/* The background changes slowly, so it is found on the lightest pixel of each 2 × 2. */
static PIX *
measure_ink (PIX *grey)
{
  g_autoptr (PIX) half = pixScaleGrayMinMax2 (grey, L_CHOOSE_MAX);
  g_autoptr (PIX) background = pixCloseGray (half, TOP_HAT_PX / 2 + 1, TOP_HAT_PX / 2 + 1);
  PIX *ink = pixCreateTemplate (grey);
  const int width = pixGetWidth (background) * 2, height = pixGetHeight (background) * 2;
  int gains[256];

  for (int i = 0; i < 256; i++)
    gains[i] = (255 << 8) / MAX (i, MIN_BACKGROUND);
  for (int y = 0; y < height; y++) {
    l_uint32 *from = wf_pix_row (grey, y), *behind = wf_pix_row (background, y / 2),
             *to = wf_pix_row (ink, y);

    for (int x = 0; x < width; x++) {
      const int level = GET_DATA_BYTE (behind, x / 2);

      SET_DATA_BYTE (to, x, MAX (level - GET_DATA_BYTE (from, x), 0) * gains[level] >> 8);
    }
  }
  return ink;
}

gboolean
wf_contrasts_init (WfContrast contrasts[WF_N_POLARITIES], WfPicture *picture, WfProgress *progress,
                   GError **error)
{
  const WfPictureInfo *info = wf_picture_get_info (picture);
  double scale = choose_scale (info);
  PIX *grey = paint_grey (picture, scale, error);

  if (grey == NULL)
    return FALSE;
  if (!info->vector && info->width * info->height <= MAX_DOUBLED_PIXELS) {
    g_autoptr (PIX) small = grey;

    grey = pixScaleGray2xLI (small);
    scale *= 2;
  }
  contrasts[WF_POLARITY_DARK_ON_LIGHT] = (WfContrast){ .grey = grey, .scale = scale };
  contrasts[WF_POLARITY_LIGHT_ON_DARK] = (WfContrast){ .grey = pixInvert (NULL, grey), .scale = scale };
  for (int i = 0; i < WF_N_POLARITIES; i++) {
    if (wf_progress_cancelled (progress, error))
      return FALSE;
    contrasts[i].ink = measure_ink (contrasts[i].grey);
  }
  return TRUE;
}

void
wf_contrast_clear (WfContrast *self)
{
  pixDestroy (&self->grey);
  pixDestroy (&self->ink);
}
