#pragma once

/* The Magnetic tool: traces a line that follows the paths in the picture from click to click. */

#include "app/editor/wf-editor.h"

extern const WfToolOps wf_magnetic_tool;
