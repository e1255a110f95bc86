#pragma once

/* Matches the rows of a key to the markers on the map. A key is three or more lines under each other, each
 * after a marker or a number that is found again elsewhere. */

#include "picture/wf-text-line.h"
#include "trace/names/wf-label.h"
#include "trace/pixels/wf-thumbnail.h"

/* Takes those rows out of @lines, an array of WfTextLine, with the numbers that they point to. Returns them
 * as WfLabels. */
GArray *wf_key_take_rows (GArray *lines, const WfThumbnail *thumbnail);
