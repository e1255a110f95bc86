#pragma once

#include <gio/gio.h>

/* Whether the first bytes of a file are those of an SVG, be it compressed or in UTF-16. */
gboolean wf_svg_text_matches (const char *head, gsize size);

/* The XML of an SVG file: not compressed, not in UTF-16, and with nothing before its first "<". */
GString *wf_svg_text_read (const char *path, GError **error);

/* The "<" that opens the root element, or NULL if the text ends before it. */
const char *wf_svg_text_find_root (const char *text);
