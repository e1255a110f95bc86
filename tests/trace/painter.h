#pragma once

/* Paints a made-up park whose true network is known: winding paths, some side by side, under trees and
 * labels, among lakes and roofs. */

#include "trace/auto/wf-proposal.h"

typedef struct {
  cairo_surface_t *surface;
  WfProposal *truth;
  WfPoint sample; /* On a path, but not in its middle. */
  int jpeg_quality;
  char *description;
} PaintedMap;

/* The seed chooses the colours, widths and style as well as the layout. */
void painted_map_init (PaintedMap *self, guint32 seed, int width, int height);
void painted_map_clear (PaintedMap *self);

void painted_map_save_jpeg (const PaintedMap *self, const char *path);

/* Saves the map as a PNG with @proposal drawn over it. */
void painted_map_save_overlay (PaintedMap *self, const WfProposal *proposal, const char *path);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PaintedMap, painted_map_clear)
