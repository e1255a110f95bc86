#pragma once

/* The base of the tools that take a few exact points: Calibrate, Align, Fit Picture and Place on the Earth.
 */

#include "app/editor/wf-editor.h"

#define WF_MAX_TOOL_POINTS 4

typedef struct {
  WfTool tool;
  guint n;
  WfPoint points[WF_MAX_TOOL_POINTS];
  WfId floors[WF_MAX_TOOL_POINTS];
} WfPointsTool;

/* Adds the pointer's position, unless it is too close to the point that was added @back clicks ago. */
gboolean wf_points_tool_take (WfPointsTool *self, guint back);

/* Takes a point, and with the second asks for @dialog. */
void wf_points_tool_take_pair (WfPointsTool *self, WfDialogKind dialog);

void wf_points_tool_restart (WfTool *tool);
gboolean wf_points_tool_key (WfTool *tool, WfKey key);

void wf_points_tool_draw_pin (cairo_t *cr, const WfScene *scene, WfPoint at, guint index);

/* Numbers the points of this floor, and joins the first to the second or to the pointer. */
void wf_points_tool_draw (WfTool *tool, cairo_t *cr, const WfScene *scene);
