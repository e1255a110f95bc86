#pragma once

#include "app/wf-editor.h"
#include "app/wf-list.h"

/* How a place appears in any list. */
void wf_place_row_describe (WfListRow *row, const WfVenue *venue, WfId place);

/* Adds how long the walk from the start takes, once that is known. */
void wf_place_row_add_time (WfListRow *row, const WfEditor *editor, WfId place);

/* What activating its row does: selects the place and brings it into view. */
void wf_place_row_show (WfEditor *editor, WfId place);
