#pragma once

/* Optical character recognition for plans and maps. Tesseract expects a page of print, so the lines of text
 * are found first, at several thresholds, and each is given to it alone, level and enlarged. */

#include "picture/wf-picture.h"

/* Adds to @lines, an array of WfTextLine, the text that is printed anywhere but where those already are. The
 * error is WF_ERROR_UNSUPPORTED without Tesseract or its language @pack. */
gboolean wf_ocr_add_lines (GArray *lines, WfPicture *picture, const char *pack, WfProgress *progress,
                           GError **error);
