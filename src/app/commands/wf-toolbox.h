#pragma once

/* The list of all tools. A new tool is a row of wf_tools. */

#include "app/auto-trace/wf-auto-trace-tool.h"
#include "app/read-plan/wf-read-plan-tool.h"
#include "app/tools/wf-add-tool.h"
#include "app/tools/wf-align-tool.h"
#include "app/tools/wf-area-tool.h"
#include "app/tools/wf-calibrate-tool.h"
#include "app/tools/wf-connect-tool.h"
#include "app/tools/wf-distances-tool.h"
#include "app/tools/wf-earth-tool.h"
#include "app/tools/wf-entrance-tool.h"
#include "app/tools/wf-magnetic-tool.h"
#include "app/tools/wf-place-tool.h"
#include "app/tools/wf-refit-tool.h"
#include "app/tools/wf-room-tool.h"
#include "app/tools/wf-route-tool.h"
#include "app/tools/wf-select-tool.h"
#include "app/tools/wf-straighten-tool.h"
#include "app/tools/wf-trace-tool.h"

/* NULL-terminated. Those with an icon are in the toolbar, in this order; commands start the others. */
extern const WfToolOps *const wf_tools[];

/* NULL if there is none. */
const WfToolOps *wf_toolbox_find (const char *id);

/* An editor that starts with the Select tool, or with Trace if there is nothing to select yet. */
WfEditor *wf_toolbox_new_editor (const WfVenue *venue);
