#pragma once

#include "base/wf-progress.h"
#include "venue/model/wf-items.h"

/* A floor's picture as the visitor page has it. */
typedef struct {
  const char *file;         /* NULL if there is none. */
  WfFloorPicture placement; /* With its size filled in. The page turns and places the pixels. */
} WfSitePicture;

/* A WebP of the pixels alone, no larger than a phone can bear. */
GBytes *wf_site_picture_make (const WfFloorPicture *source, WfFloorPicture *placement, WfProgress *progress,
                              GError **error);
