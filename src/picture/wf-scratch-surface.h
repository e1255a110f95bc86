#pragma once

/* Temporary pixels that line up with those of a cairo target, and cover what it shows of a picture. */

#include "picture/wf-bitmap.h"
#include "picture/wf-picture-target.h"

typedef struct {
  WfBitmap bitmap;
  cairo_matrix_t from_picture, from_target;
} WfScratchSurface;

/* @resolution is 1, or less for fewer pixels than the target has. Leaves the pixels undefined. */
gboolean wf_scratch_surface_init (WfScratchSurface *self, const WfPictureTarget *target, double resolution);
void wf_scratch_surface_clear (WfScratchSurface *self);

void wf_scratch_surface_paint (const WfScratchSurface *self, cairo_t *cr, const WfPictureTarget *target);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WfScratchSurface, wf_scratch_surface_clear)
