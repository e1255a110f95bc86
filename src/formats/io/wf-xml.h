#pragma once

/* Escapes text for the XML that exporters write. */

#include <glib.h>

/* Escapes @text for an element or an attribute. XML 1.0 cannot hold most control characters even as
 * references, which g_markup_escape_text() ignores; they become U+FFFD, and the result is then FALSE. */
gboolean wf_xml_append_text (GString *out, const char *text);
