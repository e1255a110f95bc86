#pragma once

/* Finds the public places that have no step-free route, for warnings about what is published. */

#include "privacy/wf-public.h"

/* The public WfPlaces that visitors cannot reach, or cannot leave, without steps, in the order of the file.
 * This follows the checker's rule, but under the tags of @public, and includes places that are marked as not
 * step-free. */
GPtrArray *wf_public_list_without_step_free (const WfPublic *public);
