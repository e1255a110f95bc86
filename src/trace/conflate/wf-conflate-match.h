#pragma once

/* Incremental map matching: finds the existing link or node that a point of a traced line lies on. Positions
 * and lengths are in floor units. */

#include "venue/model/wf-venue.h"

/* Decides what a traced line may be joined to. */
typedef struct {
  double path_width; /* Every tolerance is a multiple of this. */

  /* Nullable. Returns whether a wall stands between two points. Such points never match, however near they
   * are. */
  gboolean (*are_parted) (WfPoint a, WfPoint b, gconstpointer data);
  gconstpointer data;
} WfMatchOptions;

typedef struct {
  WfRef on;   /* A link, a node with no link on its floor, or WF_NO_REF if nothing matched. */
  WfPoint at; /* The nearest point of that item. */
  double distance;
} WfMatch;

#define WF_NO_MATCH ((WfMatch){ WF_NO_REF, { 0, 0 }, INFINITY })

static inline gboolean
wf_match_is_found (WfMatch match)
{
  return match.on.id != WF_NO_ID;
}

/* Returns the nearest match within @tolerance. A link that takes no junctions, such as stairs, matches only
 * at its ends or if the line runs along it. @heading is the line's direction as a unit vector, or zero. */
WfMatch wf_match_nearest (const WfVenue *venue, WfId floor, WfPoint point, WfPoint heading, double tolerance,
                          const WfMatchOptions *joining);

/* Returns the nearest match within @tolerance that is connected to the previous match, @from, by links near
 * @point. So a line that passes under a bridge stays matched to its own path. */
WfMatch wf_match_onward (const WfVenue *venue, WfId floor, WfRef from, WfPoint point, double tolerance,
                         const WfMatchOptions *joining);
