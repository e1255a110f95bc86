/* stops.txt: a stop for each node, with the stations and platforms that they belong to. */

#include <glib/gi18n-lib.h>

#include "base/wf-array.h"
#include "base/wf-number.h"
#include "formats/gtfs/wf-gtfs-writer.h"
#include "venue/model/wf-floor.h"

#define DEGREE_DECIMALS 8

typedef struct {
  WfGtfsWriter *writer;
  const WfVenue *venue;
  GHashTable *stations;      /* From a station's id in the feed that was imported to its id now. */
  GHashTable *node_stations; /* From a node's id to that of its station, where it is an imported one. */
  const char *own_station;
} Stops;

static void
set_degrees (WfGtfsRow *row, const char *heading, double value)
{
  g_autoptr (GString) text = g_string_new (NULL);

  wf_number_append_fixed (text, value, DEGREE_DECIMALS);
  wf_gtfs_row_set (row, heading, text->str);
}

static void
set_position (WfGtfsRow *row, WfLatLon position)
{
  set_degrees (row, "stop_lat", position.lat);
  set_degrees (row, "stop_lon", position.lon);
}

static WfGtfsLocation
get_type (json_object *cells)
{
  const double type = wf_gtfs_get_number (cells, "location_type");

  return type >= WF_GTFS_PLATFORM && type <= WF_GTFS_BOARDING_AREA ? (WfGtfsLocation) type : WF_GTFS_PLATFORM;
}

static const char *
ensure_own_station (Stops *self)
{
  if (self->own_station != NULL)
    return self->own_station;

  const char *name = wf_venue_get_header (self->venue)->name;
  WfGtfsRow *row = wf_gtfs_table_add_row (self->writer->stops, NULL);
  WfBox bounds = WF_BOX_EMPTY;

  WF_FOREACH (WfNode, node, self->venue, WF_ITEM_NODE)
    bounds =
        wf_box_include (bounds, wf_floor_to_metres (wf_venue_get_floor (self->venue, node->floor), node->at));
  self->own_station = wf_gtfs_claim_id (self->writer->stop_ids, NULL, "station", 1);
  wf_gtfs_row_set (row, "stop_id", self->own_station);
  wf_gtfs_row_set (row, "stop_name", name != NULL ? name : _ ("Station"));
  wf_gtfs_row_set_number (row, "location_type", WF_GTFS_STATION);
  set_position (row, wf_gtfs_locate (self->venue, WF_NO_ID,
                                     wf_box_is_empty (bounds) ? (WfPoint){ 0, 0 } : wf_box_centre (bounds)));
  return self->own_station;
}

/* NULL for a node that was not imported as part of a station. */
static const char *
ensure_original_station (Stops *self, const WfNode *node)
{
  g_autoptr (json_object) original = wf_gtfs_read_property (node->extra, WF_GTFS_ORIGINAL_KEY);
  const gsize rank = get_type (wf_gtfs_get_element (original, "stops", 1)) == WF_GTFS_STATION ? 1 : 2;
  json_object *cells = wf_gtfs_get_element (original, "stops", rank);
  const char *old_id = wf_gtfs_get_text (cells, "stop_id");

  if (old_id == NULL)
    return NULL;
  if (!g_hash_table_contains (self->stations, old_id)) {
    WfGtfsRow *row = wf_gtfs_table_add_row (self->writer->stops, cells);
    const char *id = wf_gtfs_claim_id (self->writer->stop_ids, old_id, "station", node->id);

    wf_gtfs_row_set (row, "stop_id", id);
    if (wf_gtfs_get_text (cells, "level_id") != NULL)
      wf_gtfs_row_set (row, "level_id", wf_gtfs_ensure_level (self->writer, node->floor, original, rank));
    g_hash_table_insert (self->stations, g_strdup (old_id), (gpointer) id);
  }
  return g_hash_table_lookup (self->stations, old_id);
}

