#pragma once

#include "app/editor/wf-editor.h"

/* What the tools have in common that take a few exact points: calibrating, aligning and placing on the Earth.
 */

#define WF_MAX_TOOL_POINTS 4

typedef struct {
  WfTool tool;
  guint n;
  WfPoint points[WF_MAX_TOOL_POINTS];
  WfId floors[WF_MAX_TOOL_POINTS];
} WfPointsTool;

/* Takes the pointer's position, unless that is on top of the point taken @back clicks ago. */
gboolean wf_points_tool_take (WfPointsTool *self, guint back);

/* Takes a point, and with the second asks for @dialog. */
void wf_points_tool_take_pair (WfPointsTool *self, WfDialogKind dialog);

void wf_points_tool_restart (WfTool *tool);
gboolean wf_points_tool_key (WfTool *tool, WfKey key);

void wf_points_tool_draw_pin (cairo_t *cr, const WfScene *scene, WfPoint at, guint index);

/* Numbers the points of this floor, and joins the first to the second or to the pointer. */
void wf_points_tool_draw (WfTool *tool, cairo_t *cr, const WfScene *scene);
