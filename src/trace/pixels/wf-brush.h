#pragma once

/* Paints what the user says outright on the walkable grid: brush marks, and the region to stay within. */

#include "trace/pixels/wf-walkable.h"

void wf_brush_apply (WfWalkable *self, const WfBrushMark *mark);

/* Forbids the cells outside @region. */
void wf_brush_apply_region (WfWalkable *self, WfRing region);
