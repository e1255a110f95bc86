#pragma once

#include "picture/wf-bitmap.h"

/* Fills @target from @source with a bilinear filter, repeating the source's edges. @to_source maps pixels of
 * the one to pixels of the other. For a rotated picture this takes a fraction of cairo's time. */
void wf_resample (const WfBitmap *source, WfBitmap *target, const cairo_matrix_t *to_source);
