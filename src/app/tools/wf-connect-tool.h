#pragma once

/* The Join tool: takes a spot, and asks which floors a lift, stairs or the like joins there. */

#include "app/editor/wf-editor.h"

extern const WfToolOps wf_connect_tool;
