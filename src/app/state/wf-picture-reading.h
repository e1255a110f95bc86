#pragma once

/* What is read from one loaded picture in the background: its plan and its labels, each when it is first
 * asked for. */

#include "picture/wf-picture.h"
#include "trace/plan/wf-plan.h"

typedef struct WfPictureReading WfPictureReading;

/* @changed is called with @owner whenever the plan or the labels have been read, or could not be. */
WfPictureReading *wf_picture_reading_new (WfPicture *picture, void (*changed) (gpointer owner),
                                          gpointer owner);
void wf_picture_reading_free (WfPictureReading *self);

/* These accept NULL for @self. */

void wf_picture_reading_start_plan (WfPictureReading *self);

/* Whether it is known yet if the picture is a plan. */
gboolean wf_picture_reading_knows_plan (const WfPictureReading *self);

/* NULL until then, and if it is none. */
const WfPlan *wf_picture_reading_get_plan (const WfPictureReading *self);

/* The WfLabels, or NULL until they have been read. The second also begins to read them. */
GArray *wf_picture_reading_peek_labels (const WfPictureReading *self);
GArray *wf_picture_reading_fetch_labels (WfPictureReading *self);

/* Why they could not be read, or NULL. It is given only once, so that the user is told only once. */
GError *wf_picture_reading_steal_labels_error (WfPictureReading *self);

/* Reads the labels in the user's language, on this thread. Without its pack they are read as English, and
 * @error says so although they are returned. */
GArray *wf_picture_read_labels (WfPicture *picture, WfProgress *progress, GError **error);