/* A node that was added since the import belongs to the station that it is linked to. */
static void
write_original_stations (Stops *self)
{
  g_autoptr (GArray) queue = WF_ARRAY_NEW (WfId);

  WF_FOREACH (WfNode, node, self->venue, WF_ITEM_NODE) {
    const char *station = ensure_original_station (self, node);

    if (station != NULL) {
      g_hash_table_insert (self->node_stations, GINT_TO_POINTER (node->id), (gpointer) station);
      g_array_append_val (queue, node->id);
    }
  }
  for (guint i = 0; i < queue->len; i++) {
    const WfId node = g_array_index (queue, WfId, i);

    WF_FOREACH_LINK_AT (link, self->venue, node) {
      const WfId next = wf_link_get_other_end (link, node);

      if (!g_hash_table_contains (self->node_stations, GINT_TO_POINTER (next))) {
        g_hash_table_insert (self->node_stations, GINT_TO_POINTER (next),
                             g_hash_table_lookup (self->node_stations, GINT_TO_POINTER (node)));
        g_array_append_val (queue, next);
      }
    }
  }
}

static const char *
ensure_station (Stops *self, WfId node)
{
  const char *station = g_hash_table_lookup (self->node_stations, GINT_TO_POINTER (node));

  return station != NULL ? station : ensure_own_station (self);
}

static gboolean
is_written (const Stops *self, WfId node)
{
  return g_hash_table_contains (self->writer->node_stops, GINT_TO_POINTER (node));
}

/* What a node's stop is to be. */
typedef struct {
  WfGtfsLocation type;
  const char *id;        /* The preferred stop id, for a node that was not imported. */
  const char *parent_id; /* NULL for its station. */
  gboolean is_original;  /* Its place is the one that it was imported with. */
} Role;

/* A stop whose place has been closed, deleted or replaced keeps nothing of it. */
static WfGtfsRow *
write_node (Stops *self, WfId id, Role role)
{
  const WfNode *node = wf_venue_get_node (self->venue, id);
  g_autoptr (json_object) original = wf_gtfs_read_property (node->extra, WF_GTFS_ORIGINAL_KEY);
  g_autoptr (json_object) old_id = wf_gtfs_read_property (node->extra, WF_GTFS_ID_KEY);
  json_object *cells = wf_gtfs_get_element (original, "stops", 0);
  const gboolean keeps_cells = cells != NULL && get_type (cells) == role.type &&
                               (role.is_original || (role.type == WF_GTFS_GENERIC_NODE &&
                                                     wf_gtfs_get_text (cells, WF_GTFS_PLACE_COLUMN) == NULL));
  const gboolean stays_alone = keeps_cells && wf_gtfs_get_element (original, "stops", 1) == NULL;
  const char *parent = role.parent_id != NULL || stays_alone ? role.parent_id : ensure_station (self, id);
  const WfLatLon position = wf_gtfs_locate (self->venue, node->floor, node->at);
  const char *stop_id = wf_gtfs_claim_id (
      self->writer->stop_ids, old_id != NULL ? json_object_get_string (old_id) : role.id, "node", id);
  WfGtfsRow *row = wf_gtfs_table_add_row (self->writer->stops, keeps_cells ? cells : NULL);

  wf_gtfs_row_set (row, "stop_id", stop_id);
  wf_gtfs_row_set (row, "level_id", wf_gtfs_ensure_level (self->writer, node->floor, original, 0));
  if (parent != NULL)
    wf_gtfs_row_set (row, "parent_station", parent);
  if (!keeps_cells)
    wf_gtfs_row_set_number (row, "location_type", role.type);
  if (!wf_gtfs_is_unmoved (original, position) ||
      (!keeps_cells && wf_gtfs_get_text (cells, "stop_lat") == NULL)) {
    set_position (row, position);
  } else {
    wf_gtfs_row_set (row, "stop_lat", wf_gtfs_get_text (cells, "stop_lat"));
    wf_gtfs_row_set (row, "stop_lon", wf_gtfs_get_text (cells, "stop_lon"));
  }
  g_hash_table_insert (self->writer->node_stops, GINT_TO_POINTER (id), (gpointer) stop_id);
  return row;
}

