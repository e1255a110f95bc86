#pragma once

/* Sets up Pango so that any text can be drawn, and has the same size on screen and on paper. */

#include <pango/pango.h>

/* The context is unhinted, so that a halo fits its text and the size does not depend on the surface. */
PangoContext *wf_text_context_new (void);

/* Returns a copy of @text that is safe to draw. Control characters become spaces. Noncharacters, such as
 * U+FFFE, are dropped, because a single one makes cairo fail the whole document. */
char *wf_text_make_drawable (const char *text);

/* Sets the text of @layout to such a copy. */
void wf_layout_set_text (PangoLayout *layout, const char *text);
