/* Paints a pyramid: chooses the level that suits the scale, and paints the tiles of it that show. */

#include "picture/wf-pyramid.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <math.h>

#include "picture/wf-resample.h"
#include "picture/wf-scratch-surface.h"

enum {
  TILE_SIDE_PX = 8192,

  /* Tiles overlap, so that the antialiased edge of one blends with the picture and leaves no seam. That also
   * holds in a PDF viewer, at a zoom that cannot be known here. */
  TILE_OVERLAP_PX = 64,

  /* How far a filter reads beyond the pixels that it paints. */
  FILTER_REACH_PX = 4,
};

/* A PDF or an SVG gets the smallest level with at least this resolution. */
#define DOCUMENT_PIXELS_PER_POINT (150.0 / 72.0)
#define DOCUMENT_MAX_PIXELS 64e6

typedef enum {
  STYLE_QUICK,
  STYLE_SMOOTH,
  STYLE_DOCUMENT,
} Style;

static double
level_scale (const WfPyramid *self, int level)
{
  return ldexp (self->pixels_per_unit, -level);
}

/* The smallest level that has at least @pixels_per_unit. */
static int
choose_level (const WfPyramid *self, double pixels_per_unit)
{
  int level = 0;

  while (level + 1 < self->n_levels && level_scale (self, level + 1) >= pixels_per_unit * (1 - 1e-9))
    level++;
  return level;
}

static cairo_rectangle_int_t
widen_within (const cairo_rectangle_int_t *area, int margin, const WfBitmap *bitmap)
{
  const int x = MAX (area->x - margin, 0), y = MAX (area->y - margin, 0);

  return (cairo_rectangle_int_t){ x, y, MIN (area->x + area->width + margin, bitmap->width) - x,
                                  MIN (area->y + area->height + margin, bitmap->height) - y };
}

/* cairo would store a photograph without loss, at ten times the size. */
static void
attach_jpeg (cairo_surface_t *tile)
{
  const int width = cairo_image_surface_get_width (tile), height = cairo_image_surface_get_height (tile);
  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, width, height);
  char *jpeg = NULL;
  gsize size = 0;

  if (pixbuf == NULL)
    return;
  for (gsize y = 0; y < (gsize) height; y++) {
    const guint32 *row =
        (const guint32 *) (cairo_image_surface_get_data (tile) + y * cairo_image_surface_get_stride (tile));
    guint8 *rgb = gdk_pixbuf_get_pixels (pixbuf) + y * gdk_pixbuf_get_rowstride (pixbuf);

    for (int x = 0; x < width; x++) {
      *rgb++ = (guint8) (row[x] >> 16);
      *rgb++ = (guint8) (row[x] >> 8);
      *rgb++ = (guint8) row[x];
    }
  }
  if (gdk_pixbuf_save_to_buffer (pixbuf, &jpeg, &size, "jpeg", NULL, "quality", "92", NULL))
    cairo_surface_set_mime_data (tile, CAIRO_MIME_TYPE_JPEG, (const guchar *) jpeg, size, g_free, jpeg);
}

static void
paint_tile (const WfPyramid *self, cairo_t *cr, const WfPictureTarget *target, int level,
            const cairo_rectangle_int_t *area, Style style)
{
  const double scale = level_scale (self, level);
  const cairo_rectangle_int_t source = widen_within (area, FILTER_REACH_PX, &self->levels[level]);
  cairo_surface_t *tile = wf_bitmap_new_tile (&self->levels[level], &source);
  const WfPictureTarget part = {
    .left = MAX (target->left, area->x / scale),
    .top = MAX (target->top, area->y / scale),
    .right = MIN (target->right, (area->x + area->width) / scale),
    .bottom = MIN (target->bottom, (area->y + area->height) / scale),
  };

  if (style == STYLE_DOCUMENT && self->lossy)
    attach_jpeg (tile);

  cairo_save (cr);
  cairo_new_path (cr);
  wf_picture_target_add_outline (&part, cr);
  cairo_scale (cr, 1 / scale, 1 / scale);
  cairo_set_source_surface (cr, tile, source.x, source.y);
  cairo_pattern_set_filter (cairo_get_source (cr),
                            style == STYLE_QUICK ? CAIRO_FILTER_BILINEAR : CAIRO_FILTER_GOOD);
  if (style == STYLE_DOCUMENT) {
    /* This makes a plain image of it, where a fill would make a pattern that viewers draw badly. */
    cairo_clip (cr);
    cairo_paint (cr);
  } else {
    cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
    cairo_fill (cr);
  }
  cairo_restore (cr);

  /* A target that still needs the pixels copies them now, so it may outlive the picture. */
  cairo_surface_finish (tile);
  cairo_surface_destroy (tile);
}

static void
paint_level (const WfPyramid *self, cairo_t *cr, const WfPictureTarget *target, int level, Style style)
{
  const cairo_rectangle_int_t shown = wf_picture_target_get_pixels (target, level_scale (self, level));
  const int right = shown.x + shown.width, bottom = shown.y + shown.height;

  for (int y = shown.y; y < bottom; y += TILE_SIDE_PX) {
    for (int x = shown.x; x < right; x += TILE_SIDE_PX) {
      const cairo_rectangle_int_t area = { x, y, MIN (TILE_SIDE_PX + TILE_OVERLAP_PX, right - x),
                                           MIN (TILE_SIDE_PX + TILE_OVERLAP_PX, bottom - y) };

      paint_tile (self, cr, target, level, &area, style);
    }
  }
}

static gboolean
paint_resampled (const WfPyramid *self, cairo_t *cr, const WfPictureTarget *target, int level)
{
  const double scale = level_scale (self, level);
  g_auto (WfScratchSurface) scratch = { 0 };

  if (!wf_scratch_surface_init (&scratch, target, 1))
    return FALSE;

  cairo_matrix_t to_level = scratch.from_picture;
  cairo_matrix_scale (&to_level, 1 / scale, 1 / scale);
  if (cairo_matrix_invert (&to_level) != CAIRO_STATUS_SUCCESS)
    return FALSE;

  wf_resample (&self->levels[level], &scratch.bitmap, &to_level);
  wf_scratch_surface_paint (&scratch, cr, target);
  return TRUE;
}

void
wf_pyramid_paint_quick (const WfPyramid *self, cairo_t *cr, const WfPictureTarget *target)
{
  const int level = choose_level (self, target->pixels_per_unit);

  if (!wf_picture_target_is_rotated (target) || target->scalable ||
      !paint_resampled (self, cr, target, level))
    paint_level (self, cr, target, level, STYLE_QUICK);
}

void
wf_pyramid_paint_best (const WfPyramid *self, cairo_t *cr, const WfPictureTarget *target)
{
  if (target->scalable) {
    const double area = (target->right - target->left) * (target->bottom - target->top);
    const double affordable = sqrt (DOCUMENT_MAX_PIXELS / area) / 2;

    paint_level (self, cr, target,
                 choose_level (self, MIN (target->pixels_per_unit * DOCUMENT_PIXELS_PER_POINT, affordable)),
                 STYLE_DOCUMENT);
  } else {
    /* A level with detail to spare, so that only the last step softens the picture. */
    paint_level (self, cr, target, choose_level (self, 2 * target->pixels_per_unit), STYLE_SMOOTH);
  }
}
