#pragma once

/* Lays a picture under the current floor's graph. No node moves. */

#include "app/editor/wf-editor.h"

/* @fresh places @picture at its own size. A picture of the old one's shape takes its place; for any other,
 * the Fit Picture tool starts. */
void wf_picture_replacement_start (WfEditor *editor, const WfFloorPicture *fresh, WfPicture *picture);

/* Starts Fit Picture on the picture that the floor has. */
void wf_picture_replacement_refit (WfEditor *editor);
