#pragma once

#include "app/wf-list.h"
#include "venue/wf-venue.h"

/* How a place appears in any list. */
void wf_place_row_describe (WfListRow *row, const WfVenue *venue, WfId place);
