#pragma once

/* The name by which visitors know a venue. */

#include "venue/model/wf-venue.h"

/* NULL if it has none, or only the file name of one of its pictures, such as "scan_0042". Version 1.0 named
 * every new venue so. */
const char *wf_venue_get_public_name (const WfVenue *venue);
