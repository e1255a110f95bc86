#pragma once

/* Reads the labels of a picture. A drawing's own text is taken exactly, and the rest is recognised. */

#include "picture/wf-picture.h"
#include "trace/names/wf-label.h"

/* An array of WfLabel, from top to bottom, which clears its elements. It is empty if nothing is printed.
 *
 * @language is a BCP 47 tag, or NULL for English. The error is WF_ERROR_UNSUPPORTED if the picture has no
 * text of its own, and Tesseract or that language is not installed. Slow: call it off the main thread. */
GArray *wf_labels_read_all (WfPicture *picture, const char *language, WfProgress *progress, GError **error);

/* The same, with only those that name places; see wf-label-filter.h. */
GArray *wf_labels_read (WfPicture *picture, const char *language, WfProgress *progress, GError **error);
