#include <glib/gi18n-lib.h>
#include <string.h>

#include "base/wf-array.h"
#include "base/wf-file.h"
#include "base/wf-number.h"
#include "base/wf-path.h"
#include "base/wf-text.h"
#include "venue/file/wf-item-reader.h"
#include "venue/file/wf-venue-file.h"
#include "venue/file/wf-venue-gauge.h"
#include "venue/model/wf-floor.h"
#include "venue/model/wf-visitor-starts.h"

#define ITEMS_BETWEEN_REPORTS 16384
#define MAX_QUOTED_CHARS 60

/* Keys may come in any order, but links need their nodes first. So the file is skimmed once, for its syntax
 * and where its lists are, and then each list is read in turn. */
typedef struct {
  WfItemReader items;
  WfProgress *progress;
  const char *lists[WF_N_ITEM_TYPES];
  gboolean has_format;
  const char *version, *starts; /* Where their values are. */
  guint n_items, n_items_read;

  /* The item at hand, for messages. */
  WfItemType type;
  const char *item_start;
  guint item_number;
} Reader;

static const char *const outer_keys[] = {
  "format", "version", "floors", "nodes", "links", "places", "areas", NULL,
};

static void
fail_not_a_venue (WfJsonScanner *json)
{
  wf_json_scanner_fail (json, WF_ERROR_UNSUPPORTED,
                        _ ("this is not a Wayfinder venue: its “format” must be “%s”"), WF_VENUE_FORMAT);
}

static int
read_version (WfJsonScanner *json)
{
  wf_json_scanner_expect (json, WF_JSON_NUMBER, "version");

  const double version = wf_json_scanner_read_number (json);
  g_autofree char *text = wf_number_to_text (version);

  if (version > WF_VENUE_VERSION)
    wf_json_scanner_fail (
        json, WF_ERROR_UNSUPPORTED,
        _ ("the file is version %s, from a later Wayfinder; this one reads up to version %d"), text,
        WF_VENUE_VERSION);
  else if (version < 1 || version != floor (version))
    wf_json_scanner_fail (json, WF_ERROR_INVALID, _ ("there is no version %s; the first is 1"), text);
  return json->error == NULL ? (int) version : 0;
}

/* Steps to the next item of a list, and remembers it for messages. */
static gboolean
next_item (Reader *self, guint number)
{
  WfJsonScanner *json = &self->items.json;

  if (json->error != NULL)
    return FALSE;
  self->item_start = NULL;
  if (!wf_json_scanner_next_element (json))
    return FALSE;
  self->item_start = json->at;
  self->item_number = number;
  if (number % ITEMS_BETWEEN_REPORTS == 0) {
    wf_progress_set (self->progress, (double) self->n_items_read / MAX (self->n_items, 1));
    return !wf_progress_cancelled (self->progress, &json->error);
  }
  return TRUE;
}

static void
skim_list (Reader *self, WfItemType type)
{
  WfJsonScanner *json = &self->items.json;
  const char *key = wf_schema_get (type)->list_key;

  if (self->lists[type] != NULL)
    wf_json_scanner_fail (json, WF_ERROR_INVALID, _ ("“%s” is given twice"), key);
  self->lists[type] = json->at;
  self->type = type;
  if (wf_json_scanner_peek (json) != WF_JSON_ARRAY) {
    wf_json_scanner_copy (json, NULL);
    return;
  }
  wf_json_scanner_enter (json);
  for (guint number = 1; next_item (self, number); number++, self->n_items++)
    wf_json_scanner_copy (json, NULL);
}

static void
skim_member (Reader *self, const char *key)
{
  WfJsonScanner *json = &self->items.json;

  for (WfItemType type = WF_ITEM_FLOOR; type < WF_N_ITEM_TYPES; type++) {
    if (g_str_equal (key, wf_schema_get (type)->list_key)) {
      skim_list (self, type);
      return;
    }
  }
  if ((g_str_equal (key, "format") && self->has_format) ||
      (g_str_equal (key, "version") && self->version != NULL)) {
    wf_json_scanner_fail (json, WF_ERROR_INVALID, _ ("“%s” is given twice"), key);
  } else if (g_str_equal (key, "format")) {
    self->has_format = TRUE;
    if (wf_json_scanner_peek (json) != WF_JSON_TEXT ||
        !g_str_equal (wf_json_scanner_read_text (json), WF_VENUE_FORMAT))
      fail_not_a_venue (json);
  } else if (g_str_equal (key, "version")) {
    self->version = json->at;
    wf_json_scanner_copy (json, NULL);
  } else {
    if (g_str_equal (key, "visitor_starts"))
      self->starts = json->at;
    wf_json_scanner_copy (json, NULL);
  }
}

