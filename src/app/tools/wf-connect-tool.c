#include "app/tools/wf-connect-tool.h"

#include <glib/gi18n.h>

#include "app/editor/wf-pick.h"
#include "venue/edit/wf-connector.h"

static WfSnap
aim (const WfTool *self)
{
  const WfNode *landing = wf_venue_get_node (wf_editor_get_venue (self->editor),
                                             wf_pick_connector (self->editor, self->pointer.at));

  return landing != NULL ? (WfSnap){ { WF_ITEM_NODE, landing->id }, landing->at }
                         : wf_pick_snap (self->editor, self->pointer.at, WF_NO_ID);
}

static void
click (WfTool *self)
{
  const WfSnap spot = aim (self);

  if (wf_venue_count (wf_editor_get_venue (self->editor), WF_ITEM_FLOOR) < 2)
    wf_editor_say (self->editor,
                   _ ("There is only one floor; add another with the button at the bottom right"));
  else if (!self->pointer.double_click)
    wf_editor_request_dialog (self->editor, (WfDialogRequest){ WF_DIALOG_JOIN_FLOORS, { spot.at }, spot.on });
}

static void
draw (WfTool *self, cairo_t *cr, const WfScene *scene)
{
  const WfSnap snap = aim (self);

  if (self->has_pointer)
    wf_snap_draw (&snap, cr, scene);
}

static const char *
hint (WfTool *self)
{
  const WfRef on = self->has_pointer ? aim (self).on : WF_NO_REF;

  if (on.type == WF_ITEM_NODE && wf_connector_find_link (wf_editor_get_venue (self->editor), on.id) != NULL)
    return _ ("Click to change the floors that this serves");
  return _ ("Click where a lift, stairs, an escalator or a ramp joins this floor to others");
}

const WfToolOps wf_connect_tool = {
  .id = "connect",
  .label = N_ ("Join"),
  .description = N_ ("Join Floors"),
  .icon_name = "wf-tool-connect-symbolic",
  .accel = "j",
  .cursor = "crosshair",
  .size = sizeof (WfTool),
  .click = click,
  .draw = draw,
  .hint = hint,
};
