#include <glib/gi18n-lib.h>
#include <string.h>

#include "base/wf-array.h"
#include "base/wf-json.h"
#include "base/wf-number.h"
#include "formats/gtfs/wf-gtfs.h"
#include "formats/wf-csv.h"
#include "formats/wf-omissions.h"
#include "formats/wf-origin.h"
#include "route/wf-cost.h"
#include "venue/wf-floor.h"

#define DEGREE_DECIMALS 8
#define USUAL_RAMP_SLOPE 0.083
#define LEAST_SLOPE 0.001

typedef struct {
  WfExport *export;
  const WfVenue *venue;
  WfLatLon origin;
  GHashTable *stop_ids;   /* A set, which owns them. */
  GHashTable *node_stops; /* From a node's id to its stop's. */
  const char *station_id;
  GString *out;
} Writer;

typedef struct {
  const char *id;
  WfGtfsLocation type;
  const char *parent_id;
  const char *name;
  WfId floor; /* WF_NO_ID for the station, whose position is in metres. */
  WfPoint at;
  const WfPlace *place;
} Stop;

/* Each of these adds a cell. */

static void
put_text (GString *out, const char *text)
{
  wf_csv_append_text (out, text != NULL ? text : "");
  g_string_append_c (out, ',');
}

static void
put_number (GString *out, double value)
{
  if (!isnan (value))
    wf_number_append (out, value);
  g_string_append_c (out, ',');
}

static void
put_degrees (GString *out, double value)
{
  wf_number_append_fixed (out, value, DEGREE_DECIMALS);
  g_string_append_c (out, ',');
}

static void
end_row (GString *out)
{
  out->str[out->len - 1] = '\n';
}

/* What an import left in an item's properties, or NULL. */
static char *
dup_property (const char *extra, const char *key)
{
  if (extra == NULL || strstr (extra, key) == NULL)
    return NULL;

  g_autofree char *text = g_strconcat ("{", extra, "}", NULL);
  g_autoptr (json_object) members = json_tokener_parse (text);
  json_object *value = json_object_object_get (json_object_object_get (members, "properties"), key);

  return json_object_is_type (value, json_type_string)
             ? g_utf8_make_valid (json_object_get_string (value), -1)
             : NULL;
}

/* @wanted if it is given and free, and otherwise one made of @prefix and @number. Readers trim ids. */
static const char *
claim_id (GHashTable *taken, const char *wanted, const char *prefix, WfId number)
{
  char *id = g_strstrip (g_strdup (wanted != NULL ? wanted : ""));

  for (guint attempt = 1; *id == '\0' || g_hash_table_contains (taken, id); attempt++) {
    g_free (id);
    id = attempt == 1 ? g_strdup_printf ("%s%d", prefix, number)
                      : g_strdup_printf ("%s%d-%u", prefix, number, attempt);
  }
  g_hash_table_add (taken, id);
  return id;
}

static void
put_level_id (GString *out, WfId floor)
{
  if (floor != WF_NO_ID)
    g_string_append_printf (out, "level%d", floor);
  g_string_append_c (out, ',');
}

static void
write_stop (const Writer *self, Stop stop)
{
  const WfPlace *place = stop.place;
  const WfPoint metres = stop.floor != WF_NO_ID
                             ? wf_floor_to_metres (wf_venue_get_floor (self->venue, stop.floor), stop.at)
                             : stop.at;
  const WfLatLon position = wf_earth_from_plane (self->origin, metres);

  put_text (self->out, stop.id);
  put_text (self->out, place != NULL ? wf_place_get_label (place) : stop.name);
  put_text (self->out, place != NULL ? place->description : NULL);
  put_degrees (self->out, position.lat);
  put_degrees (self->out, position.lon);
  put_number (self->out, stop.type);
  put_text (self->out, stop.parent_id);
  put_level_id (self->out, stop.floor);
  put_number (self->out, place != NULL && !place->step_free ? (double) WF_GTFS_WHEELCHAIR_NO : NAN);
  put_text (self->out, place != NULL ? place->text_id : NULL);
  put_text (self->out, place != NULL ? place->category : NULL);
  end_row (self->out);
}

static void
write_station (Writer *self)
{
  const char *name = wf_venue_get_header (self->venue)->name;
  WfBox bounds = WF_BOX_EMPTY;

  WF_FOREACH (WfNode, node, self->venue, WF_ITEM_NODE)
    bounds =
        wf_box_include (bounds, wf_floor_to_metres (wf_venue_get_floor (self->venue, node->floor), node->at));
  self->station_id = claim_id (self->stop_ids, NULL, "station", 1);
  write_stop (self,
              (Stop){ self->station_id, WF_GTFS_STATION, NULL, name != NULL ? name : _ ("Station"), WF_NO_ID,
                      wf_box_is_empty (bounds) ? (WfPoint){ 0, 0 } : wf_box_centre (bounds) });
}

