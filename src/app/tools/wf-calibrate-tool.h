#pragma once

/* The Calibrate tool: takes two points, and asks how far apart they are. */

#include "app/editor/wf-editor.h"

extern const WfToolOps wf_calibrate_tool;
