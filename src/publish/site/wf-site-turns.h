#pragma once

#include "privacy/wf-public.h"

/* Adds the members `turns`, `stepFreeTurns` and `sayings` to the page's network. */
void wf_site_turns_append (GString *out, const WfPublic *public);
