#pragma once

/* Keeps the access nodes of open areas in step with edits to the areas and to the paths that cross them. */

#include "venue/model/wf-change.h"
#include "venue/model/wf-venue.h"

/* Brings the access nodes of areas up to date after @changes, which may be the journal that this adds to.
 * Paths get a node where they cross an edge; those nodes, and the ends, junctions and entrances inside, are
 * the access. Only what the changes moved or relinked is looked at, so the rest of a list stays as written.
 */
void wf_area_access_follow (WfVenue *venue, const GArray *changes);
