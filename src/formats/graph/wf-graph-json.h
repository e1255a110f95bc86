#pragma once

/* Reads a graph from NetworkX's node-link or adjacency JSON. */

#include "formats/graph/wf-graph-source.h"

gboolean wf_graph_json_recognise (const char *path, GBytes *bytes);
gboolean wf_graph_json_read (WfImport *import, GError **error);

/* Sets an attribute of the graph itself, where `floors` and `places` are texts that hold JSON. */
void wf_graph_json_set_graph_text (WfGraphSource *source, const char *key, const char *text, guint line);
