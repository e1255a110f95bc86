#pragma once

#include <glib.h>

/* The `ground` of @grid, from its cells and the shade of each. */
guint8 *wf_background_find (const guint8 *cells, const guint16 *shades, gssize width, gssize height);
