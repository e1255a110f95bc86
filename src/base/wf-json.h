#pragma once

/* Includes json-c with automatic cleanup, and quotes text for the code that streams JSON. */

#include <glib.h>
#include <json.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC (json_object, json_object_put)

/* Appends @text as a JSON string. */
void wf_json_append_text (GString *out, const char *text);
