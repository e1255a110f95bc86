#pragma once

/* The shape of an area. Its rings are its outline, which is ring 0, and then its holes. */

#include "venue/model/wf-items.h"

/* A point this near an edge is on it, since positions are rounded to 0.01. */
#define WF_ON_EDGE 0.02

static inline gsize
wf_area_count_rings (const WfArea *self)
{
  return 1 + self->holes.n;
}

static inline WfRing
wf_area_get_ring (const WfArea *self, gsize index)
{
  return index == 0 ? self->outline : self->holes.rings[index - 1];
}

WfBox wf_ring_get_box (WfRing ring);
gboolean wf_ring_encloses (WfRing ring, WfPoint point);

/* Above 0 if it runs clockwise, as y points down. */
double wf_ring_get_signed_size (WfRing ring);

/* The nearest point of any ring. */
WfPoint wf_area_project_to_edge (const WfArea *self, WfPoint point);

/* Whether the point is inside the outline and outside the holes, or else within @margin of an edge. */
gboolean wf_area_holds (const WfArea *self, WfPoint point, double margin);

/* Of all its rings. */
gsize wf_area_count_corners (const WfArea *self);

/* In square floor units, less the holes. */
double wf_area_measure (const WfArea *self);
