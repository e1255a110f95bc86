#pragma once

/* Converts a floor's picture to a WebP that a phone can show. */

#include "base/wf-progress.h"
#include "venue/model/wf-items.h"

typedef struct {
  const char *file;         /* NULL if there is none. */
  WfFloorPicture placement; /* With its size filled in. */
} WfSitePicture;

/* The result is not rotated, and has none of the file's metadata. @placement is set to where it goes. */
GBytes *wf_site_picture_make (const WfFloorPicture *source, WfFloorPicture *placement, WfProgress *progress,
                              GError **error);
