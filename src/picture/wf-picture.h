#pragma once

#include <cairo.h>

#include "base/wf-progress.h"

/* A raster with more pixels is refused from its header. */
#define WF_PICTURE_MAX_PIXELS (1 << 28)

/* A decoded background picture. It never changes, so any thread may paint it. */
typedef struct WfPicture WfPicture;

typedef struct {
  double width, height; /* The picture's own units, upright: pixels, or points for a PDF. */
  int n_pages;
  gboolean vector;
} WfPictureInfo;

/* Whether the file's content is that of a picture, whatever its name. */
gboolean wf_picture_recognise (const char *path);

/* The media types of the pictures that this build reads, for file choosers. */
const char *const *wf_picture_media_types (void);

/* Learns the size without decoding any pixels. Pages count from 1. */
gboolean wf_picture_probe (const char *path, int page, WfPictureInfo *info, GError **error);

/* Slow: call it off the main thread. */
WfPicture *wf_picture_load (const char *path, int page, WfProgress *progress, GError **error);
WfPicture *wf_picture_ref (WfPicture *self);
void wf_picture_unref (WfPicture *self);

const WfPictureInfo *wf_picture_get_info (const WfPicture *self);

/* Paints the picture, on white, from (0, 0) to (width, height) of user space. Quick at any zoom: it reads
 * only the tiles that the clip shows, from the level that suits the scale. */
void wf_picture_paint (const WfPicture *self, cairo_t *cr);

/* Whether wf_picture_paint_exact() would be sharper at @pixels_per_unit: a vector plan beyond its tiles. */
gboolean wf_picture_has_more_detail (const WfPicture *self, double pixels_per_unit);

/* Like wf_picture_paint(), at the best quality and possibly slow; a vector plan stays vector. */
void wf_picture_paint_exact (WfPicture *self, cairo_t *cr);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WfPicture, wf_picture_unref)
