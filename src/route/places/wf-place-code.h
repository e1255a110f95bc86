#pragma once

/* Shows a place's code, which is its room number, beside its name. */

#include "venue/model/wf-items.h"

/* NULL if it has none, or if its name already says it, as "Room 204" does. */
const char *wf_place_get_shown_code (const WfPlace *place);

/* "Library (204)", or only the name if no code is shown. */
char *wf_place_dup_title (const WfPlace *place);
