#pragma once

/* Changes to the shape of areas and rooms. */

#include "venue/model/wf-area.h"
#include "venue/model/wf-venue.h"

/* Whether the line through the points, which is left open, touches itself. */
gboolean wf_line_crosses_itself (WfRing line);

/* Whether it encloses something, and never touches itself. */
gboolean wf_ring_is_simple (WfRing ring);

/* Whether ring @index may become @ring: it is simple and clear of the others, and every hole is in the open
 * part of the area. The index after the last stands for a new hole. */
gboolean wf_area_takes_ring (const WfArea *self, gsize index, WfRing ring);

/* Replaces or adds the ring, without checking it. An empty @ring removes a hole. */
void wf_edit_set_ring (WfVenue *venue, WfId area, gsize index, WfRing ring);

/* The same for the outline of a place. An empty @ring removes it. */
void wf_edit_set_outline (WfVenue *venue, WfId place, WfRing ring);
