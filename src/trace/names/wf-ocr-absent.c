/* Takes the place of wf-ocr.c in a build without Tesseract. */

#include <glib/gi18n-lib.h>

#include "base/wf-error.h"
#include "trace/names/wf-ocr.h"

#ifndef WF_TESSERACT_LIBRARY

gboolean
wf_ocr_add_lines (GArray *lines, WfPicture *picture, const char *pack, WfProgress *progress, GError **error)
{
  return wf_fail (
      error, WF_ERROR_UNSUPPORTED,
      _ ("This build of Wayfinder has no Tesseract, so it reads names only from the text of a PDF or an SVG"));
}

#endif
