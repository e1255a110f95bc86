#pragma once

#include "trace/pixels/wf-walkable.h"

/* Finds lines along the paths of a picture. One thread at a time may find; any may ask the rest. */
typedef struct WfFollower WfFollower;

/* Slow. @clearance is how far to keep from walls where there is room, and @gap the longest interruption to
 * cross; NAN has either worked out from the path's width. It fails only by being cancelled. */
WfFollower *wf_follower_new (const WfWalkable *walkable, double clearance, double gap, WfProgress *progress,
                             GError **error);
WfFollower *wf_follower_ref (WfFollower *self);
void wf_follower_unref (WfFollower *self);

double wf_follower_get_path_width (const WfFollower *self);

/* Moves @point onto a path and away from its edge. FALSE if there is none within @reach or a path's width. */
gboolean wf_follower_settle (const WfFollower *self, WfPoint *point, double max_distance);

/* Whether the two points are on paths that have a wall between them. A speck is no wall. */
gboolean wf_follower_are_parted (const WfFollower *self, WfPoint a, WfPoint b);

/* The corners of the line, as WfPoint; none if there is no way, and NULL if cancelled. An end that is just
 * off the path is moved onto it. Asking again from the same start goes on from the work already done. */
GArray *wf_follower_find (WfFollower *self, WfPoint from, WfPoint to, WfProgress *progress, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WfFollower, wf_follower_unref)
