#include "formats/graph/wf-graph-source.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "base/wf-array.h"
#include "base/wf-text.h"
#include "venue/wf-venue-file.h"

/* Several values, escaped, still fit in one item of a venue file. */
#define MAX_VALUE_BYTES (WF_VENUE_MAX_ITEM_BYTES / 32)

/* A default is repeated in every row. */
#define MAX_DEFAULT_BYTES 256
#define MAX_NAMED_KEYS 12

typedef struct {
  const char *key;
  const char *value;
  guint previous;
  gboolean is_synonym;
} Attribute;

static const struct {
  WfNetworkPart part;
  const char *key;
  const char *meaning; /* NULL if it is read under its own name. */
} foreign_keys[] = {
  { WF_NETWORK_VENUE, "crs" },
  { WF_NETWORK_NODES, "osmid", "id" },
  { WF_NETWORK_NODES, "label", "name" },
  { WF_NETWORK_NODES, "category" },
  { WF_NETWORK_NODES, "pos" },
  { WF_NETWORK_NODES, "lat" },
  { WF_NETWORK_NODES, "latitude", "lat" },
  { WF_NETWORK_NODES, "lon" },
  { WF_NETWORK_NODES, "lng", "lon" },
  { WF_NETWORK_NODES, "longitude", "lon" },
  { WF_NETWORK_ARCS, "from", "source" },
  { WF_NETWORK_ARCS, "u", "source" },
  { WF_NETWORK_ARCS, "to", "target" },
  { WF_NETWORK_ARCS, "v", "target" },
  { WF_NETWORK_ARCS, "cost", "weight" },
  { WF_NETWORK_ARCS, "distance", "length" },
  { WF_NETWORK_ARCS, "travel_time", "seconds" },
  { WF_NETWORK_ARCS, "label", "name" },
  { WF_NETWORK_ARCS, "directed" },
  { WF_NETWORK_ARCS, "highway" },
  { WF_NETWORK_PLACES, "lat" },
  { WF_NETWORK_PLACES, "lon" },
};

WfGraphSource *
wf_graph_source_new (WfImport *import)
{
  WfGraphSource *self = g_new0 (WfGraphSource, 1);

  self->import = import;
  self->attributes = g_array_set_size (WF_ARRAY_NEW (Attribute), 1);
  self->texts = g_string_chunk_new (1 << 16);
  self->unused_keys = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  for (WfNetworkPart part = 0; part < WF_N_NETWORK_PARTS; part++) {
    self->parts[part] =
        (WfRowList){ WF_ARRAY_NEW (WfRow), { part, 1 }, g_hash_table_new (g_str_hash, g_str_equal) };
    for (const WfColumn *column = wf_network_get_columns (part); column->key != NULL; column++)
      g_hash_table_add (self->parts[part].keys, (gpointer) column->key);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (foreign_keys); i++)
    g_hash_table_insert (
        self->parts[foreign_keys[i].part].keys, (gpointer) foreign_keys[i].key,
        (gpointer) (foreign_keys[i].meaning != NULL ? foreign_keys[i].meaning : foreign_keys[i].key));
  wf_graph_source_add_row (self, WF_NETWORK_VENUE, 1);
  return self;
}

void
wf_graph_source_free (WfGraphSource *self)
{
  for (WfNetworkPart part = 0; part < WF_N_NETWORK_PARTS; part++) {
    g_array_unref (self->parts[part].rows);
    g_hash_table_unref (self->parts[part].keys);
    g_free (self->parts[part].file);
  }
  g_array_unref (self->attributes);
  g_string_chunk_free (self->texts);
  g_ptr_array_unref (self->unused_keys);
  g_clear_error (&self->error);
  g_free (self);
}

WfRow *
wf_graph_source_add_row (WfGraphSource *self, WfNetworkPart part, guint line)
{
  GArray *rows = self->parts[part].rows;
  const WfRow row = { part, line };

  if (rows->len >= WF_VENUE_MAX_ITEMS)
    wf_graph_source_fail (self, &row, WF_ERROR_TOO_LARGE, _ ("the list is longer than the limit of %d"),
                          WF_VENUE_MAX_ITEMS);
  self->parts[part].is_given = TRUE;
  g_array_append_val (rows, row);
  return &WF_ARRAY_LAST (WfRow, rows);
}

