#pragma once

/* Groups glyphs into lines. In each direction, neighbours of a like height are chained; a glyph then goes to
 * the chain that looks most like text, by its length and by how well its glyphs share a baseline. */

#include "trace/names/wf-line-candidate.h"

/* Adds the lines that show at @threshold to an array of WfLineCandidate. */
void wf_line_finding_run (const WfContrast *contrast, int threshold, GArray *candidates);
