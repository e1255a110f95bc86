#pragma once

#include "picture/wf-bitmap.h"
#include "picture/wf-picture-target.h"

/* Scratch pixels that line up with those of a cairo target, and cover what it shows of a picture. */
typedef struct {
  WfBitmap bitmap;
  cairo_matrix_t from_picture, from_target;
} WfLayer;

/* @resolution is 1, or less for fewer pixels than the target has. Leaves the pixels undefined. */
gboolean wf_layer_init (WfLayer *self, const WfView *view, double resolution);
void wf_layer_clear (WfLayer *self);

void wf_layer_paint (const WfLayer *self, cairo_t *cr, const WfView *view);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WfLayer, wf_layer_clear)
