#pragma once

/* The colours of a part of a picture, in cells that are few enough to look at many times. */

#include "base/wf-geometry.h"
#include "trace/pixels/wf-rgb.h"

typedef struct {
  int width, height;
  double cell_size; /* In picture units. */
  WfPoint origin;   /* Of the first cell, likewise. */
  guint32 *pixels;
} WfThumbnail;

/* Of the whole picture, in at most @max_cells that are no smaller than @min_cell_size. */
void wf_thumbnail_init (WfThumbnail *self, const WfPicture *picture, double min_cell_size, double max_cells);

/* Of what lies within @radius cells of @centre. */
void wf_thumbnail_init_around (WfThumbnail *self, const WfPicture *picture, double cell_size, WfPoint centre,
                               int radius);
void wf_thumbnail_clear (WfThumbnail *self);

/* A binary image, for Leptonica, of the cells within @distance of @colour. */
struct Pix *wf_thumbnail_select (const WfThumbnail *self, WfRgb colour, int distance);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WfThumbnail, wf_thumbnail_clear)

static inline gsize
wf_thumbnail_count (const WfThumbnail *self)
{
  return (gsize) self->width * self->height;
}

/* The cell that holds a point of the picture, or the nearest one. */
static inline gsize
wf_thumbnail_find (const WfThumbnail *self, WfPoint at)
{
  const WfPoint in_cells = wf_point_scale (wf_point_subtract (at, self->origin), 1 / self->cell_size);

  return (gsize) CLAMP (in_cells.y, 0, self->height - 1) * self->width +
         (gsize) CLAMP (in_cells.x, 0, self->width - 1);
}

static inline WfPoint
wf_thumbnail_get_centre (const WfThumbnail *self, gsize cell)
{
  const gsize row = cell / self->width;

  return wf_point_add (
      self->origin,
      wf_point_scale ((WfPoint){ (double) (cell % self->width) + 0.5, (double) row + 0.5 }, self->cell_size));
}

static inline WfRgb
wf_thumbnail_get_colour (const WfThumbnail *self, WfPoint at)
{
  return wf_rgb_unpack (self->pixels[wf_thumbnail_find (self, at)]);
}

/* In picture units. */
static inline double
wf_thumbnail_get_side (const WfThumbnail *self)
{
  return MAX (self->width, self->height) * self->cell_size;
}

static inline WfPoint
wf_thumbnail_get_middle (const WfThumbnail *self)
{
  return wf_point_add (self->origin,
                       wf_point_scale ((WfPoint){ self->width, self->height }, self->cell_size / 2));
}

/* Whether the colour at a point goes on unchanged for two cells. */
static inline gboolean
wf_thumbnail_is_flat (const WfThumbnail *self, WfPoint at)
{
  const WfPoint beside = { at.x + 2 * self->cell_size, at.y + 2 * self->cell_size };

  return wf_rgb_are_within (wf_thumbnail_get_colour (self, at), wf_thumbnail_get_colour (self, beside), 4);
}
