#include "app/tools/wf-earth-tool.h"

#include <glib/gi18n.h>

#include "app/tools/wf-points-tool.h"

static void
click (WfTool *tool)
{
  wf_points_tool_take_pair ((WfPointsTool *) tool, WF_DIALOG_PLACE_ON_EARTH);
}

static const char *
hint (WfTool *tool)
{
  const guint n_points = ((WfPointsTool *) tool)->n;

  if (n_points == 0)
    return _ ("Click a point whose latitude and longitude you can look up");
  return n_points == 1 ? _ ("Click a second such point, far from the first")
                       : _ ("Type where the two points are");
}

const WfToolOps wf_earth_tool = {
  .id = "earth",
  .cursor = "crosshair",
  .size = sizeof (WfPointsTool),
  .click = click,
  .key = wf_points_tool_key,
  .cancel = wf_points_tool_restart,
  .draw = wf_points_tool_draw,
  .hint = hint,
};