static void
skim (Reader *self)
{
  WfJsonScanner *json = &self->items.json;
  const char *key = NULL;

  if (wf_json_scanner_peek (json) != WF_JSON_OBJECT)
    fail_not_a_venue (json);
  self->lists[WF_ITEM_HEADER] = json->at;
  wf_json_scanner_enter (json);
  while ((key = wf_json_scanner_next_key (json)) != NULL)
    skim_member (self, key);
  wf_json_scanner_finish (json);

  json->token = self->lists[WF_ITEM_HEADER];
  if (!self->has_format)
    fail_not_a_venue (json);
  if (self->version == NULL) {
    wf_json_scanner_fail (json, WF_ERROR_INVALID, _ ("“%s” is missing"), "version");
    return;
  }

  /* Other kinds of JSON have a version too, so it means something only now. */
  wf_json_scanner_seek (json, self->version);
  self->items.version = read_version (json);
}

static void
read_header (Reader *self)
{
  WfHeader header = wf_default_header;

  wf_json_scanner_seek (&self->items.json, self->lists[WF_ITEM_HEADER]);
  wf_item_reader_read (&self->items, wf_schema_get (WF_ITEM_HEADER), &header, outer_keys);
  if (header.visitor_starts != NULL && header.visitor_starts[0] == NULL)
    header.visitor_starts = wf_lost_starts;
  if (self->items.json.error == NULL)
    wf_venue_put (self->items.venue, WF_ITEM_HEADER, &header);
}

static gboolean
is_new_id (const Reader *self, const WfItem *item, GHashTable *text_ids)
{
  const WfField *field = wf_schema_find (wf_schema_get (self->type), "id");

  if (field->type == WF_FIELD_TEXT_ID)
    return g_hash_table_add (text_ids, WF_MEMBER (gpointer, item, field->offset));
  return wf_venue_get (self->items.venue, self->type, item->id) == NULL;
}

static void
add_floor (Reader *self, const WfFloor *floor)
{
  const WfId id = wf_venue_put (self->items.venue, WF_ITEM_FLOOR, floor);

  g_hash_table_insert (self->items.floors, (gpointer) floor->text_id, GINT_TO_POINTER (id));
}

static void
read_list (Reader *self, WfItemType type)
{
  WfJsonScanner *json = &self->items.json;
  WfVenue *venue = self->items.venue;
  const WfSchema *schema = wf_schema_get (type);
  const WfField *floor_field = wf_schema_find (schema, "floor");
  const WfId first_floor = floor_field != NULL ? wf_venue_get_first_floor (venue)->id : WF_NO_ID;
  g_autoptr (GHashTable) text_ids = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) unnumbered_links = WF_ARRAY_NEW (WfLink);

  self->type = type;
  wf_json_scanner_seek (json, self->lists[type]);
  if (wf_json_scanner_peek (json) == WF_JSON_NULL ||
      !wf_json_scanner_expect (json, WF_JSON_ARRAY, schema->list_key))
    return;
  wf_json_scanner_enter (json);

  for (guint number = 1; next_item (self, number); number++, self->n_items_read++) {
    WfItem item;

    memcpy (&item, schema->defaults, schema->size);
    if (floor_field != NULL)
      WF_MEMBER (WfId, &item, floor_field->offset) = first_floor;
    if (wf_json_scanner_peek (json) != WF_JSON_OBJECT)
      wf_json_scanner_fail (json, WF_ERROR_INVALID, _ ("each of “%s” must be an object"), schema->list_key);
    wf_item_reader_read (&self->items, schema, &item, NULL);
    if (json->error == NULL && !is_new_id (self, &item, text_ids))
      wf_json_scanner_fail (json, WF_ERROR_INVALID, _ ("duplicate id: an earlier one has it too"));
    if (json->error != NULL)
      return;

    if (type == WF_ITEM_FLOOR)
      add_floor (self, &item.floor);
    else if (type == WF_ITEM_LINK && item.id == WF_NO_ID)
      g_array_append_val (unnumbered_links, item.link);
    else
      wf_venue_put (venue, type, &item);
  }

  /* Only now is it known which ids are free. */
  WF_ARRAY_FOREACH (WfLink, link, unnumbered_links)
    wf_venue_put (venue, WF_ITEM_LINK, link);
}

/* They name places, so they are checked last. */
static void
check_starts (Reader *self)
{
  WfJsonScanner *json = &self->items.json;
  g_autoptr (GHashTable) places = wf_venue_list_place_ids (self->items.venue);

  self->item_start = NULL;
  wf_json_scanner_seek (json, self->starts);
  wf_json_scanner_peek (json);
  wf_json_scanner_enter (json);
  while (wf_json_scanner_next_element (json) && wf_json_scanner_peek (json) == WF_JSON_TEXT) {
    const char *id = wf_json_scanner_read_text (json);

    if (!g_hash_table_contains (places, id))
      wf_json_scanner_fail (json, WF_ERROR_INVALID, _ ("“%s” names place “%s”, which does not exist"),
                            "visitor_starts", id);
  }
}

static void
read_venue (Reader *self)
{
  skim (self);
  if (self->items.json.error == NULL)
    read_header (self);
  for (WfItemType type = WF_ITEM_FLOOR; type < WF_N_ITEM_TYPES && self->items.json.error == NULL; type++) {
    if (self->lists[type] != NULL)
      read_list (self, type);
    if (wf_venue_count (self->items.venue, WF_ITEM_FLOOR) == 0) {
      WfFloor floor = wf_default_floor;

      floor.text_id = "0";
      add_floor (self, &floor);
    }
  }
  if (self->items.json.error == NULL && wf_venue_get_header (self->items.venue)->visitor_starts != NULL)
    check_starts (self);
}

