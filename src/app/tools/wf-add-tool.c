#include "app/tools/wf-add-tool.h"

#include <glib/gi18n.h>

#include "app/editor/wf-pick.h"
#include "venue/edit/wf-edit.h"

static WfId
get_selected_node (const WfTool *self)
{
  return wf_item_set_get_only (wf_editor_get_selected (self->editor), WF_ITEM_NODE);
}

static void
click (WfTool *self)
{
  WfEditor *editor = self->editor;
  const WfId previous = self->pointer.shift ? get_selected_node (self) : WF_NO_ID;
  const WfSnap snap = wf_pick_snap (editor, self->pointer.at, WF_NO_ID);
  WfVenue *venue = wf_editor_begin (editor, snap.on.type == WF_ITEM_NODE ? _ ("Link Nodes") : _ ("Add Node"));
  const WfId node = wf_snap_make_node (&snap, venue, wf_editor_get_floor_id (editor));

  if (previous != WF_NO_ID)
    wf_edit_link (venue, previous, node);
  wf_editor_commit (editor);
  wf_editor_select (editor, (WfRef){ WF_ITEM_NODE, node });
}

static void
draw (WfTool *self, cairo_t *cr, const WfScene *scene)
{
  const WfNode *previous = wf_venue_get_node (scene->venue, get_selected_node (self));

  if (!self->has_pointer)
    return;

  const WfSnap snap = wf_pick_snap (self->editor, self->pointer.at, WF_NO_ID);

  if (self->pointer.shift && previous != NULL) {
    wf_pen_segment (cr, &scene->viewport, previous->at, snap.at);
    wf_pen_stroke_cased (cr, WF_COLOUR_HINT, 2);
  }
  wf_snap_draw (&snap, cr, scene);
}

static const char *
hint (WfTool *self)
{
  const WfRef on = self->has_pointer ? wf_pick_snap (self->editor, self->pointer.at, WF_NO_ID).on : WF_NO_REF;

  if (get_selected_node (self) == WF_NO_ID) {
    if (on.type == WF_ITEM_NODE)
      return _ ("Click to select this node");
    return on.type == WF_ITEM_LINK ? _ ("Click to add a node on this link") : _ ("Click to add a node");
  }
  if (on.type == WF_ITEM_NODE)
    return _ ("Click to select this node · Shift+click links it to the selected node");
  if (on.type == WF_ITEM_LINK)
    return _ ("Click to add a node on this link · Shift+click also links it to the selected node");
  return _ ("Click to add a node · Shift+click also links it to the selected node");
}

const WfToolOps wf_add_tool = {
  .id = "add",
  .label = N_ ("Add"),
  .description = N_ ("Add Nodes"),
  .icon_name = "wf-tool-add-symbolic",
  .accel = "a",
  .cursor = "crosshair",
  .size = sizeof (WfTool),
  .click = click,
  .draw = draw,
  .hint = hint,
};
