#pragma once

/* The tool for a map that is not to scale: takes pairs of points, asks how far apart each is, and shows the
 * distances that the floor has. */

#include "app/editor/wf-editor.h"

extern const WfToolOps wf_distances_tool;
