#pragma once

/* Sets the current floor's picture, and finds other floors' missing pictures beside the new one. */

#include "app/editor/wf-editor.h"

/* Makes one undo step, called @label. */
void wf_floor_picture_set (WfEditor *editor, const WfFloorPicture *placement, const char *label);

/* The number of floors whose picture file does not exist. */
guint wf_floor_picture_count_missing (const WfVenue *venue);
