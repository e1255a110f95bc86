#pragma once

#include "venue/model/wf-venue.h"

/* Which existing path a traced line runs along, point by point. */

/* What a traced line may be joined to. */
typedef struct {
  double path_width;

  /* Nullable. Whether a wall stands between two points, which are then on different paths however near. */
  gboolean (*are_parted) (WfPoint a, WfPoint b, gconstpointer data);
  gconstpointer data;
} WfJoining;

typedef struct {
  WfRef on;   /* A link, a node that has none, or WF_NO_REF in the open. */
  WfPoint at; /* Its nearest point. */
  double distance;
} WfMatch;

#define WF_NO_MATCH ((WfMatch){ WF_NO_REF, { 0, 0 }, INFINITY })

static inline gboolean
wf_match_is_found (WfMatch match)
{
  return match.on.id != WF_NO_ID;
}

/* The nearest within @reach. Stairs and the like count only at their ends, or for a line that goes their way:
 * @heading is a unit vector, or zero. */
WfMatch wf_match_nearest (const WfVenue *venue, WfId floor, WfPoint point, WfPoint heading, double tolerance,
                          const WfJoining *joining);

/* The nearest within @reach that can be walked to from @from without going far from @point. So a line under a
 * bridge stays with its own path. */
WfMatch wf_match_onward (const WfVenue *venue, WfId floor, WfRef from, WfPoint point, double tolerance,
                         const WfJoining *joining);
