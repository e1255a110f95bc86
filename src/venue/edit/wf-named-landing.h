#pragma once

/* A place whose name is that of stairs, a lift or an escalator marks a landing of that connector. This finds
 * such places, and their counterparts on other floors. */

#include "venue/model/wf-venue.h"

/* The node at which @place is a landing, or NULL if it is none. */
const WfNode *wf_named_landing_get_node (const WfVenue *venue, const WfPlace *place);

/* The place that names @node as a landing, or NULL. */
const WfPlace *wf_named_landing_at (const WfVenue *venue, WfId node);

/* The landing of the same connector on @floor, or NULL: one of the same name that both floors have only once,
 * or else the nearest of its kind that lies about over or under it. */
const WfPlace *wf_named_landing_match (const WfVenue *venue, const WfPlace *place, WfId floor);
