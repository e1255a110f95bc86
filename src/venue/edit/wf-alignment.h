#pragma once

/* Which floors lie over which. A venue does not record that, so it is read from how they are placed and
 * joined. */

#include "venue/model/wf-venue.h"

/* The floor to align @floor to: the one below, or else any other; but a calibrated one. Or WF_NO_ID. */
WfId wf_alignment_choose_reference (const WfVenue *venue, WfId floor);

/* Sorts the floors into groups that there is reason to take as aligned. The table leads from each floor's
 * WfId to a value that only the floors of its group share. */
GHashTable *wf_alignment_group_floors (const WfVenue *venue);
