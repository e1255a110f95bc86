#include "app/editor/wf-tool.h"

#include "app/state/wf-crowd-player.h"
const WfToolOps *const wf_tools[] = {
  &wf_select_tool,    &wf_add_tool,   &wf_trace_tool,   &wf_magnetic_tool, &wf_auto_trace_tool,
  &wf_area_tool,      &wf_place_tool, &wf_connect_tool, &wf_route_tool,    &wf_entrance_tool,
  &wf_calibrate_tool, &wf_align_tool, &wf_earth_tool,   &wf_refit_tool,    NULL,
};

const WfToolOps *
wf_tool_find (const char *id)
{
  const WfToolOps *const *ops = wf_tools;

  while (*ops != NULL && !g_str_equal ((*ops)->id, id))
    ops++;
  return *ops;
}

WfTool *
wf_tool_new (const WfToolOps *ops, WfEditor *editor)
{
  WfTool *self = g_malloc0 (ops->size);

  self->ops = ops;
  self->editor = editor;
  return self;
}

void
wf_tool_free (WfTool *self)
{
  if (self->ops->clear != NULL)
    self->ops->clear (self);
  g_free (self);
}

gboolean
wf_tool_takes_drags (WfTool *self)
{
  return self->ops->takes_drags != NULL ? self->ops->takes_drags (self) : self->ops->press != NULL;
}

static void
call (WfTool *self, void (*handler) (WfTool *self))
{
  WfEditor *editor = self->editor;

  if (handler != NULL)
    handler (self);
  wf_editor_notify (editor, WF_CHANGED_OVERLAY);
}

static void
deliver (WfTool *self, const WfPointer *pointer, void (*handler) (WfTool *self))
{
  self->has_pointer = pointer != NULL;
  if (pointer != NULL)
    self->pointer = *pointer;
  call (self, handler);
}

void
wf_tool_click (WfTool *self, const WfPointer *pointer)
{
  deliver (self, pointer, self->ops->click);
}

void
wf_tool_press (WfTool *self, const WfPointer *pointer)
{
  deliver (self, pointer, self->ops->press);
}

void
wf_tool_release (WfTool *self, const WfPointer *pointer)
{
  deliver (self, pointer, self->ops->release);
}

void
wf_tool_move (WfTool *self, const WfPointer *pointer)
{
  deliver (self, pointer, self->ops->move);
}

gboolean
wf_tool_key (WfTool *self, WfKey key)
{
  WfEditor *editor = self->editor;

  if (key == WF_KEY_ESCAPE && wf_playback_is_open (editor->crowd_player)) {
    wf_crowd_player_close (editor->crowd_player);
    return TRUE;
  }
  if (self->ops->key != NULL && self->ops->key (self, key)) {
    wf_editor_notify (editor, WF_CHANGED_OVERLAY);
    return TRUE;
  }
  if (key != WF_KEY_ESCAPE)
    return FALSE;
  if (self->ops->icon_name == NULL)
    wf_editor_set_tool (editor, &wf_select_tool);
  else
    wf_editor_select (editor, WF_NO_REF);
  return TRUE;
}

void
wf_tool_cancel (WfTool *self)
{
  call (self, self->ops->cancel);
}

void
wf_tool_leave_floor (WfTool *self)
{
  if (!self->ops->spans_floors)
    wf_tool_cancel (self);
}

gboolean
wf_tool_has_draft (WfTool *self)
{
  return self->ops->has_draft != NULL && self->ops->has_draft (self);
}

void
wf_tool_follow_history (WfTool *self)
{
  call (self, self->ops->follow_history);
}
