#pragma once

/* A polygon that is being clicked out, corner by corner. It starts zeroed. */

#include "app/editor/wf-editor.h"

typedef struct {
  GArray *corners; /* Of WfPoint, or NULL. */
} WfOutline;

typedef enum {
  WF_OUTLINE_OPEN,
  WF_OUTLINE_CLOSES,  /* The click asks to finish. */
  WF_OUTLINE_CROSSES, /* The click is refused. */
} WfOutlineStep;

WfRing wf_outline_get_ring (const WfOutline *self);
void wf_outline_clear (WfOutline *self);
void wf_outline_take_back (WfOutline *self);

/* Adds a corner at @at, unless the click closes the outline or would make it cross itself. */
WfOutlineStep wf_outline_click (WfOutline *self, const WfTool *tool, WfPoint at);

/* Whether the corners make a polygon; if not, it says why. */
gboolean wf_outline_check (const WfOutline *self, WfEditor *editor);

/* NULL before the first corner. */
const char *wf_outline_get_hint (const WfOutline *self, const WfTool *tool, WfPoint at);
void wf_outline_draw (const WfOutline *self, const WfTool *tool, WfPoint at, cairo_t *cr,
                      const WfScene *scene);
