#pragma once

/* A cache of decoded pictures, found by the path and page of a placement. They load in the background, and
 * the least recently used are dropped.
 *
 * Signals:
 *   changed: a picture has come, failed or gone.
 *   loaded: comes just before "changed" when a background load ends.
 *   job-started (WfJob *job, const char *text) */

#include "picture/wf-picture.h"
#include "venue/model/wf-venue.h"

#define WF_TYPE_PICTURES (wf_pictures_get_type ())
G_DECLARE_FINAL_TYPE (WfPictures, wf_pictures, WF, PICTURES, GObject)

WfPictures *wf_pictures_new (void);

/* NULL unless it is ready. It is lent until the next call that is not a peek. */
WfPicture *wf_pictures_peek (const WfPictures *self, const WfFloorPicture *placement);

/* The same, and starts loading it if need be. */
WfPicture *wf_pictures_fetch (WfPictures *self, const WfFloorPicture *placement);

/* The WfLabels that are printed on a loaded picture. The first call begins to read them in the background,
 * and they are NULL until that has succeeded. */
const GArray *wf_pictures_fetch_labels (WfPictures *self, const WfFloorPicture *placement);

/* Why they could not be read, or NULL. It is given only once, so that the user is told only once. */
GError *wf_pictures_steal_labels_error (WfPictures *self, const WfFloorPicture *placement);

/* The pictures that have loaded, by the WfId of their floor, for handing to a worker. */
GHashTable *wf_pictures_dup_by_floor (const WfPictures *self, const WfVenue *venue);

/* Why it did not load, or NULL. */
const GError *wf_pictures_get_error (const WfPictures *self, const WfFloorPicture *placement);

/* Hands over a picture that was loaded elsewhere. */
void wf_pictures_add (WfPictures *self, const WfFloorPicture *placement, WfPicture *picture);

/* Drops the picture or its error, so that it is loaded afresh. */
void wf_pictures_forget (WfPictures *self, const WfFloorPicture *placement);
