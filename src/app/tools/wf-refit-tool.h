#pragma once

/* The Fit Picture tool: lays a picture under the graph from two spots that are clicked on both. */

#include "app/editor/wf-editor.h"

extern const WfToolOps wf_refit_tool;

/* Starts fitting a loaded picture under the current floor, from this rough placement. @reference is the
 * picture that the graph was drawn on, or NULL to show the graph alone; its path must be the venue's. */
void wf_refit_tool_start (WfEditor *editor, const WfFloorPicture *placement, const WfFloorPicture *reference);
