#pragma once

/* Parses the values of options. Each function reads the @text that was typed for @option, such as "--width".
 * If that is NULL, the value stays as it is. */

#include <glib.h>

gboolean wf_option_parse_whole (const char *option, const char *text, guint min, guint max, guint *value,
                                GError **error);

/* From 0 to @max. */
gboolean wf_option_parse_amount (const char *option, const char *text, double max, double *value,
                                 GError **error);

gboolean wf_option_parse_length (const char *option, const char *text, double *length, GError **error);

/* If @error is about the encoding of a file that --encoding applies to, adds that remedy. */
void wf_option_suggest_encoding (GError **error);
