#include "formats/geojson/wf-geojson-properties.h"

#include "base/wf-number.h"
#include "formats/geojson/wf-geojson.h"
#include "venue/wf-venue-file.h"

#define WORDS(...) ((const char *const[]){ __VA_ARGS__, NULL })

/* In a venue file: the venue, a list, and the item. */
#define ITEM_DEPTH 3

/* The best name comes first. */
static const WfTexts key_names[WF_GEOJSON_N_KEYS] = {
  [WF_GEOJSON_ID] = WORDS ("node_id", "link_id", "place_id", "area_id", "id", "@id", "_id", "osm_id", "fid"),
  [WF_GEOJSON_NAME] = WORDS ("name", "title", "label", "name:en", "name_en", "ref"),
  [WF_GEOJSON_CATEGORY] = WORDS ("category", "amenity", "shop", "tourism", "type", "kind", "class"),
  [WF_GEOJSON_DESCRIPTION] = WORDS ("description", "desc"),
  [WF_GEOJSON_ALIASES] = WORDS ("aliases", "alt_name"),
  [WF_GEOJSON_TAGS] = WORDS ("tags"),
  [WF_GEOJSON_LEVEL] =
      WORDS ("from_level", "level", "levels", "floor", "storey", "ordinal", "level_id", "floor_id"),
  [WF_GEOJSON_TO_LEVEL] = WORDS ("to_level", "to_floor"),
  [WF_GEOJSON_KIND] = WORDS ("kind", "highway", "type", "category", "class"),
  [WF_GEOJSON_STEPS] = WORDS ("steps", "stairs", "step_count"),
  [WF_GEOJSON_CONVEYING] = WORDS ("conveying"),
  [WF_GEOJSON_INCLINE] = WORDS ("incline", "climb"),
  [WF_GEOJSON_ONEWAY] = WORDS ("oneway:foot", "oneway", "one_way", "one-way"),
  [WF_GEOJSON_STEP_FREE] = WORDS ("step_free", "wheelchair", "wheelchair_accessible", "accessible"),
  [WF_GEOJSON_WIDTH] = WORDS ("width"),
  [WF_GEOJSON_ITEM] = WORDS (WF_GEOJSON_MARKER),
  [WF_GEOJSON_LOCAL] = WORDS (WF_GEOJSON_LOCAL_KEY),
  [WF_GEOJSON_FLOOR_ID] = WORDS ("floor_id"),
  [WF_GEOJSON_X] = WORDS ("x"),
  [WF_GEOJSON_Y] = WORDS ("y"),
  [WF_GEOJSON_FROM] = WORDS ("from"),
  [WF_GEOJSON_TO] = WORDS ("to"),
  [WF_GEOJSON_LENGTH] = WORDS ("fixed_length"),
  [WF_GEOJSON_SECONDS] = WORDS ("fixed_seconds"),
  [WF_GEOJSON_FACTOR] = WORDS ("factor"),
  [WF_GEOJSON_ACCESS] = WORDS ("access_nodes"),
  [WF_GEOJSON_CLEARANCE] = WORDS ("clearance"),
  [WF_GEOJSON_PROPERTIES] = WORDS ("properties"),
};

static const WfTexts kind_names[WF_N_KINDS] = {
  [WF_KIND_RAMP] = WORDS ("ramp"),
  [WF_KIND_TRAVELATOR] = WORDS ("travelator", "moving_walkway", "movingwalkway", "moving walkway"),
  [WF_KIND_LIFT] = WORDS ("lift", "elevator"),
  [WF_KIND_STAIRS] = WORDS ("stairs", "steps", "stair", "staircase", "stairway"),
  [WF_KIND_ESCALATOR] = WORDS ("escalator"),
};

static const WfTexts yes_words = WORDS ("true", "yes", "y", "1", "designated");
static const WfTexts no_words = WORDS ("false", "no", "n", "0");

/* From 1, in any case; 0 if it is not there. */
static guint
rank_word (WfTexts words, const char *word)
{
  for (guint i = 0; word != NULL && words != NULL && words[i] != NULL; i++) {
    if (words[i][0] == g_ascii_tolower (word[0]) && g_ascii_strcasecmp (words[i], word) == 0)
      return i + 1;
  }
  return 0;
}

static gboolean
says (WfGeojsonProperties *self, WfGeojsonKey key, WfTexts words)
{
  return rank_word (words, wf_geojson_get_text (self, key)) > 0;
}

