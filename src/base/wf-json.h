#pragma once

#include <glib.h>
#include <json.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC (json_object, json_object_put)

/* A number that is written in its shortest form, or null when it is not finite. */
json_object *wf_json_new_number (double value);

/* null for NULL. */
json_object *wf_json_new_text (const char *text);

/* @value on one line. */
void wf_json_append (GString *out, json_object *value);

/* @text in quotes, escaped. */
void wf_json_append_text (GString *out, const char *text);
