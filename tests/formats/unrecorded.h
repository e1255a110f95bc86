#pragma once

#include "formats/context/wf-import-record.h"
#include "formats/context/wf-properties.h"
#include "support/wf-test-venue.h"

/* The venue's file, less its record of what has been imported. */
static inline char *
write_unrecorded (const WfVenue *venue)
{
  g_autoptr (WfVenue) copy = wf_venue_snapshot (venue);
  WfHeader header = *wf_venue_get_header (venue);
  g_autofree char *extra = wf_properties_set (header.extra, WF_IMPORT_RECORD_KEY, NULL);

  header.extra = extra;
  wf_venue_put (copy, WF_ITEM_HEADER, &header);
  return wf_test_write_venue (copy);
}
