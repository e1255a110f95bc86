#pragma once

/* The table of picture formats, and the choice of one by a file's content, whatever its name. */

#include "picture/wf-drawing.h"
#include "picture/wf-raster.h"

typedef struct {
  /* A format is recognised by g_content_type_guess(), or by its own test where that would be wrong. */
  const char *content_type;
  gboolean (*matches) (const char *head, gsize size);

  /* A format has one of these two. */
  WfRasterReadFunc read_raster;
  WfDrawingOpenFunc open_drawing;
} WfPictureFormat;

/* Tells the format from the first bytes of the file. */
const WfPictureFormat *wf_picture_format_sniff (const char *path, GError **error);
