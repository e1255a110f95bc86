#pragma once

/* Finds the panels of a map's notes and legends, which often have the colour of its paths: pale, upright
 * rectangles that are full of letters. */

#include "trace/pixels/wf-thumbnail.h"

/* Returns a GArray of WfBox, in picture units. */
GArray *wf_panels_find (const WfThumbnail *thumbnail);
