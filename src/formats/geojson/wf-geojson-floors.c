#include "formats/geojson/wf-geojson-floors.h"

#include <glib/gi18n-lib.h>

#include "base/wf-array.h"
#include "base/wf-number.h"
#include "base/wf-text.h"
#include "formats/io/wf-level-list.h"
#include "formats/io/wf-level-name.h"
#include "venue/file/wf-venue-file.h"

/* Metres for each floor unit. Positions are rounded to 0.01 of a unit. */
#define SCALE 0.1

static void
remember (WfGeojsonFloors *self, const char *text_id, double level, WfId id)
{
  g_autofree char *key = wf_number_to_text (level + 0);

  g_hash_table_insert (self->by_id, g_strdup (text_id), GINT_TO_POINTER (id));
  if (!isnan (level) && !g_hash_table_contains (self->by_level, key))
    g_hash_table_insert (self->by_level, g_steal_pointer (&key), GINT_TO_POINTER (id));
}

WfGeojsonFloors
wf_geojson_floors_new (WfGeojsonDocument *document, WfPoint corner_m)
{
  WfGeojsonFloors self = { document, corner_m, g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
                           g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) };

  WF_FOREACH (WfFloor, floor, document->import->venue, WF_ITEM_FLOOR) {
    remember (&self, floor->text_id, floor->level, floor->id);
    self.has_own = TRUE;
  }
  return self;
}

void
wf_geojson_floors_clear (WfGeojsonFloors *self)
{
  g_hash_table_unref (self->by_id);
  g_hash_table_unref (self->by_level);
  g_free (self->only_level);
  g_clear_pointer (&self->storeys, g_array_unref);
}

void
wf_geojson_floors_set_only (WfGeojsonFloors *self, const char *level)
{
  self->only_level = g_strdup (level);
}

static gboolean
add_known (GHashTable *table, const char *key, GArray *floors)
{
  gpointer id = NULL;

  if (!g_hash_table_lookup_extended (table, key, NULL, &id))
    return FALSE;
  g_array_append_vals (floors, &(WfId){ GPOINTER_TO_INT (id) }, 1);
  return TRUE;
}

/* @level is NAN for a floor that has only a name. */
static void
add_new (WfGeojsonFloors *self, const char *text_id, double level, GArray *floors)
{
  WfImport *import = self->document->import;
  g_autofree char *unique = g_strdup (text_id);
  g_autofree char *number = wf_number_to_text (level);
  g_autofree char *name = isnan (level) ? g_strdup (text_id) : g_strdup_printf (_ ("Level %s"), number);
  WfFloor floor = wf_default_floor;

  if (wf_venue_count (import->venue, WF_ITEM_FLOOR) >= WF_VENUE_MAX_FLOORS) {
    wf_json_scanner_fail (&self->document->json, WF_ERROR_TOO_LARGE, _ ("there are more than %d levels"),
                          WF_VENUE_MAX_FLOORS);
    return;
  }
  for (int n = 2; g_hash_table_contains (self->by_id, unique); n++) {
    g_free (unique);
    unique = g_strdup_printf ("%s-%d", text_id, n);
  }
  floor.text_id = unique;
  floor.name = name;
  floor.level = isnan (level) ? 0 : level;
  floor.scale = SCALE;
  floor.offset_m = self->corner_m;
  floor.id = wf_venue_put (import->venue, WF_ITEM_FLOOR, &floor);
  remember (self, unique, level, floor.id);
  g_array_append_val (floors, floor.id);
}

static void
add_level (WfGeojsonFloors *self, double level, GArray *floors)
{
  g_autofree char *key = wf_number_to_text (level + 0);

  if (!add_known (self->by_level, key, floors))
    add_new (self, key, level, floors);
}

static guint
find_storey (const GArray *storeys, double height)
{
  guint nearest = 0;

  for (guint i = 1; i < storeys->len; i++) {
    if (fabs (g_array_index (storeys, double, i) - height) <
        fabs (g_array_index (storeys, double, nearest) - height))
      nearest = i;
  }
  return nearest;
}

void
wf_geojson_floors_set_storeys (WfGeojsonFloors *self, GArray *storeys)
{
  WfVenue *venue = self->document->import->venue;
  g_autoptr (GArray) ids = WF_ARRAY_NEW (WfId);

  self->storeys = storeys;
  self->ground = find_storey (storeys, 0);
  for (guint i = 0; i < storeys->len && self->document->json.error == NULL; i++)
    add_level (self, (double) i - self->ground, ids);
  for (guint i = 0; i < ids->len; i++) {
    WfFloor floor = *wf_venue_get_floor (venue, g_array_index (ids, WfId, i));

    floor.elevation_m =
        CLAMP (g_array_index (storeys, double, i) - g_array_index (storeys, double, self->ground),
               -WF_MAX_NUMBER, WF_MAX_NUMBER);
    wf_venue_put (venue, WF_ITEM_FLOOR, &floor);
  }
}

