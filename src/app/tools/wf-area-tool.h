#pragma once

/* The Area tool: clicks out the outline of an open area, or of a hole in one. */

#include "app/editor/wf-editor.h"

extern const WfToolOps wf_area_tool;
