#pragma once

/* Bilinear resampling in fixed point. For a rotated picture it takes a fraction of cairo's time. */

#include "picture/wf-bitmap.h"

/* Fills @target from @source, repeating the source's edges. @to_source maps the target's pixels to the
 * source's. */
void wf_resample (const WfBitmap *source, WfBitmap *target, const cairo_matrix_t *to_source);
