#pragma once

/* How a place appears in any list. */

#include "app/editor/wf-editor.h"
#include "app/widgets/wf-list.h"

void wf_place_row_describe (WfListRow *row, const WfVenue *venue, WfId place);

/* Adds a nearby place, if the place in the row @above or @below has the same name. */
void wf_place_row_tell_apart (WfListRow *row, const WfVenue *venue, WfId place, WfId above, WfId below);

/* Adds the time from the start, once that is known. */
void wf_place_row_add_time (WfListRow *row, const WfEditor *editor, WfId place);

/* What activating its row does: selects the place and brings it into view. */
void wf_place_row_show (WfEditor *editor, WfId place);