static WfGtfsLocation
get_location_type (const WfPlace *place)
{
  if (g_strcmp0 (place->category, "entrance") == 0 || g_strcmp0 (place->category, "exit") == 0)
    return WF_GTFS_ENTRANCE;
  return g_strcmp0 (place->category, "transit") == 0 ? WF_GTFS_PLATFORM : WF_GTFS_GENERIC_NODE;
}

/* With the place's @original, only what has been edited since. */
static void
describe_place (WfGtfsRow *row, const WfPlace *place, json_object *original)
{
  if (original == NULL || g_strcmp0 (place->name, wf_gtfs_get_text (original, "name")) != 0)
    wf_gtfs_row_set (row, "stop_name", wf_place_get_label (place));
  if (g_strcmp0 (place->code, wf_gtfs_get_text (original, "code")) != 0)
    wf_gtfs_row_set (row, get_location_type (place) == WF_GTFS_PLATFORM ? "platform_code" : "stop_code",
                     place->code);
  wf_gtfs_row_set (row, "stop_desc", place->description);
  if (original == NULL) {
    wf_gtfs_row_set_number (row, "wheelchair_boarding",
                            place->step_free ? NAN : (double) WF_GTFS_WHEELCHAIR_NO);
    wf_gtfs_row_set (row, WF_GTFS_PLACE_COLUMN, place->text_id);
    wf_gtfs_row_set (row, WF_GTFS_CATEGORY_COLUMN, place->category);
  } else if (place->step_free != json_object_get_boolean (json_object_object_get (original, "step_free"))) {
    wf_gtfs_row_set_number (row, "wheelchair_boarding",
                            place->step_free ? WF_GTFS_WHEELCHAIR_YES : WF_GTFS_WHEELCHAIR_NO);
  }
}

/* The original of an access node that was imported with the place, or NULL. @rank gets 0 if the node was the
 * place's own stop, and 1 if it was a boarding area. */
static json_object *
find_original_access (const Stops *self, const WfPlace *place, json_object *original, gsize *rank)
{
  const char *id = wf_gtfs_get_text (original, "stop_id");

  if (id == NULL || g_strcmp0 (place->category, wf_gtfs_get_text (original, "category")) != 0)
    return NULL;
  for (gsize i = 0; i < place->access.n; i++) {
    g_autoptr (json_object) node = wf_gtfs_read_property (
        wf_venue_get_node (self->venue, place->access.ids[i])->extra, WF_GTFS_ORIGINAL_KEY);

    for (*rank = 0; *rank < 2; (*rank)++) {
      if (g_strcmp0 (id, wf_gtfs_get_text (wf_gtfs_get_element (node, "stops", *rank), "stop_id")) == 0)
        return g_steal_pointer (&node);
    }
  }
  return NULL;
}

/* A platform with boarding areas. Returns its id. @access is as from find_original_access(). */
static const char *
write_platform (Stops *self, const WfPlace *place, json_object *original, json_object *access)
{
  json_object *cells = wf_gtfs_get_element (access, "stops", 1);
  const gboolean stays_alone = cells != NULL && wf_gtfs_get_element (access, "stops", 2) == NULL;
  const char *station = stays_alone ? NULL : ensure_station (self, place->access.ids[0]);
  const char *id = wf_gtfs_claim_id (self->writer->stop_ids,
                                     cells != NULL ? wf_gtfs_get_text (cells, "stop_id") : place->text_id,
                                     "platform", place->id);
  const WfLatLon position = wf_gtfs_locate (self->venue, place->floor, place->at);
  WfGtfsRow *row = wf_gtfs_table_add_row (self->writer->stops, cells);

  wf_gtfs_row_set (row, "stop_id", id);
  wf_gtfs_row_set (row, "level_id", wf_gtfs_ensure_level (self->writer, place->floor, access, 1));
  if (station != NULL)
    wf_gtfs_row_set (row, "parent_station", station);
  if (cells == NULL)
    wf_gtfs_row_set_number (row, "location_type", WF_GTFS_PLATFORM);
  if (cells == NULL || !wf_gtfs_is_unmoved (original, position))
    set_position (row, position);
  describe_place (row, place, cells != NULL ? original : NULL);
  return id;
}

