#pragma once

#include "route/directions/wf-units.h"

/* Appends the Phrases of ui/site/phrasebook.js: the sentences whose blanks only a route can fill, and how its
 * figures are rounded. */
void wf_site_phrases_append (GString *out, WfUnits units);
