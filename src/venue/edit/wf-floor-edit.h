#pragma once

/* Adds, duplicates, moves and deletes floors. The list of floors runs from the bottom up. */

#include "venue/model/wf-venue.h"

/* The floor @steps along the list from @floor, or WF_NO_ID beyond its ends. */
WfId wf_floors_step (const WfVenue *venue, WfId floor, int steps);

/* The highest floor under @floor, in its own building if there is one there; or WF_NO_ID. */
WfId wf_floors_find_below (const WfVenue *venue, WfId floor);

/* Gives an empty venue its first floor, and the name of the picture's file. */
WfId wf_floors_start_from_picture (WfVenue *venue, const WfFloorPicture *picture);

/* A new top floor in the building of @like. @picture may be NULL. It takes over the scale and alignment of
 * @like when it has no picture, or one of the same size, as the pages of one set of plans have. */
WfId wf_floors_add (WfVenue *venue, WfId like, const WfFloorPicture *picture);

/* Those of the @pages of @path, as ints, that are no floor's picture. @venue may be NULL. */
GArray *wf_floors_list_unused_pages (const WfVenue *venue, const char *path, const GArray *pages);

/* A new top floor with a copy of all that is on @floor, but for its links to other floors. */
WfId wf_floors_duplicate (WfVenue *venue, WfId floor);

/* Trades places with the next floor up (1) or down (-1). Within a building they trade levels too. */
void wf_floors_move (WfVenue *venue, WfId floor, int direction);

/* With all that is on it. It must not be the only one. */
void wf_floors_delete (WfVenue *venue, WfId floor);
