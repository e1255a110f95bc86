#pragma once

/* Finds the corners of the map in a photograph: of the four-sided shapes round its middle, the innermost that
 * is still large. On a sign, that leaves out the title and the legend. */

#include "picture/wf-picture.h"
#include "trace/photo/wf-quadrilateral.h"

/* In picture units. Returns FALSE if there is no such shape. */
gboolean wf_sheet_corners_find (const WfPicture *picture, WfQuadrilateral *sheet);
