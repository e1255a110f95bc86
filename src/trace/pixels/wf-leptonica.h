#pragma once

/* Leptonica's header, with cleanup functions for its images. */

#include <glib.h>
#include <leptonica/allheaders.h>

static inline void
wf_pix_free (PIX *pix)
{
  pixDestroy (&pix);
}

static inline void
wf_pixa_free (PIXA *pixa)
{
  pixaDestroy (&pixa);
}

static inline l_uint32 *
wf_pix_row (PIX *pix, int y)
{
  return pixGetData (pix) + (gsize) y * pixGetWpl (pix);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PIX, wf_pix_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PIXA, wf_pixa_free)
