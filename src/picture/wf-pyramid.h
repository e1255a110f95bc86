#pragma once

/* An image pyramid (mipmap): a picture at full size, half size and so on, made with a 2 × 2 box filter. A
 * level is one block of memory, from which tiles are cut while painting. So threads share no cairo object,
 * and a screenful is a single tile. */

#include "base/wf-progress.h"
#include "picture/wf-bitmap.h"
#include "picture/wf-picture-target.h"

/* Enough to halve any side down to one pixel. */
#define WF_PYRAMID_MAX_LEVELS 32

typedef struct {
  WfBitmap levels[WF_PYRAMID_MAX_LEVELS];
  int n_levels;
  double pixels_per_unit; /* Of the first level. */
  gboolean lossy;         /* It came from a JPEG, so an export may compress it as one. */
} WfPyramid;

/* Takes the pixels of @base, even if it fails. */
gboolean wf_pyramid_build (WfPyramid *self, WfBitmap *base, double pixels_per_unit, WfProgress *progress,
                           GError **error);
void wf_pyramid_clear (WfPyramid *self);

void wf_pyramid_paint_quick (const WfPyramid *self, cairo_t *cr, const WfPictureTarget *target);
void wf_pyramid_paint_best (const WfPyramid *self, cairo_t *cr, const WfPictureTarget *target);
