#pragma once

#include <gio/gio.h>

/* librsvg and poppler decode the rasters within a drawing at any size. These read only the headers, and
 * refuse a drawing that holds one beyond the pixel limit. */

/* Covers data: addresses, and files linked from @base. */
gboolean wf_embedded_check_svg (const char *text, GFile *base, GError **error);

/* Whether the drawing links to the file at @path. */
gboolean wf_embedded_svg_links_to (const char *text, GFile *base, const char *path);

/* Covers every page. */
gboolean wf_embedded_check_pdf (GBytes *bytes, GError **error);
