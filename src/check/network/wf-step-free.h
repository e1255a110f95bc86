#pragma once

#include "privacy/wf-public.h"

/* The public WfPlaces that visitors cannot reach, or cannot leave, without steps, in the order of the file.
 * They are judged as by the checker, but under the tags that @public was made with, and those that say
 * themselves that they have steps are among them. */
GPtrArray *wf_public_list_without_step_free (const WfPublic *public);
