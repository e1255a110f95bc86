#include "formats/osm/wf-osm-map.h"

#include <glib/gi18n-lib.h>
#include <stdlib.h>
#include <string.h>

#include "base/wf-array.h"
#include "base/wf-error.h"
#include "base/wf-number.h"
#include "base/wf-text.h"

#define CHUNK_SIZE ((gsize) 1 << 18)
#define MAX_DEPTH 64
#define SHARE_OF_PROGRESS 0.6

enum {
  DEPTH_ROOT = 1,
  DEPTH_ELEMENT,
  DEPTH_DETAIL
};

typedef struct {
  WfImport *import;
  WfOsmMap *map;
  guint depth;
  gboolean is_in_element;
  WfOsmElement element;
  GArray *tags;
  GArray *members;
} Parser;

typedef struct {
  const char **names;
  const char **values;
} Attributes;

static const char *const type_names[WF_OSM_N_TYPES] = { "node", "way", "relation" };

const char *
wf_osm_type_get_name (WfOsmType type)
{
  return type_names[type];
}

static gboolean
find_type (const char *name, WfOsmType *type)
{
  for (*type = 0; *type < WF_OSM_N_TYPES; (*type)++) {
    if (g_str_equal (name, type_names[*type]))
      return TRUE;
  }
  return FALSE;
}

static int
compare_tags (const void *a, const void *b)
{
  return strcmp (((const WfOsmTag *) a)->key, ((const WfOsmTag *) b)->key);
}

static int
compare_elements (const void *a, const void *b)
{
  const gint64 first = ((const WfOsmElement *) a)->id;
  const gint64 second = ((const WfOsmElement *) b)->id;

  return (first > second) - (first < second);
}

const char *
wf_osm_get (const WfOsmElement *element, const char *key)
{
  const WfOsmTag wanted = { key, NULL };
  const WfOsmTag *tag = element->n_tags > 0
                            ? bsearch (&wanted, element->tags, element->n_tags, sizeof wanted, compare_tags)
                            : NULL;

  return tag != NULL ? tag->value : NULL;
}

gboolean
wf_osm_is (const WfOsmElement *element, const char *key, const char *values)
{
  const char *value = wf_osm_get (element, key);

  while (value != NULL && *values != '\0') {
    const gsize length = strcspn (values, " ");

    if (strncmp (value, values, length) == 0 && value[length] == '\0')
      return TRUE;
    values += length + (values[length] == ' ');
  }
  return FALSE;
}

gboolean
wf_osm_has (const WfOsmElement *element, const char *key)
{
  const char *value = wf_osm_get (element, key);

  return value != NULL && !g_str_equal (value, "no");
}

gboolean
wf_osm_is_closed_way (const WfOsmElement *element)
{
  return element->type == WF_OSM_WAY && element->n_members > 3 &&
         element->members[0].id == element->members[element->n_members - 1].id;
}

gboolean
wf_osm_is_multipolygon (const WfOsmElement *element)
{
  return element->type == WF_OSM_RELATION && wf_osm_is (element, "type", "multipolygon");
}

void
wf_osm_skip (WfImport *import, const char *why, const WfOsmElement *element)
{
  g_autofree char *example = g_strdup_printf ("%s %" G_GINT64_FORMAT, type_names[element->type], element->id);

  wf_import_skip (import, why, example);
}

/* Empty if there is none. */
static const char *
get_attribute (Attributes attributes, const char *name)
{
  for (guint i = 0; attributes.names[i] != NULL; i++) {
    if (g_str_equal (attributes.names[i], name))
      return attributes.values[i];
  }
  return "";
}

static gboolean
read_id (Attributes attributes, const char *name, gint64 *id, GError **error)
{
  return g_ascii_string_to_signed (get_attribute (attributes, name), 10, G_MININT64, G_MAXINT64, id, NULL) ||
         wf_fail (error, WF_ERROR_INVALID, _ ("“%s” must be a whole number"), name);
}

static gboolean
read_degrees (Attributes attributes, const char *name, int limit, double *degrees, GError **error)
{
  return (wf_number_parse (get_attribute (attributes, name), degrees) && fabs (*degrees) <= limit) ||
         wf_fail (error, WF_ERROR_INVALID, _ ("“%s” must be a number from −%d to %d"), name, limit, limit);
}

