#pragma once

/* Measures the shape of a connected patch of one colour, to tell a path from a field, a letter or a line. */

#include "trace/pixels/wf-thumbnail.h"

/* Lengths are in picture units. */
typedef struct {
  WfRgb colour;
  WfPoint inside; /* The nearest point to where it was looked for that is in the middle of it. */
  double width;   /* The median, along its middle. It is 0 if there is no such patch. */
  double extent;  /* The diagonal of the box round it. */
  double area;
  gboolean meets_edge; /* Of the thumbnail. */
} WfBand;

/* The largest patch of @colour that comes within @reach of @at. */
WfBand wf_band_measure (const WfThumbnail *thumbnail, WfRgb colour, WfPoint at, double reach);

/* The largest of all, but for the margin round the map. */
WfBand wf_band_measure_largest (const WfThumbnail *thumbnail, WfRgb colour);

/* Whether it is long for its width. */
gboolean wf_band_is_path_like (const WfBand *self);

/* Fills @colours with at most @n of the commonest within @reach of @at, and returns how many. Each has at
 * least @min_share of the cells there. */
guint wf_band_list_colours (const WfThumbnail *thumbnail, WfPoint at, double reach, double min_share,
                            WfRgb *colours, guint n);

/* Whether a cell is a local maximum of a distance transform, and so lies in the middle of a path. */
static inline gboolean
wf_clearance_is_ridge (const guint16 *at, gssize width)
{
  for (gssize i = 0; i < 9; i++) {
    if (at[(i / 3 - 1) * width + i % 3 - 1] > *at + 1)
      return FALSE;
  }
  return TRUE;
}
