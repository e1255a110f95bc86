#include "app/tools/wf-connect-tool.h"

#include <glib/gi18n.h>

#include "app/editor/wf-pick.h"
#include "base/wf-array.h"
#include "render/map/wf-paint-answers.h"
#include "venue/edit/wf-connector.h"
#include "venue/edit/wf-named-landing.h"
#include "venue/model/wf-query.h"

typedef struct {
  WfTool tool;
  GArray *offered; /* The WfPoints of this floor's named landings that join nothing yet, or NULL. */
  WfId floor;      /* These two say what `offered` was listed for. */
  guint state;
} ConnectTool;

static const WfNode *
find_named_landing (const WfTool *self)
{
  const WfVenue *venue = wf_editor_get_venue (self->editor);
  const WfRef under = wf_pick (self->editor, self->pointer.at);
  const WfPlace *place = under.type == WF_ITEM_PLACE ? wf_venue_get_place (venue, under.id)
                                                     : wf_pick_room (self->editor, self->pointer.at);

  return place != NULL ? wf_named_landing_get_node (venue, place) : NULL;
}

static const GArray *
list_offered (ConnectTool *self)
{
  WfEditor *editor = self->tool.editor;
  const WfVenue *venue = wf_editor_get_venue (editor);
  const guint state = wf_document_get_state (wf_editor_get_document (editor));

  if (self->offered != NULL && self->floor == wf_editor_get_floor_id (editor) && self->state == state)
    return self->offered;
  g_clear_pointer (&self->offered, g_array_unref);
  self->offered = WF_ARRAY_NEW (WfPoint);
  self->floor = wf_editor_get_floor_id (editor);
  self->state = state;
  WF_FOREACH (WfPlace, place, venue, WF_ITEM_PLACE) {
    const WfNode *node = place->floor == self->floor ? wf_named_landing_get_node (venue, place) : NULL;

    if (node != NULL && wf_connector_find_link (venue, node->id) == NULL)
      g_array_append_val (self->offered, node->at);
  }
  return self->offered;
}

static WfSnap
aim (const WfTool *self)
{
  const WfNode *landing = wf_venue_get_node (wf_editor_get_venue (self->editor),
                                             wf_pick_connector (self->editor, self->pointer.at));

  if (landing == NULL)
    landing = find_named_landing (self);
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
  const GArray *offered = list_offered ((ConnectTool *) self);

  WF_ARRAY_FOREACH (const WfPoint, at, offered)
    wf_paint_ring (cr, scene, *at, WF_COLOUR_HINT);
  if (self->has_pointer)
    wf_snap_draw (&snap, cr, scene);
}

static const char *
hint (WfTool *self)
{
  const WfRef on = self->has_pointer ? aim (self).on : WF_NO_REF;

  if (on.type == WF_ITEM_NODE && wf_connector_find_link (wf_editor_get_venue (self->editor), on.id) != NULL)
    return _ ("Click to change the floors that this serves");
  if (list_offered ((ConnectTool *) self)->len > 0)
    return _ (
        "Click the ringed stairs or lift to join it to the same one on other floors, or click anywhere else");
  return _ ("Click where a lift, stairs, an escalator or a ramp joins this floor to others");
}

static void
clear (WfTool *self)
{
  g_clear_pointer (&((ConnectTool *) self)->offered, g_array_unref);
}

const WfToolOps wf_connect_tool = {
  .id = "connect",
  .label = N_ ("Join"),
  .description = N_ ("Join Floors"),
  .icon_name = "wf-tool-connect-symbolic",
  .accel = "j",
  .cursor = "crosshair",
  .size = sizeof (ConnectTool),
  .click = click,
  .draw = draw,
  .hint = hint,
  .clear = clear,
};
