#include "formats/graph/wf-graph-xml.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "base/wf-array.h"
#include "base/wf-text.h"
#include "formats/graph/wf-graph-json.h"

#define MAX_DEPTH 256
#define SAMPLE_BYTES 4096

typedef enum {
  ROLE_OTHER,
  ROLE_ROOT,
  ROLE_KEY,
  ROLE_DEFAULT,
  ROLE_OWNER, /* A graph, a node or an edge. */
  ROLE_DATA,
  ROLE_DRAWING, /* What yEd puts within data. */
} Role;

/* An open element. All but the role is handed down to its children. */
typedef struct {
  Role role;
  WfGraphPart part;
  guint row;
  gboolean for_all_parts;
  gboolean directed;
  const char *key;
} Element;

typedef struct {
  WfGraphSource *source;
  GHashTable *key_names; /* By id. */
  GArray *open;
  GString *text;
} Reader;

typedef struct {
  const char *name;
  const char **keys, **values;
  guint line;
} Tag;

static guint
get_line (GMarkupParseContext *context)
{
  int line = 0;

  g_markup_parse_context_get_position (context, &line, NULL);
  return (guint) line;
}

static const char *
get_attribute (const Tag *tag, const char *key)
{
  for (gsize i = 0; tag->keys[i] != NULL; i++) {
    if (g_str_equal (tag->keys[i], key))
      return tag->values[i];
  }
  return NULL;
}

static void
set (const Reader *self, const Element *element, const char *key, const char *value)
{
  wf_graph_source_set (self->source, wf_graph_source_get_row (self->source, element->part, element->row), key,
                       value);
}

static void
open_key (Reader *self, const Tag *tag, Element *element)
{
  const char *id = get_attribute (tag, "id");
  const char *name = get_attribute (tag, "attr.name");
  const char *domain = get_attribute (tag, "for");

  if (id == NULL)
    return;
  element->role = ROLE_KEY;
  element->key = g_string_chunk_insert (self->source->texts, name != NULL ? name : id);
  element->for_all_parts = domain == NULL || g_str_equal (domain, "all");
  if (g_strcmp0 (domain, "node") == 0)
    element->part = WF_GRAPH_NODES;
  else if (g_strcmp0 (domain, "edge") == 0)
    element->part = WF_GRAPH_ARCS;
  g_hash_table_insert (self->key_names, g_strdup (id), (gpointer) element->key);
}

static void
open_row (Reader *self, const Tag *tag, Element *element, WfGraphPart part)
{
  element->role = ROLE_OWNER;
  element->part = part;
  element->row = self->source->parts[part].rows->len;
  wf_graph_source_add_row (self->source, part, tag->line);
}

static void
open_within_owner (Reader *self, const Tag *tag, Element *element)
{
  if (g_str_equal (tag->name, "data") && get_attribute (tag, "key") != NULL) {
    const char *id = get_attribute (tag, "key");
    const char *name = g_hash_table_lookup (self->key_names, id);

    element->role = ROLE_DATA;
    element->key = name != NULL ? name : g_string_chunk_insert (self->source->texts, id);
  } else if (g_str_equal (tag->name, "node")) {
    open_row (self, tag, element, WF_GRAPH_NODES);
    set (self, element, "id", get_attribute (tag, "id"));
  } else if (g_str_equal (tag->name, "edge")) {
    open_row (self, tag, element, WF_GRAPH_ARCS);
    set (self, element, "source", get_attribute (tag, "source"));
    set (self, element, "target", get_attribute (tag, "target"));
    set (self, element, "directed", get_attribute (tag, "directed"));
    set (self, element, "directed", element->directed ? "true" : "false");
  } else if (g_str_equal (tag->name, "graph")) {
    element->role = ROLE_OWNER;
    element->part = WF_GRAPH_VENUE;
    element->row = 0;
    element->directed = g_strcmp0 (get_attribute (tag, "edgedefault"), "directed") == 0;
  } else if (g_str_equal (tag->name, "hyperedge")) {
    wf_graph_source_skip (self->source, &(WfRow){ WF_GRAPH_ARCS, tag->line }, _ ("hyperedges"), NULL);
  }
}

static void
open_drawing (Reader *self, const Tag *tag, Element *element)
{
  element->role = ROLE_DRAWING;
  if (element->part != WF_GRAPH_NODES)
    return;
  if (g_str_equal (tag->name, "Geometry")) {
    set (self, element, "x", get_attribute (tag, "x"));
    set (self, element, "y", get_attribute (tag, "y"));
  } else if (g_str_equal (tag->name, "NodeLabel")) {
    element->role = ROLE_DATA;
    element->key = "label";
  }
}

