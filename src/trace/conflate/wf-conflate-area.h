#pragma once

/* Adds a traced hall or plaza to a venue, as an open area. */

#include "venue/model/wf-venue.h"

/* Rounds a GArray of WfPoint in floor units, as the editor would. It is emptied if it is then no simple
 * ring. */
GArray *wf_conflate_round_ring (GArray *corners);

/* @rings are its outline and its holes, in floor units, which are rounded. If the venue has an area at
 * @inside already, that one is returned. WF_NO_ID if there is no outline. */
WfId wf_conflate_area (WfVenue *venue, WfId floor, GPtrArray *rings, WfPoint inside);

/* Does that for a plaza, and makes an entrance of each path's end in it. */
void wf_conflate_plaza (WfVenue *venue, WfId floor, GPtrArray *rings);
