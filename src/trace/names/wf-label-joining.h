#pragma once

/* Joins lines of text that are set one under the other into labels. */

#include "picture/wf-text-line.h"
#include "trace/names/wf-label.h"

/* From an array of WfTextLine to one of WfLabel, from top to bottom. */
GArray *wf_label_join_lines (const GArray *lines);
