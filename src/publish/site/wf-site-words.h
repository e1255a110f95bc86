#pragma once

#include <glib.h>

/* Appends the translated words of the page's interface, as a JSON object. */
void wf_site_words_append (GString *out);
