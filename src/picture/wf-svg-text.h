#pragma once

/* Reads the XML of an SVG file, and finds its root element without parsing the rest. */

#include <gio/gio.h>

/* Whether the first bytes of a file are those of an SVG, which may be compressed. */
gboolean wf_svg_text_matches (const char *head, gsize size);

/* The XML of an SVG file: uncompressed, in UTF-8, and without its declaration. */
GString *wf_svg_text_read (const char *path, GError **error);

/* The "<" that opens the root element, or NULL if the text ends before it. */
const char *wf_svg_text_find_root (const char *text);

/* What follows the ">" of the tag at @text, or the "[" of a DOCTYPE that holds declarations; else NULL. */
const char *wf_svg_text_skip_tag (const char *text);
