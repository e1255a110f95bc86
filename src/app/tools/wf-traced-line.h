#pragma once

/* The clicks of the line that Trace or Magnetic is drawing, kept in step with undo and redo. It starts
 * zeroed. */

#include "app/editor/wf-editor.h"

typedef struct {
  GArray *clicks; /* Undone clicks are kept for a redo. */
  guint n_live;
} WfTracedLine;

/* The node that the next click links from, or NULL. */
const WfNode *wf_traced_line_get_anchor (const WfTracedLine *self, const WfEditor *editor);

/* Commits the open step, as a click that led to @node. */
void wf_traced_line_commit (WfTracedLine *self, WfEditor *editor, WfId node);

/* There must be an anchor. */
void wf_traced_line_take_back (WfTracedLine *self, WfEditor *editor);
void wf_traced_line_follow_history (WfTracedLine *self, WfEditor *editor);
void wf_traced_line_draw_anchor (const WfTracedLine *self, const WfEditor *editor, cairo_t *cr,
                                 const WfScene *scene);

/* Ends the line, and frees its memory. */
void wf_traced_line_clear (WfTracedLine *self);
