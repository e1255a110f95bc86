#pragma once

/* Completes lifts that a feed gives one floor at a time. */

#include "venue/model/wf-venue.h"

/* A feed may give a lift as a chain from each floor to the next, on which a route would wait at every floor.
 * This links the remaining pairs of its floors, and returns how many links it added. */
guint wf_gtfs_complete_lifts (WfVenue *venue);
