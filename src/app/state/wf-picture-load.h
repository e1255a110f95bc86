#pragma once

/* The work for jobs that decode a picture, or measure its pages. */

#include "picture/wf-picture.h"
#include "venue/model/wf-items.h"

/* Decoding one page of a picture, as the work of a WfJob. */
typedef struct {
  char *path;
  int page;
  WfPicture *picture;
} WfPictureLoad;

WfPictureLoad *wf_picture_load_new (const char *path, int page);
void wf_picture_load_free (gpointer self);
gboolean wf_picture_load_run (gpointer self, WfProgress *progress, GError **error);

/* Measuring several pages without decoding them, as the work of a WfJob. */
typedef struct {
  char *path;
  GArray *pages; /* Of WfFloorPicture. */
} WfPagesProbe;

/* @numbers holds ints. */
WfPagesProbe *wf_pages_probe_new (const char *path, const GArray *numbers);
void wf_pages_probe_free (gpointer self);
gboolean wf_pages_probe_run (gpointer self, WfProgress *progress, GError **error);

/* A placement at the origin and at the picture's own size. */
WfFloorPicture wf_picture_get_own_placement (const WfPicture *picture, const char *path, int page);
