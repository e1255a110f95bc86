#include "trace/pixels/wf-thumbnail.h"

#include <string.h>

#include "trace/pixels/wf-leptonica.h"

#define MAX_SIDE_CELLS 16384

static void
read_area (WfThumbnail *self, const WfPicture *picture, double cell_size, cairo_rectangle_int_t area)
{
  const gsize size = (gsize) area.width * area.height * sizeof (guint32);

  *self = (WfThumbnail){ area.width,
                         area.height,
                         cell_size,
                         { area.x * cell_size, area.y * cell_size },
                         memset (g_malloc (size), 0xff, size) };
  wf_rgb_read_cells (picture, cell_size, area, self->pixels);
}

void
wf_thumbnail_init (WfThumbnail *self, const WfPicture *picture, double min_cell_size, double max_cells)
{
  const WfPictureInfo *info = wf_picture_get_info (picture);
  const double fitting =
      MAX (sqrt (info->width * info->height / max_cells), MAX (info->width, info->height) / MAX_SIDE_CELLS);
  const double size = MAX (fitting, min_cell_size);

  read_area (self, picture, size,
             (cairo_rectangle_int_t){ 0, 0, MAX ((int) (info->width / size), 1),
                                      MAX ((int) (info->height / size), 1) });
}

void
wf_thumbnail_init_around (WfThumbnail *self, const WfPicture *picture, double cell_size, WfPoint centre,
                          int radius)
{
  const WfPictureInfo *info = wf_picture_get_info (picture);
  const int x = (int) (centre.x / cell_size), y = (int) (centre.y / cell_size);
  const int left = MAX (x - radius, 0), top = MAX (y - radius, 0);

  read_area (self, picture, cell_size,
             (cairo_rectangle_int_t){ left, top,
                                      MAX (MIN (x + radius, (int) (info->width / cell_size)) - left, 1),
                                      MAX (MIN (y + radius, (int) (info->height / cell_size)) - top, 1) });
}

void
wf_thumbnail_clear (WfThumbnail *self)
{
  g_clear_pointer (&self->pixels, g_free);
}

PIX *
wf_thumbnail_select (const WfThumbnail *self, WfRgb colour, int distance)
{
  PIX *mask = pixCreate (self->width, self->height, 1);

  for (int y = 0; y < self->height; y++) {
    l_uint32 *row = wf_pix_row (mask, y);

    for (int x = 0; x < self->width; x++) {
      if (wf_rgb_are_within (colour, wf_rgb_unpack (self->pixels[(gsize) y * self->width + x]), distance))
        SET_DATA_BIT (row, x);
    }
  }
  return mask;
}
