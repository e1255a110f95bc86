#pragma once

#include <glib.h>
#include <json.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC (json_object, json_object_put)

/* @text in quotes, escaped. */
void wf_json_append_text (GString *out, const char *text);