static gboolean
is_written (const Writer *self, WfId node)
{
  return g_hash_table_contains (self->node_stops, GINT_TO_POINTER (node));
}

/* Unless it is written already. The `id` of @stop is only a wish. */
static void
write_node (const Writer *self, WfId id, Stop stop)
{
  if (is_written (self, id))
    return;

  const WfNode *node = wf_venue_get_node (self->venue, id);
  g_autofree char *old_id = dup_property (node->extra, WF_GTFS_ID_KEY);

  stop.id = claim_id (self->stop_ids, old_id != NULL ? old_id : stop.id, "node", id);
  stop.floor = node->floor;
  stop.at = node->at;
  g_hash_table_insert (self->node_stops, GINT_TO_POINTER (id), (gpointer) stop.id);
  write_stop (self, stop);
}

static WfGtfsLocation
get_location_type (const WfPlace *place)
{
  if (g_strcmp0 (place->category, "entrance") == 0 || g_strcmp0 (place->category, "exit") == 0)
    return WF_GTFS_ENTRANCE;
  return g_strcmp0 (place->category, "transit") == 0 ? WF_GTFS_PLATFORM : WF_GTFS_GENERIC_NODE;
}

/* Returns whether it has all of its access nodes: a stop can be only one place. */
static gboolean
write_place (const Writer *self, const WfPlace *place)
{
  Stop door = { place->text_id, get_location_type (place), self->station_id, .place = place };
  guint n_free = 0;

  for (gsize i = 0; i < place->access.n; i++)
    n_free += !is_written (self, place->access.ids[i]);
  if (door.type == WF_GTFS_PLATFORM && n_free > 1) {
    const char *id = claim_id (self->stop_ids, place->text_id, "platform", place->id);

    write_stop (self, (Stop){ id, WF_GTFS_PLATFORM, self->station_id, NULL, place->floor, place->at, place });
    door = (Stop){ NULL, WF_GTFS_BOARDING_AREA, id };
  }
  for (gsize i = 0; i < place->access.n; i++)
    write_node (self, place->access.ids[i], door);
  return n_free > 0 && n_free == place->access.n;
}

static void
write_places (const Writer *self)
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
    wf_export_note (self->export, _ ("A journey planner needs an entrance and a platform: give places the "
                                     "categories Entrance and Transit."));
  if (n_incomplete > 0)
    wf_export_note (
        self->export,
        ngettext (
            "GTFS has one stop for each node, so %u place, “%s”, lost an entrance or was left out.",
            "GTFS has one stop for each node, so %u places, such as “%s”, lost an entrance or were left out.",
            n_incomplete),
        n_incomplete, example);
}

static void
write_stops (Writer *self)
{
  g_autoptr (GArray) ids = wf_venue_list (self->venue, WF_ITEM_NODE);

  g_string_append (self->out,
                   "stop_id,stop_name,stop_desc,stop_lat,stop_lon,location_type,parent_station,level_id,"
                   "wheelchair_boarding," WF_GTFS_PLACE_COLUMN "," WF_GTFS_CATEGORY_COLUMN "\n");
  write_station (self);
  write_places (self);
  WF_ARRAY_FOREACH (const WfId, id, ids)
    write_node (self, *id, (Stop){ NULL, WF_GTFS_GENERIC_NODE, self->station_id });
}

static WfGtfsMode
get_mode (const WfLink *link)
{
  static const WfGtfsMode modes[WF_N_KINDS] = {
    [WF_KIND_WALK] = WF_GTFS_WALKWAY,  [WF_KIND_RAMP] = WF_GTFS_WALKWAY,
    [WF_KIND_LIFT] = WF_GTFS_LIFT,     [WF_KIND_TRAVELATOR] = WF_GTFS_MOVING_WALKWAY,
    [WF_KIND_STAIRS] = WF_GTFS_STAIRS, [WF_KIND_ESCALATOR] = WF_GTFS_ESCALATOR,
  };

  if (link->kind == WF_KIND_WALK && link->tags != NULL) {
    if (link->oneway && g_strv_contains (link->tags, WF_GTFS_EXIT_GATE_TAG))
      return WF_GTFS_EXIT_GATE;
    if (g_strv_contains (link->tags, WF_GTFS_FARE_GATE_TAG))
      return WF_GTFS_FARE_GATE;
  }
  return modes[link->kind];
}

/* Never 0, since the slope is all that tells a ramp from a walkway. */
static double
get_slope (double rise, double run)
{
  if (rise == 0 || run == 0)
    return copysign (USUAL_RAMP_SLOPE, rise);
  return copysign (MAX (round (fabs (rise) / run * 1000) / 1000, LEAST_SLOPE), rise);
}

