#pragma once

#include "privacy/wf-public.h"

/* What the author should know before a page or signs go out. Each gives a sentence without its full stop, in
 * which at most @max_named places are named, or NULL if there is nothing to say. */

/* The open places that are left out. */
char *wf_publish_warning_shut_in (const WfPublic *public, guint max_named);

char *wf_publish_warning_steps (const WfPublic *public, guint max_named);

/* A tag such as `staff` is in use, but neither the venue nor the request closes it or allows it. */
char *wf_publish_warning_open_tag (const WfPublic *public);

/* Adds @caution, which it takes, unless that is NULL. */
static inline void
wf_publish_warnings_add (GPtrArray *cautions, char *caution)
{
  if (caution != NULL)
    g_ptr_array_add (cautions, caution);
}
