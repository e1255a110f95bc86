#pragma once

/* Finds the rasters that a drawing embeds or links to. librsvg and poppler would decode one of any size, so
 * these functions read its header first, and refuse a drawing that has one beyond the pixel limit. */

#include <gio/gio.h>

/* Covers data: addresses, and files linked from @base. */
gboolean wf_embedded_check_svg (const char *text, GFile *base, GError **error);

/* Whether the drawing links to the file at @path. */
gboolean wf_embedded_svg_links_to (const char *text, GFile *base, const char *path);

/* Covers every page. */
gboolean wf_embedded_check_pdf (GBytes *bytes, GError **error);
