#pragma once

/* Makes lines of text from the characters of a PDF page. poppler gives each only an upright box, and runs
 * the labels of neighbouring rooms together, so angles and breaks are worked out from where they stand. */

#include "picture/wf-text-line.h"

/* @boxes has one for each character of @text, which is in reading order. */
void wf_pdf_lines_add (GArray *lines, const char *text, const WfBox *boxes, guint n_boxes);