static gpointer
lend (WfGeojsonProperties *self, gpointer data)
{
  g_ptr_array_add (self->lent, data);
  return data;
}

/* Tables give every row every column, so an empty value must not hide a lesser name's. */
static void
find_values (WfGeojsonProperties *self)
{
  WfJsonScanner *json = &self->document->json;
  guint best[WF_GEOJSON_N_KEYS] = { 0 };
  const char *name = NULL;

  wf_json_scanner_enter (json);
  while ((name = wf_json_scanner_next_key (json)) != NULL) {
    guint ranks[WF_GEOJSON_N_KEYS];

    for (guint key = 0; key < WF_GEOJSON_N_KEYS; key++)
      ranks[key] = rank_word (key_names[key], name);

    const gboolean is_null = wf_json_scanner_peek (json) == WF_JSON_NULL;
    const char *value = json->at;

    wf_json_scanner_copy (json, NULL);
    if (json->error != NULL || is_null || (value[0] == '"' && value[1] == '"'))
      continue;
    for (guint key = 0; key < WF_GEOJSON_N_KEYS; key++) {
      if (ranks[key] > 0 && (best[key] == 0 || ranks[key] < best[key])) {
        best[key] = ranks[key];
        self->at[key] = value;
      }
    }
  }
  self->size = json->error == NULL ? (gsize) (json->at - self->feature->properties) : 0;
}

WfGeojsonProperties
wf_geojson_properties_read (WfGeojsonDocument *document, const WfGeojsonFeature *feature)
{
  WfGeojsonProperties self = { document, feature, .lent = g_ptr_array_new_with_free_func (g_free) };

  if (wf_geojson_document_seek (document, feature->properties) == WF_JSON_OBJECT)
    find_values (&self);
  if (self.at[WF_GEOJSON_ID] == NULL)
    self.at[WF_GEOJSON_ID] = feature->id;

  const char *noun = wf_geojson_get_text (&self, WF_GEOJSON_ITEM);

  for (WfItemType type = WF_ITEM_NODE; type < WF_N_ITEM_TYPES; type++) {
    if (g_strcmp0 (noun, wf_schema_get (type)->noun) == 0)
      self.type = type;
  }
  return self;
}

void
wf_geojson_properties_clear (WfGeojsonProperties *self)
{
  g_ptr_array_unref (self->lent);
}

/* A number keeps its digits, since it may be an id. */
static char *
read_scalar (WfJsonScanner *json)
{
  const WfJsonType type = wf_json_scanner_peek (json);
  const char *start = json->at;

  if (type == WF_JSON_TEXT)
    return g_strdup (wf_json_scanner_read_text (json));
  wf_json_scanner_copy (json, NULL);
  return json->error == NULL && (type == WF_JSON_NUMBER || type == WF_JSON_BOOLEAN)
             ? g_strndup (start, (gsize) (json->at - start))
             : NULL;
}

const char *
wf_geojson_get_text (WfGeojsonProperties *self, WfGeojsonKey key)
{
  WfGeojsonDocument *document = self->document;
  const char *at = self->at[key];
  const WfJsonType type = wf_geojson_document_seek (document, at);

  if (type == WF_JSON_NONE)
    return NULL;

  /* IMDF gives a name in each language. */
  if (type == WF_JSON_OBJECT) {
    wf_json_scanner_enter (&document->json);
    if (wf_json_scanner_next_key (&document->json) == NULL)
      return NULL;
  }

  const char *text = lend (self, read_scalar (&document->json));

  return text != NULL && *text != '\0' ? text : NULL;
}

WfTexts
wf_geojson_get_texts (WfGeojsonProperties *self, WfGeojsonKey key)
{
  WfJsonScanner *json = &self->document->json;
  const WfJsonType type = wf_geojson_document_seek (self->document, self->at[key]);
  g_autoptr (GPtrArray) texts = g_ptr_array_new ();

  if (type == WF_JSON_ARRAY) {
    wf_json_scanner_enter (json);
    while (texts->len < WF_VENUE_MAX_NAMES && wf_json_scanner_next_element (json)) {
      char *text = read_scalar (json);

      if (text != NULL)
        g_ptr_array_add (texts, lend (self, text));
    }
  } else if (type == WF_JSON_TEXT || type == WF_JSON_NUMBER) {
    g_autofree char *whole = read_scalar (json);
    GStrv pieces = lend (self, g_strsplit (whole != NULL ? whole : "", ";", WF_VENUE_MAX_NAMES));

    for (; *pieces != NULL; pieces++) {
      if (*g_strstrip (lend (self, *pieces)) != '\0')
        g_ptr_array_add (texts, *pieces);
    }
  }
  if (texts->len == 0)
    return NULL;
  g_ptr_array_add (texts, NULL);
  return lend (self, g_ptr_array_steal (texts, NULL));
}

