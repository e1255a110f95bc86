#pragma once

/* Drops the labels that name no place: titles, legends, notes, dimensions and street names, by their words
 * and by what they stand beside; and readings that are too doubtful. */

#include "trace/names/wf-label.h"

/* Returns copies of the others. @labels are WfLabels, from top to bottom. */
GArray *wf_labels_select_names (const GArray *labels);