/* Returns whether it has all of its access nodes: a stop can be only one place. */
static gboolean
write_place (Stops *self, const WfPlace *place)
{
  g_autoptr (json_object) original = wf_gtfs_read_property (place->extra, WF_GTFS_ORIGINAL_KEY);
  gsize rank = 0;
  g_autoptr (json_object) access = find_original_access (self, place, original, &rank);
  const gboolean had_boarding_areas = access != NULL && rank == 1;
  Role role = { get_location_type (place), place->text_id, NULL, access != NULL && place->access.n == 1 };
  guint n_free = 0;

  for (gsize i = 0; i < place->access.n; i++)
    n_free += !is_written (self, place->access.ids[i]);
  if (role.type == WF_GTFS_PLATFORM && n_free > (had_boarding_areas ? 0 : 1))
    role = (Role){ WF_GTFS_BOARDING_AREA, NULL,
                   write_platform (self, place, original, had_boarding_areas ? access : NULL),
                   had_boarding_areas };
  for (gsize i = 0; i < place->access.n; i++) {
    WfGtfsRow *row =
        is_written (self, place->access.ids[i]) ? NULL : write_node (self, place->access.ids[i], role);

    if (row != NULL && role.type != WF_GTFS_BOARDING_AREA)
      describe_place (row, place, role.is_original ? original : NULL);
  }
  return n_free > 0 && n_free == place->access.n;
}

static void
write_places (Stops *self)
{
  static const WfGtfsLocation by_priority[] = { WF_GTFS_ENTRANCE, WF_GTFS_PLATFORM, WF_GTFS_GENERIC_NODE };
  g_autoptr (GArray) ids = wf_venue_list (self->venue, WF_ITEM_PLACE);
  guint n_of_type[WF_GTFS_BOARDING_AREA + 1] = { 0 };
  guint n_incomplete = 0;
  const char *example = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (by_priority); i++) {
    WF_ARRAY_FOREACH (const WfId, id, ids) {
      const WfPlace *place = wf_venue_get_place (self->venue, *id);

      if (get_location_type (place) == by_priority[i]) {
        if (!write_place (self, place) && n_incomplete++ == 0)
          example = wf_place_get_label (place);
        n_of_type[by_priority[i]]++;
      }
    }
  }
  if (n_of_type[WF_GTFS_ENTRANCE] == 0 || n_of_type[WF_GTFS_PLATFORM] == 0)
    wf_export_note (self->writer->export,
                    _ ("A journey planner needs an entrance and a platform: give places the "
                       "categories Entrance and Transit."));
  if (n_incomplete > 0)
    wf_export_note (
        self->writer->export,
        ngettext (
            "GTFS has one stop for each node, so %u place, “%s”, lost an entrance or was left out.",
            "GTFS has one stop for each node, so %u places, such as “%s”, lost an entrance or were left out.",
            n_incomplete),
        n_incomplete, example);
}

void
wf_gtfs_write_stops (WfGtfsWriter *self)
{
  g_autoptr (GArray) ids = wf_venue_list (self->venue, WF_ITEM_NODE);
  g_autoptr (GHashTable) stations = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) node_stations = g_hash_table_new (NULL, NULL);
  Stops stops = { self, self->venue, stations, node_stations };

  write_original_stations (&stops);
  write_places (&stops);
  WF_ARRAY_FOREACH (const WfId, id, ids) {
    if (!is_written (&stops, *id))
      write_node (&stops, *id, (Role){ WF_GTFS_GENERIC_NODE });
  }
}
