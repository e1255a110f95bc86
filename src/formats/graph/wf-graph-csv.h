#pragma once

/* Reads a graph from CSV tables. */

#include "formats/context/wf-import.h"

/* Tables of arcs, nodes and places, any one of which leads to the others; or else a list of places. */

gboolean wf_graph_csv_recognise (const char *path, GBytes *bytes);
gboolean wf_graph_csv_has_companions (const char *path);
gboolean wf_graph_csv_read (WfImport *import, GError **error);
