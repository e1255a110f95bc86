#pragma once

/* The Add tool: a click adds a node, and with Shift links it to the selected one. */

#include "app/editor/wf-editor.h"

extern const WfToolOps wf_add_tool;
