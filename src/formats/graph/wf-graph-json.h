#pragma once

#include "base/wf-json-scanner.h"
#include "formats/graph/wf-graph-source.h"

gboolean wf_graph_json_recognise (const char *path, GBytes *bytes);
gboolean wf_graph_json_read (WfImport *import, GError **error);

/* Sets an attribute of the graph itself, where `floors` and `places` are texts that hold JSON. */
void wf_graph_json_set_graph_text (WfGraphSource *source, const char *key, const char *text, guint line);

/* A text as it is, NULL for null, and anything else as JSON in @scratch. Lent until the scanner moves on. */
const char *wf_graph_json_read_value (WfJsonScanner *scanner, GString *scratch);
