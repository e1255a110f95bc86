#pragma once

/* The Select tool: selects, moves and merges items, and reshapes areas. */

#include "app/editor/wf-editor.h"

extern const WfToolOps wf_select_tool;