static char *
quote (const char *text)
{
  g_autofree char *abridged = wf_text_abridge (text, MAX_QUOTED_CHARS);

  return g_strdup_printf ("“%s”", abridged);
}

/* "node 7" if its id can be made out, else "nodes[3]". */
static char *
describe_item (const Reader *self)
{
  const WfSchema *schema = wf_schema_get (self->type);
  g_auto (WfJsonScanner) json = { 0 };
  const char *key = NULL;

  wf_json_scanner_init (&json, self->item_start, (gsize) (self->items.json.end - self->item_start));
  if (wf_json_scanner_peek (&json) == WF_JSON_OBJECT) {
    wf_json_scanner_enter (&json);
    while ((key = wf_json_scanner_next_key (&json)) != NULL && !g_str_equal (key, "id"))
      wf_json_scanner_copy (&json, NULL);
  }

  const WfJsonType id_type = key != NULL ? wf_json_scanner_peek (&json) : WF_JSON_NONE;

  if (id_type == WF_JSON_TEXT || id_type == WF_JSON_NUMBER) {
    g_autofree char *id = id_type == WF_JSON_TEXT ? quote (wf_json_scanner_read_text (&json))
                                                  : wf_number_to_text (wf_json_scanner_read_number (&json));

    if (json.error == NULL)
      return g_strdup_printf ("%s %s", _ (schema->noun), id);
  }
  return g_strdup_printf ("%s[%u]", schema->list_key, self->item_number - 1);
}

static void
report_failure (Reader *self, GError **error)
{
  WfJsonScanner *json = &self->items.json;

  if (json->error->domain == WF_ERROR) {
    if (self->item_start != NULL) {
      g_autofree char *item = describe_item (self);

      g_prefix_error (&json->error, "%s: ", item);
    }
    g_prefix_error (&json->error, _ ("line %u: "), wf_json_scanner_get_error_line (json));
  }
  g_propagate_error (error, g_steal_pointer (&json->error));
}

static char *
describe_unknown_keys (const WfItemReader *items)
{
  g_autoptr (GString) names = g_string_new (NULL);

  if (items->unknown_keys->len == 0)
    return NULL;
  for (guint i = 0; i < items->unknown_keys->len; i++) {
    g_autofree char *name = quote (items->unknown_keys->pdata[i]);

    g_string_append_printf (names, "%s%s", i > 0 ? ", " : "", name);
  }
  if (items->more_unknown_keys)
    g_string_append (names, ", …");
  return g_strdup_printf (_ ("Unknown keys are kept but not used: %s"), names->str);
}

static WfVenue *
read_gauged (GBytes *bytes, const char *folder, char **warning, WfProgress *progress, GError **error)
{
  g_autoptr (GBytes) text = wf_text_decode (bytes, error);

  if (text == NULL)
    return NULL;

  g_autoptr (WfVenue) venue = wf_venue_new ();
  g_autoptr (GHashTable) floors = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) unknown_keys = g_ptr_array_new_with_free_func (g_free);
  Reader reader = {
    .items = { .venue = venue, .folder = folder, .floors = floors, .unknown_keys = unknown_keys },
    .progress = progress,
  };
  const gsize size = g_bytes_get_size (text);

  wf_json_scanner_init (&reader.items.json, size > 0 ? g_bytes_get_data (text, NULL) : "", size);
  read_venue (&reader);
  if (reader.items.json.error != NULL) {
    report_failure (&reader, error);
    g_clear_pointer (&venue, wf_venue_unref);
  } else if (warning != NULL) {
    *warning = describe_unknown_keys (&reader.items);
  }
  wf_json_scanner_clear (&reader.items.json);
  return g_steal_pointer (&venue);
}

WfVenue *
wf_venue_read (GBytes *bytes, const char *folder, char **warning, WfProgress *progress, GError **error)
{
  if (!wf_venue_gauge_feed (&(WfVenueGauge){ 0 }, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                            error))
    return NULL;
  return read_gauged (bytes, folder, warning, progress, error);
}

typedef struct {
  WfVenueGauge gauge;
  WfProgress *progress;
} Vetting;

static gboolean
vet_cb (gpointer data, const char *bytes, gsize size, GError **error)
{
  Vetting *vetting = data;

  return !wf_progress_cancelled (vetting->progress, error) &&
         wf_venue_gauge_feed (&vetting->gauge, bytes, size, error);
}

WfVenue *
wf_venue_load (const char *path, char **warning, WfProgress *progress, GError **error)
{
  g_autoptr (GBytes) bytes =
      wf_file_read_vetted (path, WF_VENUE_MAX_BYTES, vet_cb, &(Vetting){ .progress = progress }, error);

  if (bytes == NULL)
    return NULL;

  g_autofree char *folder = wf_path_get_real_folder (path);
  WfVenue *venue = read_gauged (bytes, folder, warning, progress, error);

  if (venue == NULL)
    wf_error_name_file (error, path);
  return venue;
}
