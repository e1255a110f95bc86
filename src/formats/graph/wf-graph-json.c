#include "formats/graph/wf-graph-json.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "base/wf-array.h"
#include "base/wf-json-value.h"
#include "base/wf-text.h"
#include "venue/file/wf-venue-file.h"

typedef struct {
  WfGraphSource *source;
  WfJsonScanner scanner;
  GString *key, *scratch;
  const char *counted; /* The line is known as far as here. */
  guint line;
  gboolean is_adjacency;
  GArray *adjacency_ends; /* For each node, the index after its last arc. */
} Reader;

static void
reader_init (Reader *self, WfGraphSource *source, const char *text, gsize length, guint line)
{
  *self = (Reader){ source, .key = g_string_new (NULL), .scratch = g_string_new (NULL), .counted = text,
                    .line = line };
  wf_json_scanner_init (&self->scanner, text, length);
}

static guint
count_lines_to (Reader *self, const char *at)
{
  if (at > self->counted) {
    self->line += wf_text_line_at (self->counted, (gsize) (at - self->counted)) - 1;
    self->counted = at;
  }
  return self->line;
}

static void
reader_finish (Reader *self)
{
  if (self->source->error == NULL)
    wf_json_scanner_finish (&self->scanner);
  if (self->scanner.error != NULL)
    wf_graph_source_fail (self->source,
                          &(WfRow){ WF_GRAPH_VENUE, count_lines_to (self, self->scanner.error_at) },
                          (WfError) self->scanner.error->code, "%s", self->scanner.error->message);
  wf_json_scanner_clear (&self->scanner);
  g_string_free (self->key, TRUE);
  g_string_free (self->scratch, TRUE);
}

static const char *
read_value (Reader *self)
{
  return wf_json_read_as_text (&self->scanner, self->scratch);
}

/* Keeps the key, which the scanner only lends. */
static const char *
next_key (Reader *self)
{
  const char *key = self->source->error == NULL ? wf_json_scanner_next_key (&self->scanner) : NULL;

  return key != NULL ? g_string_assign (self->key, key)->str : NULL;
}

static void
read_row (Reader *self, WfGraphPart part)
{
  WfRow *row = wf_graph_source_add_row (self->source, part, count_lines_to (self, self->scanner.token));

  wf_json_scanner_enter (&self->scanner);
  for (const char *key = next_key (self); key != NULL; key = next_key (self))
    wf_graph_source_set (self->source, row, self->is_adjacency && g_str_equal (key, "id") ? "target" : key,
                         read_value (self));
}

/* An edge as Python has it: its ends, and then a weight or its attributes. */
static void
read_tuple (Reader *self, guint line)
{
  static const char *const keys[] = { "source", "target", "weight" };
  WfRow *row = wf_graph_source_add_row (self->source, WF_GRAPH_ARCS, line);

  wf_json_scanner_enter (&self->scanner);
  for (gsize i = 0; wf_json_scanner_next_element (&self->scanner); i++) {
    const gboolean is_object = wf_json_scanner_peek (&self->scanner) == WF_JSON_OBJECT;

    wf_graph_source_set (self->source, row,
                         is_object                 ? "attributes"
                         : i < G_N_ELEMENTS (keys) ? keys[i]
                                                   : "type",
                         read_value (self));
  }
}

static void
read_list (Reader *self, WfGraphPart part)
{
  self->source->parts[part].is_given = TRUE;
  wf_json_scanner_enter (&self->scanner);
  while (wf_graph_source_is_sound (self->source) && wf_json_scanner_next_element (&self->scanner)) {
    if (wf_json_scanner_peek (&self->scanner) == WF_JSON_OBJECT) {
      read_row (self, part);
    } else {
      const WfRow row = { part, count_lines_to (self, self->scanner.token) };

      if (part == WF_GRAPH_ARCS && wf_json_scanner_peek (&self->scanner) == WF_JSON_ARRAY)
        read_tuple (self, row.line);
      else
        wf_graph_source_skip (self->source, &row, _ ("list entries that are not objects"), read_value (self));
    }
  }
}

/* WF_GRAPH_VENUE for an attribute that is no list of rows. */
static WfGraphPart
get_listed_part (const char *graph_key)
{
  if (g_str_equal (graph_key, "floors"))
    return WF_GRAPH_FLOORS;
  return g_str_equal (graph_key, "places") ? WF_GRAPH_PLACES : WF_GRAPH_VENUE;
}

void
wf_graph_json_set_graph_text (WfGraphSource *source, const char *key, const char *text, guint line)
{
  const WfGraphPart part = get_listed_part (key);
  Reader reader;

  if (part == WF_GRAPH_VENUE || text == NULL ||
      !(g_str_has_prefix (text, "[{\"") || g_str_equal (text, "[]"))) {
    wf_graph_source_set (source, wf_graph_source_get_row (source, WF_GRAPH_VENUE, 0), key, text);
    return;
  }
  reader_init (&reader, source, text, strlen (text), line);
  wf_json_scanner_peek (&reader.scanner);
  read_list (&reader, part);
  reader_finish (&reader);
}

static void
read_graph (Reader *self)
{
  wf_graph_source_get_row (self->source, WF_GRAPH_VENUE, 0)->line =
      count_lines_to (self, self->scanner.token);
  wf_json_scanner_enter (&self->scanner);
  for (const char *key = next_key (self); key != NULL; key = next_key (self)) {
    const gboolean is_array = wf_json_scanner_peek (&self->scanner) == WF_JSON_ARRAY;
    const guint line = count_lines_to (self, self->scanner.token);

    if (is_array && get_listed_part (key) != WF_GRAPH_VENUE)
      read_list (self, get_listed_part (key));
    else
      wf_graph_json_set_graph_text (self->source, key, read_value (self), line);
  }
}

