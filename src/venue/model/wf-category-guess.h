#pragma once

/* Guesses what a place is from key words in its name. */

#include "venue/model/wf-items.h"

/* The category that a name such as "Main Gate" suggests, or NULL. */
const char *wf_category_guess (const char *name);

/* The way to other floors that a name such as "Stair B" suggests, or WF_KIND_WALK. */
WfKind wf_connector_kind_guess (const char *name);
