#pragma once

/* What the user last gave the auto-tracer, kept on the editor. Marks take a while to make, so a stray key
 * must not lose them; and the Magnetic tool learns from them too. */

#include "app/editor/wf-editor.h"
#include "app/tools/wf-trace-inputs.h"

typedef struct {
  WfTraceInputs *inputs;
  double tolerance, gap_widths;
  gboolean is_accepted;
  WfId floor;
  WfPicture *picture;
} WfTraceMemory;

/* It copies all of @memory. */
void wf_trace_memory_keep (WfEditor *editor, const WfTraceMemory *memory);

/* NULL unless it is of the current floor and its picture. */
const WfTraceMemory *wf_trace_memory_peek (WfEditor *editor);

void wf_trace_memory_forget (WfEditor *editor);