WfId
wf_geojson_floors_find_at (WfGeojsonFloors *self, const WfPoint *point, WfId otherwise)
{
  const double height = wf_geojson_document_get_height (self->document, point);

  if (self->storeys == NULL || isnan (height))
    return otherwise;

  g_autoptr (GArray) ids = WF_ARRAY_NEW (WfId);

  add_level (self, (double) find_storey (self->storeys, height) - self->ground, ids);
  return ids->len > 0 ? g_array_index (ids, WfId, 0) : otherwise;
}

static void
add_text (WfGeojsonFloors *self, const char *text, GArray *floors)
{
  const double level = wf_level_from_name (text);
  WfLevelList range = { 0 };

  if (!isnan (level)) {
    add_level (self, level, floors);
  } else if (wf_level_list_parse (&range, text) && range.n > 0) {
    for (guint i = 0; i < range.n; i++)
      add_level (self, wf_level_to_storey (range.at[i]), floors);
  } else {
    g_autofree char *name = wf_text_abridge (text, WF_IMPORT_MAX_QUOTED_CHARS);

    if (add_known (self->by_id, name, floors))
      return;
    wf_import_note (self->document->import, _ ("“%s” is not a number, so that floor was given level 0."),
                    name);
    add_new (self, name, NAN, floors);
  }
}

static void
add_texts (WfGeojsonFloors *self, WfTexts texts, GArray *floors)
{
  for (; texts != NULL && *texts != NULL && floors->len < WF_OSM_MAX_LEVELS; texts++) {
    if (**texts != '\0' && self->document->json.error == NULL)
      add_text (self, *texts, floors);
  }
}

GArray *
wf_geojson_floors_list (WfGeojsonFloors *self, WfGeojsonProperties *properties)
{
  const char *own_id = wf_geojson_get_text (properties, WF_GEOJSON_FLOOR_ID);
  GArray *floors = WF_ARRAY_NEW (WfId);

  if (self->only_level != NULL) {
    add_text (self, self->only_level, floors);
    return floors;
  }
  if (own_id != NULL && !add_known (self->by_id, own_id, floors) && properties->type != WF_ITEM_HEADER)
    add_new (self, own_id, wf_geojson_get_number (properties, WF_GEOJSON_LEVEL, WF_FIELD_NUMBER, 0), floors);
  if (floors->len == 0)
    add_texts (self, wf_geojson_get_texts (properties, WF_GEOJSON_LEVEL), floors);
  if (floors->len == 0) {
    const WfGeojsonPart *part = wf_geojson_document_get_part (self->document, properties->feature, 0);
    const WfId floor =
        wf_geojson_floors_find_at (self, wf_geojson_document_get_points (self->document, part), WF_NO_ID);

    if (floor != WF_NO_ID)
      g_array_append_val (floors, floor);
    else
      add_level (self, 0, floors);
  }

  /* Our own links end at a node, which says more than a level. */
  if (properties->type != WF_ITEM_LINK ||
      wf_venue_get_node (self->document->import->venue, wf_geojson_get_id (properties, WF_GEOJSON_TO)) ==
          NULL)
    add_texts (self, wf_geojson_get_texts (properties, WF_GEOJSON_TO_LEVEL), floors);
  return floors;
}

static int
compare_levels (gconstpointer a, gconstpointer b, gpointer venue)
{
  return wf_number_compare (&wf_venue_get_floor (venue, *(const WfId *) a)->level,
                            &wf_venue_get_floor (venue, *(const WfId *) b)->level);
}

void
wf_geojson_floors_sort (WfGeojsonFloors *self)
{
  WfVenue *venue = self->document->import->venue;
  g_autoptr (GArray) ids = wf_venue_list (venue, WF_ITEM_FLOOR);

  if (self->has_own)
    return;
  g_array_sort_with_data (ids, compare_levels, venue);
  for (guint i = 0; i < ids->len; i++) {
    WfFloor floor = *wf_venue_get_floor (venue, g_array_index (ids, WfId, i));

    floor.order = (int) i;
    wf_venue_put (venue, WF_ITEM_FLOOR, &floor);
  }
}
