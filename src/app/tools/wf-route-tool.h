#pragma once

/* The Route tool: clicks choose the stops of the route session. */

#include "app/editor/wf-editor.h"

extern const WfToolOps wf_route_tool;
