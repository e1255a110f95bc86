#pragma once

/* Streams bulk JSON into a GString: graph exports and the site's network, where a tree of json-c objects
 * would take a kilobyte for each node. Use wf-json-tree.h for anything smaller.
 *
 * These functions put in the commas, and the caller appends the closing brackets. A @key must need no
 * escaping. It is NULL for an element of an array or a value on its own. */

#include <glib.h>

/* Call this before appending a value yourself. */
void wf_json_begin_value (GString *out, const char *key);

void wf_json_open_array (GString *out, const char *key);
void wf_json_open_object (GString *out, const char *key);

/* A number that is not finite, and a NULL text, are null. */
void wf_json_add_number (GString *out, const char *key, double value);
void wf_json_add_boolean (GString *out, const char *key, gboolean value);
void wf_json_add_text (GString *out, const char *key, const char *value);

/* These add nothing for FALSE or NULL. */
void wf_json_add_flag (GString *out, const char *key, gboolean value);
void wf_json_add_optional_text (GString *out, const char *key, const char *value);
void wf_json_add_texts (GString *out, const char *key, const char *const *texts);
