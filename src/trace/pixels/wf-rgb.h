#pragma once

/* Reads the colours of a picture's cells, and compares colours. */

#include "picture/wf-picture.h"

/* Colours within this distance of each other differ only by noise. */
#define WF_SAME_COLOUR 9

/* A shade is a colour with five bits to a channel. */
#define WF_N_SHADES (1 << 15)

typedef struct {
  int red, green, blue;
} WfRgb;

/* Fills @pixels with the colours of the cells in @area. Entries for cells off the picture are left
 * unchanged. */
void wf_rgb_read_cells (const WfPicture *picture, double cell_size, cairo_rectangle_int_t area,
                        guint32 *pixels);

/* Counts the pixels in @area that are within WF_SAME_COLOUR of @colour, and sets @mean to their mean. */
int wf_rgb_gather_alike (const guint32 *pixels, int stride, cairo_rectangle_int_t area, WfRgb colour,
                         WfRgb *mean);

static inline WfRgb
wf_rgb_unpack (guint32 pixel)
{
  return (WfRgb){ (int) (pixel >> 16 & 0xff), (int) (pixel >> 8 & 0xff), (int) (pixel & 0xff) };
}

static inline int
wf_rgb_get_luma (WfRgb colour)
{
  return (77 * colour.red + 150 * colour.green + 29 * colour.blue) / 256;
}

static inline int
wf_rgb_get_saturation (WfRgb colour)
{
  return MAX (colour.red, MAX (colour.green, colour.blue)) -
         MIN (colour.red, MIN (colour.green, colour.blue));
}

/* The distance is in luma and chroma. Luma weighs more, because a JPEG smears chroma. */
static inline int
wf_rgb_distance_squared (WfRgb a, WfRgb b)
{
  const int red = a.red - b.red, green = a.green - b.green, blue = a.blue - b.blue;
  const int luma = (77 * red + 150 * green + 29 * blue) / 256;

  return luma * luma + ((red - luma) * (red - luma) + (blue - luma) * (blue - luma)) / 4;
}

static inline gboolean
wf_rgb_are_within (WfRgb a, WfRgb b, int distance)
{
  return wf_rgb_distance_squared (a, b) <= distance * distance;
}

static inline guint16
wf_shade_from_pixel (guint32 pixel)
{
  return (pixel >> 9 & 0x7c00) | (pixel >> 6 & 0x3e0) | (pixel >> 3 & 0x1f);
}

static inline WfRgb
wf_shade_get_colour (guint shade)
{
  return wf_rgb_unpack ((shade & 0x7c00) << 9 | (shade & 0x3e0) << 6 | (shade & 0x1f) << 3 | 0x040404);
}
