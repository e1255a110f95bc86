#pragma once

/* Drops the labels that name no place: titles, legends, notes, dimensions and street names, by their words
 * and by what they stand beside; and readings that are too doubtful. */

#include "trace/names/wf-label.h"

/* @labels are WfLabels, from top to bottom. */
void wf_label_filter (GArray *labels);