/* NetworkX's other form: for each node in turn, a list of its neighbours. */
static void
read_adjacency (Reader *self)
{
  WfJsonScanner *scanner = &self->scanner;
  const GArray *arcs = self->source->parts[WF_GRAPH_ARCS].rows;

  self->source->parts[WF_GRAPH_ARCS].is_given = TRUE;
  wf_json_scanner_enter (scanner);
  while (wf_graph_source_is_sound (self->source) && wf_json_scanner_next_element (scanner) &&
         wf_json_scanner_expect (scanner, WF_JSON_ARRAY, "adjacency")) {
    self->is_adjacency = TRUE;
    read_list (self, WF_GRAPH_ARCS);
    self->is_adjacency = FALSE;
    g_array_append_val (self->adjacency_ends, arcs->len);
  }
}

/* The nodes may come after their lists of neighbours. */
static void
set_adjacency_sources (const Reader *self)
{
  WfGraphSource *source = self->source;
  guint arc = 0;

  for (guint i = 0; i < MIN (self->adjacency_ends->len, source->parts[WF_GRAPH_NODES].rows->len); i++) {
    const char *id = wf_graph_source_get (source, wf_graph_source_get_row (source, WF_GRAPH_NODES, i), "id");

    for (; arc < g_array_index (self->adjacency_ends, guint, i); arc++)
      wf_graph_source_set (source, wf_graph_source_get_row (source, WF_GRAPH_ARCS, arc), "source", id);
  }
}

static gboolean
is_arcs_key (const char *key)
{
  return g_str_equal (key, "edges") || g_str_equal (key, "links") || g_str_equal (key, "connections");
}

static void
read_member (Reader *self, const char *key)
{
  WfJsonScanner *scanner = &self->scanner;
  const WfGraphPart part = is_arcs_key (key) ? WF_GRAPH_ARCS : WF_GRAPH_NODES;

  if ((is_arcs_key (key) || g_str_equal (key, "nodes")) && !self->source->parts[part].is_given) {
    if (wf_json_scanner_expect (scanner, WF_JSON_ARRAY, key))
      read_list (self, part);
  } else if (g_str_equal (key, "adjacency") && !self->source->parts[WF_GRAPH_ARCS].is_given) {
    if (wf_json_scanner_expect (scanner, WF_JSON_ARRAY, key))
      read_adjacency (self);
  } else if (g_str_equal (key, "directed")) {
    if (wf_json_scanner_expect (scanner, WF_JSON_BOOLEAN, key))
      self->source->directed = wf_json_scanner_read_boolean (scanner);
  } else if (g_str_equal (key, "graph") && wf_json_scanner_peek (scanner) == WF_JSON_OBJECT) {
    read_graph (self);
  } else if (!g_str_equal (key, "format")) {
    wf_json_scanner_copy (scanner, NULL);
  } else if (g_strcmp0 (read_value (self), WF_VENUE_FORMAT) == 0) {
    wf_json_scanner_fail (scanner, WF_ERROR_UNSUPPORTED, _ ("this is a venue file; open it instead"));
  }
}

gboolean
wf_graph_json_read (WfImport *import, GError **error)
{
  g_autoptr (WfGraphSource) source = wf_graph_source_new (import);
  g_autoptr (GArray) adjacency_ends = WF_ARRAY_NEW (guint);
  Reader reader;

  reader_init (&reader, source, g_bytes_get_data (import->bytes, NULL), g_bytes_get_size (import->bytes), 1);
  reader.adjacency_ends = adjacency_ends;
  if (wf_json_scanner_peek (&reader.scanner) != WF_JSON_OBJECT) {
    wf_json_scanner_fail (&reader.scanner, WF_ERROR_INVALID, _ ("a node-link graph is a JSON object"));
  } else {
    wf_json_scanner_enter (&reader.scanner);
    for (const char *key = next_key (&reader); key != NULL; key = next_key (&reader))
      read_member (&reader, key);
  }
  set_adjacency_sources (&reader);
  reader_finish (&reader);
  if (source->error == NULL && !source->parts[WF_GRAPH_ARCS].is_given &&
      source->parts[WF_GRAPH_NODES].rows->len > 1)
    return wf_fail (
        error, WF_ERROR_UNSUPPORTED,
        _ ("it has nodes but no list of “edges”, “links” or “adjacency”; give an empty one if there are none"));
  return wf_graph_source_build_venue (source, error);
}

gboolean
wf_graph_json_recognise (const char *path, GBytes *bytes)
{
  g_auto (WfJsonScanner) scanner = { 0 };
  const char *key = NULL;

  if (g_bytes_get_size (bytes) == 0)
    return FALSE;
  wf_json_scanner_init (&scanner, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  if (wf_json_scanner_peek (&scanner) != WF_JSON_OBJECT)
    return FALSE;
  wf_json_scanner_enter (&scanner);

  /* GeoJSON may have `links` too, but has no `nodes`. */
  while ((key = wf_json_scanner_next_key (&scanner)) != NULL && !g_str_equal (key, "features")) {
    if (g_str_equal (key, "multigraph") || g_str_equal (key, "nodes") || g_str_equal (key, "edges"))
      return TRUE;
    wf_json_scanner_copy (&scanner, NULL);
  }
  return FALSE;
}
