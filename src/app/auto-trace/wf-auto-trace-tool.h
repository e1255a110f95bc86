#pragma once

/* The Auto-Trace tool: turns clicks and drags into samples, strokes, removals, brush marks and a region for a
 * WfAutoTrace. */

#include "app/auto-trace/wf-auto-trace.h"
#include "app/tools/wf-outline.h"

/* What a click or a drag on the picture does. */
typedef enum {
  WF_AUTO_TRACE_SAMPLE,
  WF_AUTO_TRACE_ADD,
  WF_AUTO_TRACE_ERASE,
  WF_AUTO_TRACE_REGION,
} WfAutoTraceMode;

#define WF_N_AUTO_TRACE_MODES (WF_AUTO_TRACE_REGION + 1)

typedef struct {
  WfTool tool;
  WfAutoTrace *trace;
  WfAutoTraceMode mode;
  double brush_px;          /* Its diameter. */
  GArray *stroke;           /* Of WfPoint, while the button is down. */
  gboolean is_double_click; /* Which began that. */
  WfOutline outline;
  gboolean is_boxing; /* The button is down at the first corner of a region, which a drag makes a box. */
  WfPoint box_start;
} WfAutoTraceTool;

/* The editor's tool, brought up to date with its floor and picture; NULL if another tool is in use. */
WfAutoTraceTool *wf_auto_trace_tool_get (WfEditor *editor);

void wf_auto_trace_tool_set_mode (WfAutoTraceTool *self, WfAutoTraceMode mode);

/* Why there is no picture to trace, or NULL if there is one. */
const char *wf_auto_trace_tool_explain_no_picture (const WfAutoTraceTool *self);

/* The diameter. */
void wf_auto_trace_tool_set_brush (WfAutoTraceTool *self, double brush_px);

extern const WfToolOps wf_auto_trace_tool;