static void
write_pathway (const Writer *self, const WfLink *link, GHashTable *taken_ids)
{
  const WfFloor *from = wf_venue_get_floor_of (self->venue, link->from);
  const WfFloor *to = wf_venue_get_floor_of (self->venue, link->to);
  const WfEffort effort = wf_link_get_effort (self->venue, link, WF_BY_TIME);
  const WfGtfsMode mode = get_mode (link);
  const double rise = wf_floor_get_elevation (to) - wf_floor_get_elevation (from);
  const double run = round (sqrt (fmax (effort.metres * effort.metres - rise * rise, 0)) * 100) / 100;
  const double stairs = round ((to->level - from->level) * WF_GTFS_STAIRS_PER_STOREY);
  const gboolean is_ridden =
      mode == WF_GTFS_MOVING_WALKWAY || mode == WF_GTFS_ESCALATOR || mode == WF_GTFS_LIFT;
  g_autofree char *old_id = dup_property (link->extra, WF_GTFS_ID_KEY);
  g_autofree char *sign = dup_property (link->extra, WF_GTFS_SIGN_KEY);
  g_autofree char *reverse_sign = dup_property (link->extra, WF_GTFS_REVERSE_SIGN_KEY);

  put_text (self->out, claim_id (taken_ids, old_id, "link", link->id));
  put_text (self->out, g_hash_table_lookup (self->node_stops, GINT_TO_POINTER (link->from)));
  put_text (self->out, g_hash_table_lookup (self->node_stops, GINT_TO_POINTER (link->to)));
  put_number (self->out, mode);
  put_number (self->out, !link->oneway);
  put_number (self->out, run);
  put_number (self->out, is_ridden || !isnan (link->seconds) ? fmax (round (effort.seconds), 1) : NAN);
  put_number (self->out, mode == WF_GTFS_STAIRS && stairs != 0 ? stairs : NAN);
  put_number (self->out, link->kind == WF_KIND_RAMP ? get_slope (rise, run) : NAN);
  put_number (self->out, link->width_m != wf_default_link.width_m ? link->width_m : NAN);
  put_text (self->out, sign);
  put_text (self->out, reverse_sign);
  end_row (self->out);
}

static void
write_pathways (Writer *self)
{
  g_autoptr (GArray) ids = wf_venue_list (self->venue, WF_ITEM_LINK);
  g_autoptr (GHashTable) taken_ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  guint n_misleading = 0;

  g_string_append (self->out,
                   "pathway_id,from_stop_id,to_stop_id,pathway_mode,is_bidirectional,length,traversal_time,"
                   "stair_count,max_slope,min_width," WF_GTFS_SIGN_KEY "," WF_GTFS_REVERSE_SIGN_KEY "\n");
  WF_ARRAY_FOREACH (const WfId, id, ids) {
    const WfLink *link = wf_venue_get_link (self->venue, *id);

    if (link->from != link->to &&
        wf_request_admits_link (self->export->options->request, self->venue, link)) {
      write_pathway (self, link, taken_ids);
      n_misleading += !wf_link_is_step_free (link) && wf_link_is_step_free (&(WfLink){ .kind = link->kind });
    }
  }
  if (n_misleading > 0)
    wf_export_note (
        self->export,
        ngettext ("%u link is marked as not step-free, which GTFS can say only of stairs and escalators.",
                  "%u links are marked as not step-free, which GTFS can say only of stairs and escalators.",
                  n_misleading),
        n_misleading);
}

static void
write_levels (Writer *self)
{
  g_autoptr (GArray) ids = wf_venue_list (self->venue, WF_ITEM_FLOOR);

  g_string_append (self->out, "level_id,level_index,level_name\n");
  WF_ARRAY_FOREACH (const WfId, id, ids) {
    const WfFloor *floor = wf_venue_get_floor (self->venue, *id);

    put_level_id (self->out, floor->id);
    put_number (self->out, floor->level);
    put_text (self->out, floor->name);
    end_row (self->out);
  }
}

static WfLatLon
choose_origin (WfExport *export)
{
  if (wf_venue_has_origin (export->venue))
    return wf_venue_get_origin (export->venue);
  wf_export_note (
      export, _ ("The venue has no origin and GTFS needs coordinates, so its stops lie around latitude 0, "
                 "longitude 0. Place it on the Earth before you publish them."));
  return (WfLatLon){ 0, 0 };
}

void
wf_gtfs_write (WfExport *export)
{
  /* In the order of the format's members. */
  static void (*const write_table[]) (Writer *) = { write_stops, write_pathways, write_levels };
  g_autoptr (GHashTable) stop_ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) node_stops = g_hash_table_new (NULL, NULL);
  Writer writer = { export, export->venue, choose_origin (export), stop_ids, node_stops };

  for (gsize i = 0; i < G_N_ELEMENTS (write_table); i++) {
    writer.out = wf_export_add_file (export);
    write_table[i](&writer);
  }
  wf_export_note_omissions (export);
  wf_export_note (export,
                  _ ("The attribution and speeds, the names, tags and factors of links, and the aliases and "
                     "tags of places were left out."));
  wf_export_note (export,
                  _ ("These files are to be merged into a feed that has a timetable; alone they are not a "
                     "valid one."));
}
