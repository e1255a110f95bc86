#pragma once

/* The tool that draws the outline of a place: its room, building or platform. */

#include "app/editor/wf-editor.h"

extern const WfToolOps wf_room_tool;

/* For the selected place. */
void wf_room_tool_start (WfEditor *editor);