double
wf_geojson_get_number (WfGeojsonProperties *self, WfGeojsonKey key, WfFieldType type, double fallback)
{
  const char *text = wf_geojson_get_text (self, key);
  double value = 0;

  return text != NULL && wf_number_parse (text, &value) && wf_field_check_number (type, value) == NULL
             ? value
             : fallback;
}

static WfId
parse_id (const char *text)
{
  gint64 id = WF_NO_ID;

  return text != NULL && g_ascii_string_to_signed (text, 10, 0, G_MAXINT32, &id, NULL) ? (WfId) id : WF_NO_ID;
}

WfId
wf_geojson_get_id (WfGeojsonProperties *self, WfGeojsonKey key)
{
  return parse_id (wf_geojson_get_text (self, key));
}

gboolean
wf_geojson_list_access (WfGeojsonProperties *self, GArray *nodes)
{
  WfJsonScanner *json = &self->document->json;
  gboolean is_whole = TRUE;

  if (wf_geojson_document_seek (self->document, self->at[WF_GEOJSON_ACCESS]) != WF_JSON_ARRAY)
    return FALSE;
  wf_json_scanner_enter (json);
  while (wf_json_scanner_next_element (json)) {
    g_autofree char *text = read_scalar (json);
    const WfId id = parse_id (text);

    if (wf_venue_get_node (self->document->import->venue, id) != NULL)
      g_array_append_val (nodes, id);
    else
      is_whole = FALSE;
  }
  return is_whole;
}

WfKind
wf_geojson_get_kind (WfGeojsonProperties *self)
{
  const char *name = wf_geojson_get_text (self, WF_GEOJSON_KIND);
  WfKind kind = WF_KIND_WALK;

  for (WfKind each = 0; each < WF_N_KINDS; each++)
    kind = rank_word (kind_names[each], name) > 0 ? each : kind;
  if (kind == WF_KIND_WALK && (says (self, WF_GEOJSON_STEPS, yes_words) ||
                               wf_geojson_get_number (self, WF_GEOJSON_STEPS, WF_FIELD_AMOUNT, 0) > 0))
    kind = WF_KIND_STAIRS;
  if (self->at[WF_GEOJSON_CONVEYING] == NULL || says (self, WF_GEOJSON_CONVEYING, no_words))
    return kind;
  if (kind == WF_KIND_STAIRS)
    return WF_KIND_ESCALATOR;
  return kind == WF_KIND_WALK ? WF_KIND_TRAVELATOR : kind;
}

WfStepFree
wf_geojson_get_step_free (WfGeojsonProperties *self)
{
  if (says (self, WF_GEOJSON_STEP_FREE, yes_words))
    return WF_STEP_FREE_YES;
  return says (self, WF_GEOJSON_STEP_FREE, no_words) ? WF_STEP_FREE_NO : WF_STEP_FREE_BY_KIND;
}

int
wf_geojson_get_direction (WfGeojsonProperties *self)
{
  const WfGeojsonKey key = self->at[WF_GEOJSON_ONEWAY] != NULL ? WF_GEOJSON_ONEWAY : WF_GEOJSON_CONVEYING;

  if (says (self, key, WORDS ("-1", "backward", "reverse", "tf")))
    return -1;
  return says (self, key, WORDS ("forward", "ft")) || says (self, WF_GEOJSON_ONEWAY, yes_words);
}

const char *
wf_geojson_get_extra (WfGeojsonProperties *self, gsize max_bytes)
{
  const char *at = self->type == WF_ITEM_HEADER ? self->feature->properties : self->at[WF_GEOJSON_PROPERTIES];
  g_auto (WfJsonScanner) json = { 0 };

  if (self->size <= strlen ("{ }") || self->size > max_bytes ||
      wf_geojson_document_seek (self->document, at) != WF_JSON_OBJECT)
    return NULL;

  GString *extra = g_string_new ("\"properties\": ");

  wf_json_scanner_init (&json, at, (gsize) (self->document->json.end - at));
  json.depth = ITEM_DEPTH;
  wf_json_scanner_copy (&json, extra);
  return lend (self, g_string_free (extra, json.error != NULL));
}
