#include "formats/gtfs/wf-gtfs-original.h"

#include "base/wf-number.h"
#include "formats/context/wf-origin.h"
#include "formats/context/wf-properties.h"
#include "formats/io/wf-table-number.h"
#include "route/graph/wf-cost.h"
#include "venue/model/wf-floor.h"

#define UNMOVED_M 0.03

/* Several rows still fit in one item of a venue file. */
#define MAX_ROW_BYTES (64 << 10)

static void
add_text (json_object *object, const char *key, const char *text)
{
  if (text != NULL)
    json_object_object_add (object, key, json_object_new_string (text));
}

static void
add_number (json_object *object, const char *key, double value, double steps_per_unit)
{
  g_autofree char *text = wf_number_to_text (round (value * steps_per_unit) / steps_per_unit);

  json_object_object_add (object, key, json_object_new_double_s (value, text));
}

static void
add_position (json_object *object, WfLatLon position)
{
  add_number (object, "lat", position.lat, 1e8);
  add_number (object, "lon", position.lon, 1e8);
}

static json_object *
make_row (WfGtfsCells cells)
{
  json_object *row = json_object_new_object ();
  gsize size = 0;

  for (guint i = 0; cells.texts != NULL && i < cells.headings->len; i++) {
    const char *heading = cells.headings->pdata[i];

    size += cells.texts[i] != NULL ? strlen (heading) + strlen (cells.texts[i]) : 0;
    if (size <= MAX_ROW_BYTES && *heading != '\0')
      add_text (row, heading, cells.texts[i]);
  }
  return row;
}

/* Takes @original. */
static char *
make_extra (json_object *properties, json_object *original)
{
  char *extra = NULL;

  json_object_object_add (properties, WF_GTFS_ORIGINAL_KEY, original);
  json_object_object_foreach (properties, key, value) {
    g_autofree char *before = extra;

    extra = wf_properties_set (before, key,
                               json_object_to_json_string_ext (value, JSON_C_TO_STRING_NOSLASHESCAPE));
  }
  return extra;
}

char *
wf_gtfs_describe_node (const WfVenue *venue, const WfNode *node, const WfGtfsStop *stop)
{
  const WfFloor *floor = wf_venue_get_floor (venue, node->floor);
  g_autoptr (json_object) properties = json_object_new_object ();
  json_object *original = json_object_new_object ();
  json_object *stops = json_object_new_array ();
  json_object *levels = json_object_new_array ();

  add_text (properties, WF_GTFS_ID_KEY, stop->id);
  for (; stop != NULL; stop = stop->parent) {
    json_object_array_add (stops, make_row (stop->cells));
    json_object_array_add (levels,
                           make_row (stop->level != NULL ? stop->level->cells : (WfGtfsCells){ NULL }));
  }
  json_object_object_add (original, "stops", stops);
  json_object_object_add (original, "levels", levels);
  add_number (original, "floor_level", floor->level, 1e6);
  add_text (original, "floor_name", floor->name);
  add_position (original, wf_gtfs_locate (venue, node->floor, node->at));
  return make_extra (properties, original);
}

char *
wf_gtfs_describe_link (const WfVenue *venue, const WfLink *link, const WfGtfsPathway *pathway)
{
  g_autoptr (json_object) properties = json_object_new_object ();
  json_object *original = json_object_new_object ();
  json_object *row = make_row (pathway->cells);

  add_text (properties, WF_GTFS_ID_KEY, pathway->id);
  add_text (properties, WF_GTFS_SIGN_KEY, pathway->sign);
  add_text (properties, WF_GTFS_REVERSE_SIGN_KEY, pathway->reverse_sign);
  json_object_object_del (row, WF_GTFS_SIGN_KEY);
  json_object_object_del (row, WF_GTFS_REVERSE_SIGN_KEY);
  json_object_object_add (original, "pathway", row);
  add_text (original, "kind", wf_kind_get_name (link->kind));
  json_object_object_add (original, "step_free", json_object_new_boolean (wf_link_is_step_free (link)));
  add_number (original, "metres", wf_link_get_cost (venue, link, WF_BY_DISTANCE).metres, 1000);
  return make_extra (properties, original);
}

char *
wf_gtfs_describe_place (const WfVenue *venue, const WfPlace *place, const WfGtfsStop *stop)
{
  g_autoptr (json_object) properties = json_object_new_object ();
  json_object *original = json_object_new_object ();

  add_text (original, "stop_id", stop->id);
  add_text (original, "name", place->name);
  add_text (original, "category", place->category);
  add_text (original, "code", place->code);
  json_object_object_add (original, "step_free", json_object_new_boolean (place->step_free));
  add_position (original, wf_gtfs_locate (venue, place->floor, place->at));
  return make_extra (properties, original);
}

json_object *
wf_gtfs_read_property (const char *extra, const char *key)
{
  g_autofree char *json = wf_properties_dup (extra, key);

  return json != NULL ? json_tokener_parse (json) : NULL;
}

json_object *
wf_gtfs_get_element (json_object *object, const char *key, gsize index)
{
  json_object *list = json_object_object_get (object, key);

  return json_object_is_type (list, json_type_array) ? json_object_array_get_idx (list, index) : NULL;
}

const char *
wf_gtfs_get_text (json_object *object, const char *key)
{
  return json_object_get_string (json_object_object_get (object, key));
}

double
wf_gtfs_get_number (json_object *object, const char *key)
{
  const char *text = wf_gtfs_get_text (object, key);
  double value = NAN;

  return text != NULL && wf_table_number_parse (text, '.', TRUE, &value) == WF_TABLE_NUMBER_OK ? value : NAN;
}

WfLatLon
wf_gtfs_locate (const WfVenue *venue, WfId floor, WfPoint at)
{
  return wf_earth_from_plane (wf_venue_has_origin (venue) ? wf_venue_get_origin (venue) : (WfLatLon){ 0, 0 },
                              floor != WF_NO_ID ? wf_floor_to_metres (wf_venue_get_floor (venue, floor), at)
                                                : at);
}

gboolean
wf_gtfs_is_unmoved (json_object *original, WfLatLon position)
{
  return wf_earth_chord (position, (WfLatLon){ wf_gtfs_get_number (original, "lat"),
                                               wf_gtfs_get_number (original, "lon") }) <= UNMOVED_M;
}
