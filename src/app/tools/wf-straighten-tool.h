#pragma once

/* The Straighten Photograph tool: shows the corners that were found, lets the user move them, and then gives
 * the floor a flat, evenly lit copy of its picture. */

#include "app/editor/wf-editor.h"

extern const WfToolOps wf_straighten_tool;

void wf_straighten_tool_start (WfEditor *editor);
