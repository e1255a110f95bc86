#pragma once

/* Reads a graph from GraphML. */

#include "formats/context/wf-import.h"

/* GraphML. GMarkup knows only the five entities of XML itself, so it loads and expands none. */

gboolean wf_graph_xml_recognise (const char *path, GBytes *bytes);
gboolean wf_graph_xml_read (WfImport *import, GError **error);
