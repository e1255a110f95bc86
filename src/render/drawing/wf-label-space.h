#pragma once

/* An occupancy grid of the view, for greedy label placement: a label goes only where nothing has been put
 * yet. Positions are in pixels. */

#include "render/drawing/wf-viewport.h"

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

/* Returns the box for something of @size beside @anchor. @side is 0 to 3, for right, left, below and
 * above. */
WfBox wf_label_space_get_beside (WfBox anchor, WfPoint size, int side);

/* Returns the first side that is free and wholly in view, or WF_NO_SIDE. */
int wf_label_space_find_side (const WfLabelSpace *self, WfBox anchor, WfPoint size);

/* Takes room for something of @size beside @anchor, wholly in view, and sets @corner to its top-left corner.
 * If there is no room it takes none and returns FALSE, but still sets @corner to the best position. */
gboolean wf_label_space_take_beside (WfLabelSpace *self, WfBox anchor, WfPoint size, WfPoint *corner);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WfLabelSpace, wf_label_space_clear)
