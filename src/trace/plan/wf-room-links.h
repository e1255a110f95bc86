#pragma once

/* Draws the links inside a room: from each door to its middle, and between doors that are near each other. */

#include "trace/plan/wf-plan-drawing.h"

void wf_room_links_draw (WfPlanDrawing *self, guint32 space, guint32 middle, WfPlanRoom *room);

/* A room with many doors is crossed like a corridor, unless that would make it a short cut. So is a gallery
 * with a wall standing free in it, to be passed on either side. */
gboolean wf_room_is_thoroughfare (const WfPlanDrawing *self, guint32 space);
