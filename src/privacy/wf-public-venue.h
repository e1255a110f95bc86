#pragma once

#include "route/trip/wf-trip.h"

/* Snapshots of a venue with everything private taken out, for exporters and painters: what is not there, none
 * of them can show. Paths with no places are kept, unless they lie behind something closed or the venue has
 * `visitor_starts`. */

/* What is public under the tags of @request. It fails where wf_public_new() does. */
WfVenue *wf_public_extract (const WfVenue *venue, const WfRequest *request, GError **error);

/* For a map. It has every floor, and the paths and stops of @trip, which may be NULL. What only the
 * request avoids is no secret, so it stays. With no trip, a network that is in doubt keeps only its open
 * paths, and sets @doubt. */
WfVenue *wf_public_extract_for_map (const WfVenue *venue, const WfRequest *request, const WfTrip *trip,
                                    GError **doubt);
