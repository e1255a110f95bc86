#pragma once

/* The sentence templates that the visitor page fills in for a route, and its rules for rounding lengths and
 * times. This is the type Phrases of ui/site/phrasebook.js. */

#include "base/wf-json.h"
#include "route/directions/wf-units.h"

json_object *wf_site_phrases_to_json (WfUnits units);
