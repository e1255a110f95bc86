#pragma once

/* Finds which items differ between two snapshots of a venue, for caches that update rather than rebuild. */

#include "venue/model/wf-venue.h"

/* The slots, as guint32, whose items of @type differ between a venue and an earlier snapshot of it. It skips
 * what the two still share, so it is quick when little has changed. NULL if more than @limit differ. */
GArray *wf_venue_diff (const WfVenue *a, const WfVenue *b, WfItemType type, guint limit);
