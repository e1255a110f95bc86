#pragma once

#include <glib.h>

/* Users' text in a CSV cell. A spreadsheet runs a cell that starts with = + - or @, so such a text is guarded
 * with an apostrophe. So is one that only looks guarded, which makes the change reversible. */

/* Guarded, and quoted as in RFC 4180 where that is needed. */
void wf_csv_append_text (GString *out, const char *text);

/* The text that a cell stands for: the same, or what follows its guard. */
const char *wf_csv_unguard (const char *cell);
