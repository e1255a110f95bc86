#pragma once

/* The Place tool: a click adds a place, and asks for its name. */

#include "app/editor/wf-editor.h"

extern const WfToolOps wf_place_tool;
