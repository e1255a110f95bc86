#pragma once

/* Reads a venue's origin, the point on the Earth from which its metres count. */

#include "base/wf-earth.h"
#include "venue/model/wf-venue.h"

/* Its latitude is NAN for a venue that is not placed on the Earth. */
static inline WfLatLon
wf_venue_get_origin (const WfVenue *venue)
{
  const WfOrigin *origin = &wf_venue_get_header (venue)->origin;

  return (WfLatLon){ origin->lat, origin->lon };
}

static inline gboolean
wf_venue_has_origin (const WfVenue *venue)
{
  return !isnan (wf_venue_get_origin (venue).lat);
}
