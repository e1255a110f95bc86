#include "app/tools/wf-calibrate-tool.h"

#include <glib/gi18n.h>

#include "app/tools/wf-points-tool.h"

static void
click (WfTool *tool)
{
  wf_points_tool_take_pair ((WfPointsTool *) tool, WF_DIALOG_CALIBRATE);
}

static const char *
hint (WfTool *tool)
{
  const guint n_points = ((WfPointsTool *) tool)->n;

  if (n_points == 0)
    return _ ("Click one end of something whose length you know");
  return n_points == 1 ? _ ("Click its other end") : _ ("Type the distance between the two points");
}

const WfToolOps wf_calibrate_tool = {
  .id = "calibrate",
  .cursor = "crosshair",
  .size = sizeof (WfPointsTool),
  .click = click,
  .key = wf_points_tool_key,
  .cancel = wf_points_tool_restart,
  .draw = wf_points_tool_draw,
  .hint = hint,
};
