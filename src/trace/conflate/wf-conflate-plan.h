#pragma once

/* Adds what was read from a floor's picture to the venue: the network and halls of its plan, and its places.
 * Whatever the venue has already is kept, and not doubled. */

#include "trace/conflate/wf-picture-transform.h"
#include "trace/conflate/wf-proposed-place.h"
#include "venue/model/wf-venue.h"

/* Returns the number of new links. Each hall becomes an area. */
guint wf_conflate_plan (WfVenue *venue, WfId floor, const WfPlan *plan, const WfPictureTransform *transform);

/* Adds the WfProposedPlaces that are not dropped, after the network, and returns how many were new. A place
 * that is there already gets the outline and the code that it lacks, and its door if it is tied through a
 * wall. @plan may be NULL. */
guint wf_conflate_places (WfVenue *venue, WfId floor, const GArray *places, const WfPlan *plan,
                          const WfPictureTransform *transform);

/* Whether that one is there already. */
gboolean wf_conflate_has_place (const WfVenue *venue, WfId floor, const WfProposedPlace *proposed,
                                const WfPlan *plan, const WfPictureTransform *transform);

/* The outline of @room as a GArray of WfPoint in floor units. It is empty if there is none. */
GArray *wf_conflate_dup_outline (const WfPlanRoom *room, const WfPictureTransform *transform);

/* Removes from @places, of a map that is no floor plan, those that are far from every path of the floor, if
 * it has any. They are its legend, its logos and its neighbours. */
void wf_conflate_drop_remote (const WfVenue *venue, WfId floor, GArray *places, const WfPictureInfo *picture);
