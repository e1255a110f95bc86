#pragma once

/* Recognises one line of text with Tesseract. The library brings some fifty others with it, which would slow
 * every start, so it is loaded on first use. */

#include "trace/pixels/wf-leptonica.h"

/* It serves one thread at a time. */
typedef struct WfTesseract WfTesseract;

/* The error is WF_ERROR_UNSUPPORTED, and names the package, if the library or the @pack is missing. */
WfTesseract *wf_tesseract_new (const char *pack, GError **error);
void wf_tesseract_free (WfTesseract *self);

/* The words in @image, which is one level line of dark on white, or NULL. @confidence is from 0 to 1. */
char *wf_tesseract_read (WfTesseract *self, PIX *image, double *confidence);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WfTesseract, wf_tesseract_free)
