/* The node-link JSON format of NetworkX, and its writer. */

#include <glib/gi18n-lib.h>

#include "formats/graph/wf-graph-json.h"
#include "formats/graph/wf-graph-table.h"

#define RECORD_INDENT "\n    "

static void
write_node_link (WfExport *export)
{
  g_autoptr (WfGraphTable) table = wf_graph_table_new (export);
  GString *out = wf_export_add_file (export);

  g_string_append (out, "{\n  \"directed\": true,\n  \"multigraph\": true,\n  \"graph\": {");
  wf_columns_add_json (out, wf_graph_table_get_columns (WF_GRAPH_VENUE),
                       wf_graph_table_get_record (table, WF_GRAPH_VENUE, 0));
  g_string_append (out, ",\n  \"floors\": ");
  wf_graph_table_append_json (table, WF_GRAPH_FLOORS, RECORD_INDENT, out);
  g_string_append (out, ",\n  \"places\": ");
  wf_graph_table_append_json (table, WF_GRAPH_PLACES, RECORD_INDENT, out);
  g_string_append (out, "},\n  \"nodes\": ");
  wf_graph_table_append_json (table, WF_GRAPH_NODES, RECORD_INDENT, out);
  g_string_append (out, ",\n  \"edges\": ");

  const gsize start = out->len;

  wf_graph_table_append_json (table, WF_GRAPH_ARCS, RECORD_INDENT, out);

  const gsize length = out->len - start;

  /* NetworkX looks for "edges" from 3.6, and for "links" before that. */
  g_string_append (out, ",\n  \"links\": ");
  g_string_append_len (out, out->str + start, (gssize) length);
  g_string_append (out, "\n}\n");
}

const WfFormat wf_format_node_link = {
  .id = "node-link",
  .label = N_ ("Node-link JSON"),
  .suffixes = (const char *const[]){ ".json", NULL },
  .write = write_node_link,
  .can_collapse = TRUE,
  .recognise = wf_graph_json_recognise,
  .read = wf_graph_json_read,
};
