#include "app/tools/wf-trace-memory.h"

#define KEY "wf-trace-memory"

static void
memory_free (gpointer data)
{
  WfTraceMemory *self = data;

  wf_trace_inputs_free (self->inputs);
  wf_picture_unref (self->picture);
  g_free (self);
}

void
wf_trace_memory_keep (WfEditor *editor, const WfTraceMemory *memory)
{
  WfTraceMemory *copy = g_memdup2 (memory, sizeof *memory);

  copy->inputs = wf_trace_inputs_copy (memory->inputs);
  wf_picture_ref (copy->picture);
  g_object_set_data_full (G_OBJECT (editor), KEY, copy, memory_free);
}

const WfTraceMemory *
wf_trace_memory_peek (WfEditor *editor)
{
  const WfTraceMemory *self = g_object_get_data (G_OBJECT (editor), KEY);

  return self != NULL && self->floor == wf_editor_get_floor_id (editor) &&
                 self->picture == wf_editor_peek_picture (editor)
             ? self
             : NULL;
}

void
wf_trace_memory_forget (WfEditor *editor)
{
  g_object_set_data (G_OBJECT (editor), KEY, NULL);
}
