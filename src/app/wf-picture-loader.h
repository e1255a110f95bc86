#pragma once

#include "app/wf-busy.h"
#include "picture/wf-picture.h"
#include "venue/wf-items.h"

/* Gets a picture that the user has named ready for use: asks which page, shows progress, and tells of any
 * failure. */
typedef struct WfPictureLoader WfPictureLoader;

/* @placement puts the picture at its own size. Both are lent. */
typedef void (*WfPictureFunc) (gpointer owner, const WfFloorPicture *placement, WfPicture *picture);

WfPictureLoader *wf_picture_loader_new (GtkWindow *window, WfBusy *busy);
void wf_picture_loader_free (WfPictureLoader *self);

/* Replaces any load that is under way. @ready is not called once the GObject @owner has gone. */
void wf_picture_loader_load (WfPictureLoader *self, const char *path, WfPictureFunc ready, gpointer owner);
void wf_picture_loader_cancel (WfPictureLoader *self);
gboolean wf_picture_loader_is_busy (const WfPictureLoader *self);

/* Asks for the file first, starting beside @near if that is given. */
void wf_picture_loader_choose (WfPictureLoader *self, const char *title, const char *near,
                               WfPictureFunc ready, gpointer owner);
