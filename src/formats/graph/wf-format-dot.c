/* Writes a graph in Graphviz's DOT. */

#include <glib/gi18n-lib.h>

#include "base/wf-number.h"
#include "formats/graph/wf-graph-table.h"
#include "venue/model/wf-fields.h"

/* Graphviz's scanner gives up on a quoted text of 16 KiB, but joins any number of shorter ones. */
#define MAX_QUOTED_BYTES 4000

static void
append_quoted (GString *out, const char *text)
{
  gsize start = out->len;

  g_string_append_c (out, '"');
  for (const char *c = text; *c != '\0'; c = g_utf8_next_char (c)) {
    if (out->len - start > MAX_QUOTED_BYTES)
      start = g_string_append (out, "\" + \"")->len;
    if (*c == '"' || *c == '\\')
      g_string_append_c (out, '\\');
    g_string_append_len (out, c, g_utf8_next_char (c) - c);
  }
  g_string_append_c (out, '"');
}

/* Numbers are quoted too, since DOT's own have no exponent. */
static void
add_attribute (GString *out, const char *key, const char *value)
{
  g_string_append_printf (out, "%s%s=", out->str[out->len - 1] == '[' ? "" : ", ", key);
  append_quoted (out, value);
}

static void
add_columns (GString *out, const WfColumn *columns, const void *record, GString *scratch)
{
  for (const WfColumn *column = columns; column->key != NULL; column++) {
    if (wf_column_has_value (column, record))
      add_attribute (out, column->key, wf_column_get_text (column, record, scratch));
  }
}

static void
write_graph (GString *out, WfGraphTable *table, GString *scratch)
{
  g_string_append (out, "  graph [");
  add_columns (out, wf_graph_table_get_columns (WF_GRAPH_VENUE),
               wf_graph_table_get_record (table, WF_GRAPH_VENUE, 0), scratch);
  wf_graph_table_append_json (table, WF_GRAPH_FLOORS, "", g_string_truncate (scratch, 0));
  add_attribute (out, "floors", scratch->str);
  wf_graph_table_append_json (table, WF_GRAPH_PLACES, "", g_string_truncate (scratch, 0));
  add_attribute (out, "places", scratch->str);
  g_string_append (out, "];\n  node [shape=point];\n");
}

/* Graphviz's y points up, and it reads entities in a label. */
static void
add_drawing (GString *out, const WfColumn *columns, const void *record, const WfNode *node, GString *scratch)
{
  wf_number_append (g_string_truncate (scratch, 0), node->at.x);
  wf_number_append (g_string_append_c (scratch, ','), 0 - node->at.y);
  add_attribute (out, "pos", scratch->str);
  for (const WfColumn *column = columns; column->key != NULL; column++) {
    if (g_str_equal (column->key, "name") && wf_column_has_value (column, record)) {
      g_string_replace (g_string_assign (scratch, wf_column_get_text (column, record, scratch)), "&", "&amp;",
                        0);
      add_attribute (out, "xlabel", scratch->str);
    }
  }
}

static void
write_nodes (GString *out, WfGraphTable *table, const WfVenue *venue, GString *scratch)
{
  const WfColumn *columns = wf_graph_table_get_columns (WF_GRAPH_NODES);
  const void *record = NULL;

  for (guint i = 0; (record = wf_graph_table_get_record (table, WF_GRAPH_NODES, i)) != NULL; i++) {
    const WfId id = WF_MEMBER (WfId, record, columns[0].offset);

    g_string_append_printf (out, "  %d [", id);
    add_columns (out, columns + 1, record, scratch);
    add_drawing (out, columns, record, wf_venue_get_node (venue, id), scratch);
    g_string_append (out, "];\n");
  }
}

static void
write_arcs (GString *out, WfGraphTable *table, GString *scratch)
{
  const WfColumn *columns = wf_graph_table_get_columns (WF_GRAPH_ARCS);
  const void *record = NULL;

  for (guint i = 0; (record = wf_graph_table_get_record (table, WF_GRAPH_ARCS, i)) != NULL; i++) {
    g_string_append_printf (out, "  %d -> %d [", WF_MEMBER (WfId, record, columns[0].offset),
                            WF_MEMBER (WfId, record, columns[1].offset));
    add_columns (out, columns + 2, record, scratch);
    g_string_append (out, "];\n");
  }
}

static void
write_dot (WfExport *export)
{
  g_autoptr (WfGraphTable) table = wf_graph_table_new (export);
  g_autoptr (GString) scratch = g_string_new (NULL);
  GString *out = wf_export_add_file (export);

  g_string_append (out, "digraph {\n");
  write_graph (out, table, scratch);
  write_nodes (out, table, export->venue, scratch);
  write_arcs (out, table, scratch);
  g_string_append (out, "}\n");
}

const WfFormat wf_format_dot = {
  .id = "dot",
  .label = N_ ("Graphviz DOT"),
  .suffixes = (const char *const[]){ ".dot", ".gv", NULL },
  .write = write_dot,
  .can_collapse = TRUE,
};
