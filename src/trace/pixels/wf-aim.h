#pragma once

/* Works out which path the user is after: the one that a click was aimed at, or with no click the
 * likeliest. */

#include "trace/pixels/wf-band.h"

/* Returns @click, unless that hit a dash, an outline or a letter on a path. Then it is a point of that
 * path. */
WfPoint wf_aim_correct (const WfPicture *picture, double cell_size, WfPoint click);

/* Returns a GArray of WfBand for the few colours that look most like a network of paths, the likeliest first.
 * It may be empty. */
GArray *wf_aim_suggest (const WfPicture *picture, const WfProgress *progress);
