#pragma once

#include "app/editor/wf-editor.h"

/* The clicks of a line that is being traced, kept in step with undo and redo. It starts zeroed. */
typedef struct {
  GArray *clicks; /* It keeps undone ones for a redo. */
  guint n_live;
} WfTrail;

/* The node that the next click links from, or NULL. */
const WfNode *wf_trail_get_anchor (const WfTrail *self, const WfEditor *editor);

/* Commits the open step, as a click that led to @node. */
void wf_trail_commit (WfTrail *self, WfEditor *editor, WfId node);

/* There must be an anchor. */
void wf_trail_take_back (WfTrail *self, WfEditor *editor);
void wf_trail_follow_history (WfTrail *self, WfEditor *editor);
void wf_trail_draw_anchor (const WfTrail *self, const WfEditor *editor, cairo_t *cr, const WfScene *scene);

/* Ends the line, and frees its memory. */
void wf_trail_clear (WfTrail *self);
