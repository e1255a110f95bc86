#pragma once

/* The --name NAME option, which stands in for the venue's own name. */

#include <glib/gi18n-lib.h>

#include "cli/wf-console.h"
#include "privacy/wf-public-name.h"

#define WF_NAME_OPTION(name)                                                       \
  {                                                                                \
    "name", 0, 0, G_OPTION_ARG_STRING, (name),                                     \
        N_ ("What visitors call the venue, in place of its own name"), N_ ("NAME") \
  }

/* Names @venue, unless @name is NULL. */
static inline void
wf_name_option_apply (WfVenue *venue, const char *name)
{
  WfHeader header = *wf_venue_get_header (venue);

  header.name = name;
  if (name != NULL)
    wf_venue_put (venue, WF_ITEM_HEADER, &header);
}

static inline void
wf_name_option_advise (const WfVenue *venue)
{
  if (wf_venue_get_public_name (venue) == NULL)
    wf_console_warn (_ ("The venue has no name to show visitors; give one with --name, or in the editor"));
}
