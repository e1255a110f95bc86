#pragma once

/* The Align tool: lays one floor over another from two spots that are clicked on both. */

#include "app/editor/wf-editor.h"

extern const WfToolOps wf_align_tool;

/* Starts aligning the current floor, or says why it cannot be. */
void wf_align_tool_start (WfEditor *editor);
