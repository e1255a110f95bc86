#pragma once

/* What is to be done with a picture once the user has chosen it and it has loaded. */

#include "picture/wf-picture.h"
#include "venue/model/wf-venue.h"

/* Each of @pages is at its own size. @picture is the decoded page if there is just one, and NULL for several.
 * All are lent. */
typedef void (*WfPictureFunc) (gpointer owner, const WfFloorPicture *pages, guint n_pages,
                               WfPicture *picture);

typedef struct {
  WfPictureFunc ready;
  gboolean takes_many_pages;

  /* Optional. The chooser skips the pages that this venue's floors use already. */
  const WfVenue *(*get_venue) (gpointer owner);
} WfPictureUse;
