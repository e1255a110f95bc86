#pragma once

/* Turns a file's bytes into text. They are UTF-8 unless something declares otherwise; nothing is guessed. */

#include <glib.h>

/* The encoding that an XML declaration at the start of @bytes names, or NULL. */
char *wf_encoding_find_in_xml (GBytes *bytes);

/* Refuses a name that iconv does not know. */
gboolean wf_encoding_check_name (const char *encoding, GError **error);

/* Valid UTF-8 with no byte-order mark and no zero byte. A mark outranks @encoding, which is NULL for UTF-8.
 * An error starts with the line, and is WF_ERROR_ENCODING if another @encoding might mend it. */
GBytes *wf_encoding_decode (GBytes *bytes, const char *encoding, GError **error);

/* Decodes a sample from the start of a file, which may end in the middle of a character. */
GBytes *wf_encoding_decode_start (GBytes *bytes, const char *encoding);
