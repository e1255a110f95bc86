#pragma once

/* The markers of a map: small discs or squares of one colour, each with a number, a letter or a symbol in it.
 * They are compared as pictures, since Tesseract reads a single character poorly. */

#include "trace/pixels/wf-thumbnail.h"

#define WF_MARKER_SIDE 20

typedef struct {
  WfBox box;
  WfRgb colour;
  float glyph[WF_MARKER_SIDE * WF_MARKER_SIDE]; /* Its middle, with a mean of 0 and a length of 1. */
} WfMarker;

/* Returns a GArray of WfMarker. */
GArray *wf_markers_find (const WfThumbnail *thumbnail);

/* From 0 to 1. It is 0 if their colours differ. */
double wf_markers_compare (const WfMarker *a, const WfMarker *b);
