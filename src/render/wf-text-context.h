#pragma once

#include <pango/pango.h>

/* Unhinted, so that a halo fits its text and text has one size on screen and on paper. */
PangoContext *wf_text_context_new (void);