WfRow *
wf_graph_source_get_row (const WfGraphSource *self, WfNetworkPart part, guint index)
{
  return &g_array_index (self->parts[part].rows, WfRow, index);
}

static Attribute *
find_attribute (const WfGraphSource *self, const WfRow *row, const char *key)
{
  for (guint i = row->last_attribute; i != 0;) {
    Attribute *attribute = &g_array_index (self->attributes, Attribute, i);

    if (attribute->key[0] == key[0] && g_str_equal (attribute->key, key))
      return attribute;
    i = attribute->previous;
  }
  return NULL;
}

static void
remember_unused (WfGraphSource *self, const char *key)
{
  if (self->unused_keys->len >= MAX_NAMED_KEYS || *key == '\0')
    return;

  g_autofree char *abridged = wf_text_abridge (key, WF_IMPORT_MAX_QUOTED_CHARS);

  if (!g_ptr_array_find_with_equal_func (self->unused_keys, abridged, g_str_equal, NULL))
    g_ptr_array_add (self->unused_keys, g_steal_pointer (&abridged));
}

void
wf_graph_source_set (WfGraphSource *self, WfRow *row, const char *key, const char *value)
{
  if (value == NULL || *value == '\0')
    return;

  const char *meaning = g_hash_table_lookup (self->parts[row->part].keys, key);
  const gsize limit = row == &self->parts[row->part].defaults ? MAX_DEFAULT_BYTES : MAX_VALUE_BYTES;

  if (meaning == NULL) {
    remember_unused (self, key);
    return;
  }
  if (strlen (value) > limit) {
    wf_graph_source_fail (self, row, WF_ERROR_TOO_LARGE, _ ("“%s” is longer than the limit of %u bytes"), key,
                          (guint) limit);
    return;
  }

  Attribute *earlier = find_attribute (self, row, meaning);
  const Attribute attribute = { meaning, g_string_chunk_insert (self->texts, value), row->last_attribute,
                                !g_str_equal (key, meaning) };

  if (earlier == NULL) {
    row->last_attribute = self->attributes->len;
    g_array_append_val (self->attributes, attribute);
  } else if (earlier->is_synonym && !attribute.is_synonym) {
    earlier->value = attribute.value;
    earlier->is_synonym = FALSE;
  }
}

const char *
wf_graph_source_get (const WfGraphSource *self, const WfRow *row, const char *key)
{
  const Attribute *attribute = find_attribute (self, row, key);

  if (attribute == NULL)
    attribute = find_attribute (self, &self->parts[row->part].defaults, key);
  return attribute != NULL ? attribute->value : NULL;
}

void
wf_graph_source_fail (WfGraphSource *self, const WfRow *row, WfError code, const char *format, ...)
{
  va_list args;

  if (self->error != NULL)
    return;

  g_autofree char *where = wf_import_describe_line (self->parts[row->part].file, row->line);

  va_start (args, format);
  self->error = g_error_new_valist (WF_ERROR, (int) code, format, args);
  va_end (args);
  g_prefix_error (&self->error, "%s: ", where);
}

void
wf_graph_source_skip (WfGraphSource *self, const WfRow *row, const char *why, const char *value)
{
  wf_import_skip_at (self->import, why, self->parts[row->part].file, row->line, value);
}

gboolean
wf_graph_source_is_sound (WfGraphSource *self)
{
  return self->error == NULL && !wf_progress_cancelled (self->import->progress, &self->error);
}

void
wf_graph_source_note_unused (const WfGraphSource *self)
{
  if (self->unused_keys->len == 0)
    return;

  g_autofree char *keys = g_strjoinv ("”, “", (GStrv) self->unused_keys->pdata);

  wf_import_note (self->import,
                  self->unused_keys->len < MAX_NAMED_KEYS ? _ ("These attributes were not used: “%s”.")
                                                          : _ ("The attributes not used include “%s”."),
                  keys);
}
