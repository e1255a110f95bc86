#pragma once

#include "base/wf-progress.h"
#include "venue/model/wf-area.h"

/* An area as a walker meets it: where one can go in a straight line, and where a shortest line may bend. All
 * is in floor units. */
typedef struct WfAreaVisibility WfAreaVisibility;

/* A corner that juts into the area, or with clearance, a corner of the polygon round that one. */
typedef struct {
  WfPoint at;
  WfPoint normals[2]; /* Of the two sides that meet here. */
  WfPoint pivot;      /* The corner that it goes round. */
} WfBend;

/* It borrows @area. Where a corner has less room than @clearance, it is given what there is. If it is
 * cancelled, some bends are missing. */
WfAreaVisibility *wf_area_visibility_new (const WfArea *area, double clearance, const WfProgress *progress);
void wf_area_visibility_free (WfAreaVisibility *self);

/* Of WfBend. */
const GArray *wf_area_visibility_get_bends (const WfAreaVisibility *self);

/* Whether the line keeps to the area, which it may graze, and clear of its corners; or at least as clear of
 * each as its own ends are. */
gboolean wf_area_visibility_admits_line (const WfAreaVisibility *self, WfPoint from, WfPoint to);

/* Whether a line from @other only brushes past the bend, as every shortest line that turns there must. */
static inline gboolean
wf_bend_is_tangent (const WfBend *self, WfPoint other)
{
  const WfPoint line = wf_point_subtract (other, self->at);

  return wf_point_dot (line, self->normals[0]) * wf_point_dot (line, self->normals[1]) <=
         1e-9 * wf_point_dot (line, line);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WfAreaVisibility, wf_area_visibility_free)
