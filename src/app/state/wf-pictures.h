#pragma once

/* A cache of decoded pictures, found by the path and page of a placement. They load in the background, and
 * the least recently used are dropped.
 *
 * Signals:
 *   changed: a picture has come, failed or gone.
 *   loaded: comes just before "changed" when a background load ends.
 *   read: the plan or the labels of one have been read.
 *   job-started (WfJob *job, const char *text) */

#include "app/state/wf-picture-reading.h"
#include "venue/model/wf-venue.h"

#define WF_TYPE_PICTURES (wf_pictures_get_type ())
G_DECLARE_FINAL_TYPE (WfPictures, wf_pictures, WF, PICTURES, GObject)

WfPictures *wf_pictures_new (void);

/* NULL unless it is ready. It is lent until the next call that is not a peek. */
WfPicture *wf_pictures_peek (const WfPictures *self, const WfFloorPicture *placement);

/* The same, and starts loading it if need be. */
WfPicture *wf_pictures_fetch (WfPictures *self, const WfFloorPicture *placement);

/* What is read from it. NULL until it has loaded, and lent like the picture. */
WfPictureReading *wf_pictures_get_reading (const WfPictures *self, const WfFloorPicture *placement);

/* Of the plans among them, for wf_venue_set_drawn_walls(). */
GPtrArray *wf_pictures_dup_walls (const WfPictures *self);

/* The pictures that have loaded, by the WfId of their floor, for handing to a worker. */
GHashTable *wf_pictures_dup_by_floor (const WfPictures *self, const WfVenue *venue);

/* Why it did not load, or NULL. */
const GError *wf_pictures_get_error (const WfPictures *self, const WfFloorPicture *placement);

/* Hands over a picture that was loaded elsewhere. */
void wf_pictures_add (WfPictures *self, const WfFloorPicture *placement, WfPicture *picture);

/* Drops the picture or its error, so that it is loaded afresh. */
void wf_pictures_forget (WfPictures *self, const WfFloorPicture *placement);
