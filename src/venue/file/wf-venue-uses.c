#include <glib/gstdio.h>

#include "venue/file/wf-venue-file.h"

static gboolean
is_same_file (const char *path, const GStatBuf *other)
{
  GStatBuf status;

  return path != NULL && g_stat (path, &status) == 0 && status.st_dev == other->st_dev &&
         status.st_ino == other->st_ino;
}

gboolean
wf_venue_uses_file (const WfVenue *venue, const char *venue_path, const char *path)
{
  GStatBuf status;

  if (g_stat (path, &status) != 0)
    return FALSE;
  WF_FOREACH (WfFloor, floor, venue, WF_ITEM_FLOOR) {
    if (is_same_file (floor->picture.path, &status))
      return TRUE;
  }
  return is_same_file (venue_path, &status);
}
