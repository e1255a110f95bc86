#pragma once

#include "render/drawing/wf-viewport.h"

/* Which parts of the view are taken, so that labels thin out rather than overlap. In pixels. */
typedef struct {
  guint8 *cells;
  int columns, rows;
  WfBox screen;
} WfLabelSpace;

void wf_label_space_init (WfLabelSpace *self, const WfViewport *viewport);
void wf_label_space_clear (WfLabelSpace *self);

gboolean wf_label_space_is_free (const WfLabelSpace *self, WfBox box);
void wf_label_space_take (WfLabelSpace *self, WfBox box);

#define WF_NO_SIDE (-1)

/* Where something of @size goes on a side of @anchor: 0 to 3 for right, left, below and above. */
WfBox wf_label_space_get_beside (WfBox anchor, WfPoint size, int side);

/* The first side that is free and wholly in view, or WF_NO_SIDE. */
int wf_label_space_find_side (const WfLabelSpace *self, WfBox anchor, WfPoint size);

/* Takes room for something of @size beside @anchor, wholly in view, and gives its top-left corner. If there
 * is none it says so, and gives the corner that would have been best. */
gboolean wf_label_space_take_beside (WfLabelSpace *self, WfBox anchor, WfPoint size, WfPoint *corner);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WfLabelSpace, wf_label_space_clear)
