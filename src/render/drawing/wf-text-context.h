#pragma once

#include <pango/pango.h>

/* Unhinted, so that a halo fits its text and text has one size on screen and on paper. */
PangoContext *wf_text_context_new (void);

/* A copy that can be drawn. One noncharacter, such as U+FFFE, makes cairo fail the whole document, so those
 * are dropped; control characters become spaces. */
char *wf_text_make_drawable (const char *text);

/* Gives @layout such a copy. */
void wf_layout_set_text (PangoLayout *layout, const char *text);
