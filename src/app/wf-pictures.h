#pragma once

#include "app/wf-editor.h"
#include "picture/wf-picture.h"

/* An editor's decoded pictures. They load in the background, and the editor hears of it as a change of
 * backdrop. */

WfPictures *wf_pictures_new (WfEditor *editor);
void wf_pictures_free (WfPictures *self);

/* The floor's picture if it is ready, else NULL. It is lent until the next call of fetch or add. */
WfPicture *wf_pictures_peek (const WfPictures *self, WfId floor);

/* The same, and starts loading it if need be. */
WfPicture *wf_pictures_fetch (WfPictures *self, WfId floor);

/* Why the floor's picture did not load, or NULL. */
const GError *wf_pictures_get_error (const WfPictures *self, WfId floor);

/* Hands over a picture that was loaded elsewhere. */
void wf_pictures_add (WfPictures *self, const char *path, int page, WfPicture *picture);
