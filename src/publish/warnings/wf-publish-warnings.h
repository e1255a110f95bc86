#pragma once

/* What the author should know before a site or signs are published. Each function gives a sentence without
 * its full stop, or NULL if there is nothing to say. It names at most @max_named places. */

#include "privacy/wf-public.h"

/* Names the places that are not closed, but are left out because visitors cannot reach them. */
char *wf_publish_warning_shut_in (const WfPublic *public, guint max_named);

/* Names the places that have no step-free route. */
char *wf_publish_warning_steps (const WfPublic *public, guint max_named);

/* A tag such as `staff` is in use, but neither the venue nor the request closes it or allows it. */
char *wf_publish_warning_open_tag (const WfPublic *public);

/* Adds @warning, which it takes, unless that is NULL. */
static inline void
wf_publish_warnings_add (GPtrArray *warnings, char *warning)
{
  if (warning != NULL)
    g_ptr_array_add (warnings, warning);
}
