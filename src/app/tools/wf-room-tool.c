#include "app/tools/wf-room-tool.h"

#include <glib/gi18n.h>

#include "app/editor/wf-area-parts.h"
#include "app/tools/wf-outline.h"
#include "venue/edit/wf-area-edit.h"
#include "venue/edit/wf-edit.h"

typedef struct {
  WfTool tool;
  WfId place;
  WfOutline outline;
} RoomTool;

void
wf_room_tool_start (WfEditor *editor)
{
  const WfId place = wf_item_set_get_only (wf_editor_get_selected (editor), WF_ITEM_PLACE);

  wf_editor_leave_tool (editor);
  wf_editor_set_tool (editor, &wf_room_tool);
  ((RoomTool *) wf_editor_get_tool (editor))->place = place;
}

/* Whether the place is still there, on the floor that is shown. */
static gboolean
has_place (const RoomTool *self)
{
  const WfPlace *place = wf_venue_get_place (wf_editor_get_venue (self->tool.editor), self->place);

  return place != NULL && place->floor == wf_editor_get_floor_id (self->tool.editor);
}

static WfPoint
aim (const RoomTool *self)
{
  const WfTool *tool = &self->tool;

  return tool->pointer.control
             ? wf_edit_position (tool->pointer.at)
             : wf_area_parts_snap (tool->editor, tool->pointer.at, (WfRef){ WF_ITEM_PLACE, self->place });
}

static void
cancel (WfTool *tool)
{
  wf_outline_clear (&((RoomTool *) tool)->outline);
}

static gboolean
has_draft (WfTool *tool)
{
  return ((RoomTool *) tool)->outline.corners != NULL;
}

static void
finish (RoomTool *self)
{
  WfEditor *editor = self->tool.editor;
  const WfId place = self->place;

  if (!wf_outline_check (&self->outline, editor))
    return;
  wf_edit_set_outline (wf_editor_begin (editor, _ ("Draw Outline")), place,
                       wf_outline_get_ring (&self->outline));
  wf_editor_commit (editor);
  wf_editor_leave_tool (editor);
  wf_editor_select (editor, (WfRef){ WF_ITEM_PLACE, place });
}

static void
click (WfTool *tool)
{
  RoomTool *self = (RoomTool *) tool;

  if (!has_place (self))
    wf_editor_leave_tool (tool->editor);
  else if (wf_outline_click (&self->outline, tool, aim (self)) == WF_OUTLINE_CLOSES)
    finish (self);
}

static gboolean
key (WfTool *tool, WfKey pressed)
{
  RoomTool *self = (RoomTool *) tool;

  /* Backspace is always taken, or one too many would delete the selected place. */
  if (pressed == WF_KEY_BACKSPACE)
    wf_outline_take_back (&self->outline);
  else if (pressed == WF_KEY_ENTER && has_place (self))
    finish (self);
  else
    return FALSE;
  return TRUE;
}

static void
draw (WfTool *tool, cairo_t *cr, const WfScene *scene)
{
  const RoomTool *self = (RoomTool *) tool;

  if (has_place (self))
    wf_outline_draw (&self->outline, tool, aim (self), cr, scene);
}

static const char *
hint (WfTool *tool)
{
  const RoomTool *self = (RoomTool *) tool;
  const char *going_on = wf_outline_get_hint (&self->outline, tool, aim (self));

  if (!has_place (self))
    return _ ("The place is not on this floor · Esc gives up");
  return going_on != NULL ? going_on : _ ("Click the first corner of this place’s room");
}

const WfToolOps wf_room_tool = {
  .id = "room",
  .cursor = "crosshair",
  .size = sizeof (RoomTool),
  .click = click,
  .key = key,
  .cancel = cancel,
  .has_draft = has_draft,
  .draw = draw,
  .hint = hint,
  .clear = cancel,
};
