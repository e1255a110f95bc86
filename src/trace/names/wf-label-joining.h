#pragma once

/* Joins lines of text that are set one under the other into labels. */

#include "picture/wf-text-line.h"
#include "trace/names/wf-label.h"

/* Appends the labels of @lines, an array of WfTextLine, to @labels, and sorts those from top to bottom. */
void wf_label_join_lines (const GArray *lines, GArray *labels);
