#pragma once

/* The Trace tool: each click adds a node, linked to the one before. */

#include "app/editor/wf-editor.h"

extern const WfToolOps wf_trace_tool;
