#pragma once

/* The labels of the latest pictures, read in the user's language, since reading them takes seconds. */

#include "trace/names/wf-labels.h"

/* Like wf_labels_read_all(), but the array is shared and must not be changed. If the user's language is not
 * installed it reads English, and sets @error although it returns labels. */
GArray *wf_label_cache_read (WfPicture *picture, WfProgress *progress, GError **error);
