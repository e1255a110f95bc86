#include "app/editor/wf-tool.h"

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

gboolean
wf_tool_has_draft (WfTool *self)
{
  return self->ops->has_draft != NULL && self->ops->has_draft (self);
}

void
wf_tool_set_pointer (WfTool *self, const WfPointer *pointer)
{
  self->has_pointer = pointer != NULL;
  if (pointer != NULL)
    self->pointer = *pointer;
}
