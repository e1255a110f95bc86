#pragma once

#include <cairo.h>

#include "base/wf-progress.h"

/* A raster with more pixels is refused from its header. */
#define WF_PICTURE_MAX_PIXELS (1 << 28)

/* A decoded background picture. It never changes, so any thread may paint it. */
typedef struct WfPicture WfPicture;

typedef struct {
  /* The picture's own units, upright: pixels, or points for a PDF. Where the pixels are not square, a unit is
   * their shorter side, so that these are its true proportions. */
  double width, height;
  int n_pages;
  gboolean vector;
  double stored_width, stored_height; /* The same if the pixels were square. */
} WfPictureInfo;

/* Whether the file's content is that of a picture, whatever its name. */
gboolean wf_picture_recognise (const char *path);

/* The media types of the pictures that this build reads, for file choosers. */
const char *const *wf_picture_media_types (void);

/* The numbers by which the file's pages are loaded, as ints. They count from 1, and skip the overviews and
 * masks of a TIFF, so that a number in a venue always means the same image of the file. */
GArray *wf_picture_list_pages (const char *path, GError **error);

/* Learns the size without decoding any pixels. */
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
