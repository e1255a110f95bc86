/* The GraphML format, and its writer. */

#include <glib/gi18n-lib.h>

#include "formats/graph/wf-graph-table.h"
#include "formats/graph/wf-graph-xml.h"
#include "formats/io/wf-xml.h"

typedef struct {
  GString *out;
  GString *scratch;
  WfGraphTable *table;
  gboolean faithful;
} Writer;

typedef struct {
  WfGraphPart part;
  const char *name;
  guint n_attributes; /* This many columns are the element's own attributes, and the rest are its data. */
} Element;

static const Element graph_element = { WF_GRAPH_VENUE, "graph", 0 };
static const Element node_element = { WF_GRAPH_NODES, "node", 1 };
static const Element edge_element = { WF_GRAPH_ARCS, "edge", 2 };

static const char *const type_names[] = {
  [WF_COLUMN_INTEGER] = "int",
  [WF_COLUMN_NUMBER] = "double",
  [WF_COLUMN_BOOLEAN] = "boolean",
  [WF_COLUMN_TEXT] = "string",
  [WF_COLUMN_TEXTS] = "string",
  [WF_COLUMN_IDS] = "string",
  [WF_COLUMN_OPTIONAL_BOOLEAN] = "boolean",
};

static const WfColumn *
get_data_columns (const Element *element)
{
  return wf_graph_table_get_columns (element->part) + element->n_attributes;
}

static void
declare_key (Writer *self, const Element *element, const char *key, WfColumnType type)
{
  g_string_append_printf (self->out, "  <key id=\"%c_%s\" for=\"%s\" attr.name=\"%s\" attr.type=\"%s\"/>\n",
                          element->name[0], key, element->name, key, type_names[type]);
}

static void
declare_keys (Writer *self, const Element *element)
{
  for (const WfColumn *column = get_data_columns (element); column->key != NULL; column++)
    declare_key (self, element, column->key, column->type);
}

static void
write_datum (Writer *self, const Element *element, const char *key, const char *text)
{
  g_string_append (self->out, "<data key=\"");
  g_string_append_c (self->out, element->name[0]);
  g_string_append_c (self->out, '_');
  g_string_append (self->out, key);
  g_string_append (self->out, "\">");
  if (!wf_xml_append_text (self->out, text))
    self->faithful = FALSE;
  g_string_append (self->out, "</data>");
}

static void
write_data (Writer *self, const Element *element, const void *record)
{
  for (const WfColumn *column = get_data_columns (element); column->key != NULL; column++) {
    if (wf_column_has_value (column, record))
      write_datum (self, element, column->key, wf_column_get_text (column, record, self->scratch));
  }
}

/* GraphML has no lists, so this one goes into the graph's data as JSON. */
static void
write_list (Writer *self, WfGraphPart part, const char *key)
{
  wf_graph_table_append_json (self->table, part, "", g_string_truncate (self->scratch, 0));
  g_string_append (self->out, "\n    ");
  write_datum (self, &graph_element, key, self->scratch->str);
}

static void
write_elements (Writer *self, const Element *element)
{
  const WfColumn *columns = wf_graph_table_get_columns (element->part);
  const void *record = NULL;

  for (guint i = 0; (record = wf_graph_table_get_record (self->table, element->part, i)) != NULL; i++) {
    g_string_append_printf (self->out, "\n    <%s", element->name);
    for (const WfColumn *column = columns; column < columns + element->n_attributes; column++)
      g_string_append_printf (self->out, " %s=\"%s\"", column->key,
                              wf_column_get_text (column, record, self->scratch));
    g_string_append_c (self->out, '>');
    write_data (self, element, record);
    g_string_append_printf (self->out, "</%s>", element->name);
  }
}

static void
write_graphml (WfExport *export)
{
  g_autoptr (WfGraphTable) table = wf_graph_table_new (export);
  g_autoptr (GString) scratch = g_string_new (NULL);
  Writer writer = { wf_export_add_file (export), scratch, table, TRUE };

  g_string_append (writer.out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                               "<graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n");
  declare_keys (&writer, &graph_element);
  declare_key (&writer, &graph_element, "floors", WF_COLUMN_TEXT);
  declare_key (&writer, &graph_element, "places", WF_COLUMN_TEXT);
  declare_keys (&writer, &node_element);
  declare_keys (&writer, &edge_element);

  g_string_append (writer.out, "  <graph edgedefault=\"directed\">\n    ");
  write_data (&writer, &graph_element, wf_graph_table_get_record (table, WF_GRAPH_VENUE, 0));
  write_list (&writer, WF_GRAPH_FLOORS, "floors");
  write_list (&writer, WF_GRAPH_PLACES, "places");
  write_elements (&writer, &node_element);
  write_elements (&writer, &edge_element);
  g_string_append (writer.out, "\n  </graph>\n</graphml>\n");

  if (!writer.faithful)
    wf_export_note (export, _ ("Control characters in names were replaced, since XML cannot hold them."));
}

const WfFormat wf_format_graphml = {
  .id = "graphml",
  .label = N_ ("GraphML"),
  .suffixes = (const char *const[]){ ".graphml", NULL },
  .write = write_graphml,
  .can_collapse = TRUE,
  .recognise = wf_graph_xml_recognise,
  .read = wf_graph_xml_read,
};
