#pragma once

/* The four corners of a rectangle, as a camera saw them. */

#include "base/wf-geometry.h"

/* Clockwise from the top left. */
typedef struct {
  WfPoint corners[4];
} WfQuadrilateral;

/* From four points in any order. */
WfQuadrilateral wf_quadrilateral_order (const WfPoint points[4]);

gboolean wf_quadrilateral_is_convex (const WfQuadrilateral *self);

/* The true width over the true height, if the camera looked at @centre. It must be convex. */
double wf_quadrilateral_find_aspect (const WfQuadrilateral *self, WfPoint centre);
