#pragma once

#include "app/widgets/wf-busy.h"
#include "picture/wf-picture.h"
#include "venue/model/wf-venue.h"

/* Gets a picture that the user has named ready for use: asks which page, shows progress, and tells of any
 * failure. */
typedef struct WfPictureLoader WfPictureLoader;

/* Each of @pages is at its own size. @picture is the only one decoded, or NULL for several. All are lent. */
typedef void (*WfPictureFunc) (gpointer owner, const WfFloorPicture *pages, guint n_pages,
                               WfPicture *picture);

/* What a picture is wanted for. */
typedef struct {
  WfPictureFunc ready;
  gboolean takes_many_pages;
  const WfVenue *(*get_venue) (gpointer owner); /* Optional: the pages that its floors use are passed over. */
} WfPictureUse;

WfPictureLoader *wf_picture_loader_new (GtkWindow *window, WfBusy *busy);
void wf_picture_loader_free (WfPictureLoader *self);

/* Replaces any load that is under way. @use must be static, and is not called once the GObject @owner has
 * gone. */
void wf_picture_loader_load (WfPictureLoader *self, const char *path, const WfPictureUse *use,
                             gpointer owner);
void wf_picture_loader_cancel (WfPictureLoader *self);
gboolean wf_picture_loader_is_busy (const WfPictureLoader *self);

/* Asks for the file first, starting beside @near if that is given. */
void wf_picture_loader_choose (WfPictureLoader *self, const char *title, const char *near,
                               const WfPictureUse *use, gpointer owner);
