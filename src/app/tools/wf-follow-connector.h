#pragma once

/* What a click on the icon of a lift or stairs does, in the tools that allow it. */

#include "app/editor/wf-editor.h"

/* Goes to another landing of the lift or stairs at @node: where the route leads, or else the next one up. */
void wf_follow_connector (WfEditor *editor, WfId node);
