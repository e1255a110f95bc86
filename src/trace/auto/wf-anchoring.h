#pragma once

/* Holds the skeleton to what the user has marked. */

#include "trace/auto/wf-skeleton.h"

/* Sets `is_anchored` on the lines beside the samples and strokes. */
void wf_anchoring_mark (WfSkeleton *skeleton);

/* Adds the parts of the strokes that have no line near them. */
void wf_anchoring_add_strokes (WfSkeleton *skeleton);