static void
start_element (Parser *self, WfOsmType type, Attributes attributes, GError **error)
{
  WfOsmElement *element = &self->element;

  *element = (WfOsmElement){ .type = type };
  if (!read_id (attributes, "id", &element->id, error))
    return;
  if (g_str_equal (get_attribute (attributes, "action"), "delete") ||
      g_str_equal (get_attribute (attributes, "visible"), "false"))
    wf_osm_skip (self->import, _ ("deleted elements"), element);
  else
    self->is_in_element =
        type != WF_OSM_NODE || (read_degrees (attributes, "lat", 90, &element->position.lat, error) &&
                                read_degrees (attributes, "lon", 180, &element->position.lon, error));
}

static void
add_tag (Parser *self, Attributes attributes)
{
  const char *key = get_attribute (attributes, "k");
  const char *value = get_attribute (attributes, "v");

  if (g_utf8_strlen (value, -1) > WF_OSM_MAX_TEXT_CHARS) {
    wf_osm_skip (self->import, _ ("tags that are longer than OpenStreetMap allows"), &self->element);
  } else if (*value != '\0') {
    const WfOsmTag tag = { g_string_chunk_insert (self->map->texts, key),
                           g_string_chunk_insert (self->map->texts, value) };

    g_array_append_val (self->tags, tag);
  }
}

static void
add_detail (Parser *self, const char *name, Attributes attributes, GError **error)
{
  WfOsmMember member = { WF_OSM_NODE, .role = "" };

  if (g_str_equal (name, "tag")) {
    add_tag (self, attributes);
    return;
  }
  if (self->element.type == WF_OSM_RELATION && g_str_equal (name, "member") &&
      find_type (get_attribute (attributes, "type"), &member.type))
    member.role = g_string_chunk_insert (self->map->texts, get_attribute (attributes, "role"));
  else if (self->element.type != WF_OSM_WAY || !g_str_equal (name, "nd"))
    return;
  if (read_id (attributes, "ref", &member.id, error))
    g_array_append_val (self->members, member);
}

static void
start_cb (GMarkupParseContext *context, const char *name, const char **names, const char **values,
          gpointer data, GError **error)
{
  Parser *self = data;
  const Attributes attributes = { names, values };
  WfOsmType type = WF_OSM_NODE;

  if (++self->depth > MAX_DEPTH)
    wf_fail (error, WF_ERROR_TOO_LARGE, _ ("elements are nested more than %d deep"), MAX_DEPTH);
  else if (self->depth == DEPTH_ROOT && !g_str_equal (name, "osm"))
    wf_fail (error, WF_ERROR_INVALID, _ ("this is not OpenStreetMap XML, which starts with <osm>"));
  else if (self->depth == DEPTH_ELEMENT && find_type (name, &type))
    start_element (self, type, attributes, error);
  else if (self->depth == DEPTH_DETAIL && self->is_in_element)
    add_detail (self, name, attributes, error);
}

static gpointer
take_contents (GArray *array, guint *n)
{
  gpointer contents = g_memdup2 (array->data, (gsize) array->len * g_array_get_element_size (array));

  *n = array->len;
  g_array_set_size (array, 0);
  return contents;
}

static void
end_cb (GMarkupParseContext *context, const char *name, gpointer data, GError **error)
{
  Parser *self = data;

  if (self->depth-- != DEPTH_ELEMENT || !self->is_in_element)
    return;
  g_array_sort (self->tags, compare_tags);
  self->element.tags = take_contents (self->tags, &self->element.n_tags);
  self->element.members = take_contents (self->members, &self->element.n_members);
  g_array_append_val (self->map->elements[self->element.type], self->element);
  self->is_in_element = FALSE;
}

static gboolean
fail_at_line (GMarkupParseContext *context, const GError *cause, GError **error)
{
  /* GMarkup's own messages start with the position, and may quote any amount of the file. */
  const char *colon = cause->domain == G_MARKUP_ERROR ? strstr (cause->message, ": ") : NULL;
  g_autofree char *valid = g_utf8_make_valid (colon != NULL ? colon + 2 : cause->message, -1);
  g_autofree char *message = wf_text_abridge (valid, WF_OSM_MAX_TEXT_CHARS);
  int line = 0;

  g_markup_parse_context_get_position (context, &line, NULL);
  return wf_fail (error, cause->domain == WF_ERROR ? (WfError) cause->code : WF_ERROR_INVALID,
                  _ ("line %d: %s"), line, message);
}

