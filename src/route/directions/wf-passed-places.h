#pragma once

/* Finds the places that stand beside a link, for "You will pass the library on your left". Those of a link
 * depend on nothing else, so the site can list them in advance. */

#include "route/directions/wf-turn.h"
#include "route/search/wf-route.h"

#define WF_MAX_PASSED_PLACES 4

/* A walk of the first length names a place that it passes, and one of the second names two. None is within
 * the third of either end, or of the other. */
#define WF_ONE_PASSED_M 15.0
#define WF_TWO_PASSED_M 50.0
#define WF_PASSED_APART_M 6.0

typedef struct {
  const WfPlace *place;
  WfSide side;     /* For someone who goes from the link's `from` to its `to`. */
  double fraction; /* How far along, likewise. */
  double rank;     /* The lower, the better a landmark it is. */
} WfPassedPlace;

/* Returns how many it has put in @passed, the best first. Only a plain walk on one floor has any, and not
 * across an area. */
guint wf_passed_places_find (const WfGraph *graph, const WfLink *link,
                             WfPassedPlace passed[WF_MAX_PASSED_PLACES]);

/* Appends the sentence for the walk between two waypoints, if it passes anything. It leaves out the names in
 * the set @named, and adds those that it uses. */
void wf_passed_places_say (GString *out, const WfGraph *graph, const WfRoute *route, guint first, guint last,
                           GHashTable *named);
