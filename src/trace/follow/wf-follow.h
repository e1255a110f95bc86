#pragma once

/* Path following for the magnetic tool and `wayfinder-cli follow`: finds a line along a picture's paths
 * between two points, in the manner of live-wire tracing.
 *
 * In: the walkable grid, and two points in picture units.
 * Out: the corners of a line between them, in picture units.
 *
 * The stages, each in its own module, are:
 * 1. wf-follow-grid.h opens the paths where they are hidden, once for each follower.
 * 2. wf-follow-search.h finds a trail of cells by A*.
 * 3. wf-follow-shorten.h pulls that trail into a few straight segments. */

#include "trace/pixels/wf-walkable.h"

/* Only one thread at a time may call wf_follower_find(). Any thread may call the other functions. */
typedef struct WfFollower WfFollower;

/* This is slow, and fails only if it is cancelled. @clearance is how far to keep from walls where there is
 * room, and @gap is the longest interruption to cross. Either may be NAN, to derive it from the width of the
 * paths. */
WfFollower *wf_follower_new (const WfWalkable *walkable, double clearance, double gap, WfProgress *progress,
                             GError **error);
WfFollower *wf_follower_ref (WfFollower *self);
void wf_follower_unref (WfFollower *self);

double wf_follower_get_path_width (const WfFollower *self);

/* Moves @point onto a path and away from its edge. Returns FALSE if no path is within @max_distance, or
 * within a path's width if that is more. */
gboolean wf_follower_snap (const WfFollower *self, WfPoint *point, double max_distance);

/* Whether both points are on paths, with a wall between them. A speck does not count as a wall. */
gboolean wf_follower_are_parted (const WfFollower *self, WfPoint a, WfPoint b);

/* Returns the corners of the line, as WfPoint. The array is empty if the points are not connected, and NULL
 * if the search is cancelled. An end that is just off a path is moved onto it. A further call with the same
 * start resumes the same search. */
GArray *wf_follower_find (WfFollower *self, WfPoint from, WfPoint to, WfProgress *progress, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WfFollower, wf_follower_unref)
