#pragma once

#include "app/editor/wf-editor.h"

/* The clicks of a line that is being traced, kept in step with undo and redo. It starts zeroed. */
typedef struct {
  GArray *clicks; /* It keeps undone ones for a redo. */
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
