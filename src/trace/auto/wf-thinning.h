#pragma once

#include "base/wf-progress.h"

/* Wears the walkable cells of @mask away, least clearance first, until lines one cell wide are left. What was
 * joined stays joined. The rim must be blocked. FALSE if cancelled. */
gboolean wf_thinning_apply (guint8 *mask, const guint16 *clearance, int width, int height,
                            const WfProgress *progress);
