#pragma once

#include "render/wf-viewport.h"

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

/* Takes room for something of @size beside @anchor, wholly in view, and gives its top-left corner. If there
 * is none it says so, and gives the corner that would have been best. */
gboolean wf_space_take_beside (WfSpace *self, WfBox anchor, WfPoint size, WfPoint *corner);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WfSpace, wf_space_clear)
