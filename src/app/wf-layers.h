#pragma once

#include "app/wf-editor.h"

/* The slow part of the canvas, kept as pixels: the picture, and the network over it. */
typedef struct WfLayers WfLayers;

WfLayers *wf_layers_new (WfEditor *editor);
void wf_layers_free (WfLayers *self);

void wf_layers_invalidate (WfLayers *self, WfChanged what);

/* Up to date, and lent. @surround is the colour round a picture. */
cairo_surface_t *wf_layers_get (WfLayers *self, const WfScene *scene, int pixel_ratio, WfColour surround);