/* GMarkup knows only XML's five entities, so a file can neither load nor expand any. */
static gboolean
parse (WfOsmMap *map, WfImport *import, GBytes *text, GError **error)
{
  static const GMarkupParser callbacks = { .start_element = start_cb, .end_element = end_cb };
  g_autoptr (GArray) tags = WF_ARRAY_NEW (WfOsmTag);
  g_autoptr (GArray) members = WF_ARRAY_NEW (WfOsmMember);
  Parser parser = { import, map, .tags = tags, .members = members };
  g_autoptr (GMarkupParseContext) context = g_markup_parse_context_new (&callbacks, 0, &parser, NULL);
  g_autoptr (GError) cause = NULL;
  gsize size = 0;
  const char *data = g_bytes_get_data (text, &size);

  for (gsize at = 0; at < size; at += CHUNK_SIZE) {
    wf_progress_set (import->progress, SHARE_OF_PROGRESS * (double) at / (double) size);
    if (wf_progress_cancelled (import->progress, error))
      return FALSE;
    if (!g_markup_parse_context_parse (context, data + at, (gssize) MIN (CHUNK_SIZE, size - at), &cause))
      return fail_at_line (context, cause, error);
  }
  return g_markup_parse_context_end_parse (context, &cause) || fail_at_line (context, cause, error);
}

static void
clear_element (gpointer data)
{
  WfOsmElement *element = data;

  g_free (element->tags);
  g_free (element->members);
}

/* Overpass repeats elements, the second time often without their tags, so the fuller one is kept. */
static void
sort_and_drop_repeats (GArray *elements, WfImport *import)
{
  WfOsmElement *kept = WF_ARRAY_DATA (WfOsmElement, elements);
  guint n = 0;

  g_array_sort (elements, compare_elements);
  WF_ARRAY_FOREACH (WfOsmElement, slot, elements) {
    WfOsmElement element = *slot;

    *slot = (WfOsmElement){ 0 };
    if (n > 0 && kept[n - 1].id == element.id) {
      wf_osm_skip (import, _ ("repeated elements"), &element);
      if (element.n_tags <= kept[n - 1].n_tags) {
        clear_element (&element);
        continue;
      }
      clear_element (&kept[--n]);
    }
    element.index = n;
    kept[n++] = element;
  }
  g_array_set_size (elements, n);
}

static void
find_members (const WfOsmMap *self, WfOsmElement *element)
{
  for (guint i = 0; i < element->n_members; i++) {
    WfOsmMember *member = &element->members[i];
    const GArray *elements = self->elements[member->type];
    const WfOsmElement wanted = { member->id };

    if (elements->len > 0)
      member->element = bsearch (&wanted, elements->data, elements->len, sizeof wanted, compare_elements);
  }
}

WfOsmMap *
wf_osm_map_read (WfImport *import, GError **error)
{
  g_autoptr (WfOsmMap) self = g_new0 (WfOsmMap, 1);

  self->texts = g_string_chunk_new (CHUNK_SIZE);
  for (WfOsmType type = 0; type < WF_OSM_N_TYPES; type++) {
    self->elements[type] = WF_ARRAY_NEW (WfOsmElement);
    g_array_set_clear_func (self->elements[type], clear_element);
  }
  if (!parse (self, import, import->bytes, error))
    return NULL;
  for (WfOsmType type = 0; type < WF_OSM_N_TYPES; type++)
    sort_and_drop_repeats (self->elements[type], import);
  for (WfOsmType type = WF_OSM_WAY; type < WF_OSM_N_TYPES; type++) {
    WF_ARRAY_FOREACH (WfOsmElement, element, self->elements[type])
      find_members (self, element);
  }
  return g_steal_pointer (&self);
}

void
wf_osm_map_free (WfOsmMap *self)
{
  for (WfOsmType type = 0; type < WF_OSM_N_TYPES; type++)
    g_array_unref (self->elements[type]);
  g_string_chunk_free (self->texts);
  g_free (self);
}