static void
open_element (Reader *self, const Tag *tag)
{
  Element element = self->open->len > 0 ? WF_ARRAY_LAST (Element, self->open) : (Element){ ROLE_OTHER };
  const Role parent = element.role;
  const WfRow here = { WF_GRAPH_VENUE, tag->line };

  element.role = self->open->len == 0 ? ROLE_ROOT : ROLE_OTHER;
  if (self->open->len == 0 && !g_str_equal (tag->name, "graphml"))
    wf_graph_source_fail (self->source, &here, WF_ERROR_INVALID, _ ("the first element must be “graphml”"));
  else if (self->open->len >= MAX_DEPTH)
    wf_graph_source_fail (self->source, &here, WF_ERROR_TOO_LARGE,
                          _ ("elements are nested more than %d deep"), MAX_DEPTH);
  else if (parent == ROLE_ROOT && g_str_equal (tag->name, "key"))
    open_key (self, tag, &element);
  else if (parent == ROLE_KEY && g_str_equal (tag->name, "default"))
    element.role = ROLE_DEFAULT;
  else if (parent == ROLE_ROOT || parent == ROLE_OWNER)
    open_within_owner (self, tag, &element);
  else if (parent == ROLE_DATA || parent == ROLE_DRAWING)
    open_drawing (self, tag, &element);
  if (element.role == ROLE_DATA || element.role == ROLE_DEFAULT)
    g_string_truncate (self->text, 0);
  g_array_append_val (self->open, element);
}

static void
stop_unless_sound (Reader *self, GError **error)
{
  if (!wf_graph_source_is_sound (self->source))
    g_propagate_error (error, g_error_copy (self->source->error));
}

static void
start_cb (GMarkupParseContext *context, const char *name, const char **keys, const char **values,
          gpointer data, GError **error)
{
  const char *colon = strchr (name, ':');

  open_element (data, &(Tag){ colon != NULL ? colon + 1 : name, keys, values, get_line (context) });
  stop_unless_sound (data, error);
}

static void
set_default (Reader *self, const Element *element)
{
  for (WfGraphPart part = WF_GRAPH_NODES; part <= WF_GRAPH_ARCS; part++) {
    if (element->for_all_parts || part == element->part)
      wf_graph_source_set (self->source, &self->source->parts[part].defaults, element->key, self->text->str);
  }
}

static void
end_cb (GMarkupParseContext *context, const char *name, gpointer data, GError **error)
{
  Reader *self = data;
  const Element element = WF_ARRAY_LAST (Element, self->open);

  g_array_set_size (self->open, self->open->len - 1);
  if (element.role != ROLE_DATA && element.role != ROLE_DEFAULT)
    return;
  if (self->text->str[strspn (self->text->str, " \t\r\n")] == '\0')
    g_string_truncate (self->text, 0);
  if (element.role == ROLE_DEFAULT)
    set_default (self, &element);
  else if (element.part == WF_GRAPH_VENUE)
    wf_graph_json_set_graph_text (self->source, element.key, self->text->str, get_line (context));
  else
    set (self, &element, element.key, self->text->str);
  g_string_truncate (self->text, 0);
  stop_unless_sound (self, error);
}

static void
text_cb (GMarkupParseContext *context, const char *text, gsize length, gpointer data, GError **error)
{
  Reader *self = data;
  const Role role = self->open->len > 0 ? WF_ARRAY_LAST (Element, self->open).role : ROLE_OTHER;

  if (role == ROLE_DATA || role == ROLE_DEFAULT)
    g_string_append_len (self->text, text, (gssize) length);
}

static void
parse (Reader *self, GBytes *utf8)
{
  static const GMarkupParser parser = { start_cb, end_cb, text_cb };
  g_autoptr (GMarkupParseContext) context =
      g_markup_parse_context_new (&parser, G_MARKUP_TREAT_CDATA_AS_TEXT, self, NULL);
  g_autoptr (GError) error = NULL;
  const gsize size = g_bytes_get_size (utf8);

  if (!g_markup_parse_context_parse (context, size > 0 ? g_bytes_get_data (utf8, NULL) : "", (gssize) size,
                                     &error) ||
      !g_markup_parse_context_end_parse (context, &error)) {
    g_autofree char *valid = g_utf8_make_valid (error->message, -1);
    g_autofree char *cause = wf_text_abridge (valid, 5L * WF_IMPORT_MAX_QUOTED_CHARS);

    /* GMarkup's message has the line. */
    if (self->source->error == NULL)
      wf_fail (&self->source->error, WF_ERROR_INVALID, "%s", cause);
  }
}

gboolean
wf_graph_xml_read (WfImport *import, GError **error)
{
  g_autoptr (WfGraphSource) source = wf_graph_source_new (import);
  g_autoptr (GHashTable) key_names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GArray) open = WF_ARRAY_NEW (Element);
  g_autoptr (GString) text = g_string_new (NULL);

  parse (&(Reader){ source, key_names, open, text }, import->bytes);
  return wf_graph_source_build_venue (source, error);
}

gboolean
wf_graph_xml_recognise (const char *path, GBytes *bytes)
{
  const gsize size = MIN (g_bytes_get_size (bytes), SAMPLE_BYTES);
  g_autofree char *start = g_strndup (size > 0 ? g_bytes_get_data (bytes, NULL) : "", size);

  return start[strspn (start, " \t\r\n")] == '<' && strstr (start, "<graphml") != NULL;
}
