#pragma once

/* Lists in advance what the directions say at each turn, so that the visitor page needs none of those rules.
 *
 * Turns are judged on the whole venue, as the editor judges them, but only those between public links are
 * listed. A step-free route has fewer links to choose from at some junctions, so a second list has the turns
 * that differ. */

#include "privacy/wf-public.h"

/* Adds the members `turns`, `stepFreeTurns` and `instructions` to the open JSON object. */
void wf_site_turns_append (GString *out, const WfPublic *public, const WfPlace *const *nearby);
