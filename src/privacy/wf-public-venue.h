#pragma once

/* Makes snapshots of a venue with everything private removed, so that exporters and painters cannot show it.
 * Paths with no places are kept, unless they lie behind something closed or the venue has
 * `visitor_starts`. */

#include "route/trip/wf-trip.h"

/* What is public under the tags of @request. It fails where wf_public_new() does. */
WfVenue *wf_public_extract (const WfVenue *venue, const WfRequest *request, GError **error);

/* The same for drawing a map. It keeps every floor, and the paths and stops of @trip, which may be NULL. What
 * only the request avoids is not private, so it stays. With no trip, a network that is in doubt keeps only
 * its open paths, and @doubt is set. */
WfVenue *wf_public_extract_for_map (const WfVenue *venue, const WfRequest *request, const WfTrip *trip,
                                    GError **doubt);
