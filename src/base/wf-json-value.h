#pragma once

/* Reads JSON values as texts, for the importers that treat every attribute as text. */

#include "base/wf-json-scanner.h"

/* A text as it is, NULL for null, and anything else as JSON in @scratch. Lent until the scanner moves on. */
const char *wf_json_read_as_text (WfJsonScanner *scanner, GString *scratch);

/* The elements that are not null or empty. NULL if @text is no JSON array. */
GStrv wf_json_parse_list (const char *text);
