#include "privacy/wf-public-name.h"

#include <string.h>

#include "base/wf-path.h"

/* "Riverside Clinic" may well be both the venue and its picture. */
static gboolean
looks_like_file_name (const char *name)
{
  return g_ascii_islower (*name) || g_ascii_isdigit (*name) || strchr (name, '_') != NULL;
}

const char *
wf_venue_get_public_name (const WfVenue *venue)
{
  const char *name = wf_venue_get_header (venue)->name;

  if (name == NULL || *name == '\0')
    return NULL;
  WF_FOREACH (WfFloor, floor, venue, WF_ITEM_FLOOR) {
    g_autofree char *stem = floor->picture.path != NULL ? wf_path_get_stem (floor->picture.path) : NULL;

    if (g_strcmp0 (name, stem) == 0 && looks_like_file_name (name))
      return NULL;
  }
  return name;
}
