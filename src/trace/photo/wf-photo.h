#pragma once

/* Makes a flat, evenly lit picture from a photograph of a map on a wall, and saves it as a JPEG file. */

#include "picture/wf-picture.h"
#include "trace/photo/wf-quadrilateral.h"

/* A name beside the photograph that no file has yet, such as "plan-straight.jpg". */
char *wf_photo_suggest_path (const char *photo_path);

/* @sheet is in picture units, and may reach a little way off the picture. This is slow. */
gboolean wf_photo_straighten (const WfPicture *photo, const WfQuadrilateral *sheet, const char *path,
                              const WfProgress *progress, GError **error);
