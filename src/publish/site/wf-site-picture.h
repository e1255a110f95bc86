#pragma once

/* Converts a floor's picture to a WebP that a phone can show. */

#include "base/wf-progress.h"
#include "render/plan/wf-printed-names.h"

typedef struct {
  const char *file;         /* NULL if there is none. */
  WfFloorPicture placement; /* With its size filled in. */
  WfPrintedNames *names;    /* Those that can be read on it, or NULL. */
} WfSitePicture;

/* What is in @whole but not in @public is painted over. The result is not rotated, and has none of the file's
 * metadata. It fills in @self, but for `file`. */
GBytes *wf_site_picture_make (WfSitePicture *self, const WfVenue *whole, const WfVenue *public,
                              const WfFloor *floor, WfProgress *progress, GError **error);
void wf_site_picture_clear (gpointer self);
