#pragma once

#include "render/drawing/wf-viewport.h"

/* Which parts of the view are taken, so that labels thin out rather than overlap. In pixels. */
typedef struct {
  guint8 *cells;
  int columns, rows;
  WfBox screen;
} WfSpace;

void wf_space_init (WfSpace *self, const WfViewport *viewport);
void wf_space_clear (WfSpace *self);

gboolean wf_space_is_free (const WfSpace *self, WfBox box);
void wf_space_take (WfSpace *self, WfBox box);

#define WF_NO_SIDE (-1)

/* Where something of @size goes on a side of @anchor: 0 to 3 for right, left, below and above. */
WfBox wf_space_get_beside (WfBox anchor, WfPoint size, int side);

/* The first side that is free and wholly in view, or WF_NO_SIDE. */
int wf_space_find_side (const WfSpace *self, WfBox anchor, WfPoint size);

/* Takes room for something of @size beside @anchor, wholly in view, and gives its top-left corner. If there
 * is none it says so, and gives the corner that would have been best. */
gboolean wf_space_take_beside (WfSpace *self, WfBox anchor, WfPoint size, WfPoint *corner);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WfSpace, wf_space_clear)
