#pragma once

#include <glib.h>

/* Streams JSON into a GString, where a tree of json-c objects would take a kilobyte for each node. The caller
 * appends the brackets; these put in the commas. */

/* Before each element of an array. */
void wf_json_begin_element (GString *out);

/* Before a member's value. @key needs no escaping. */
void wf_json_begin_member (GString *out, const char *key);

/* A number that is not finite, and a NULL text, are null. */
void wf_json_add_number (GString *out, const char *key, double value);
void wf_json_add_boolean (GString *out, const char *key, gboolean value);
void wf_json_add_text (GString *out, const char *key, const char *value);
