#pragma once

/* The Place on the Earth tool: takes two points, and asks for their latitudes and longitudes. */

#include "app/editor/wf-editor.h"

extern const WfToolOps wf_earth_tool;
