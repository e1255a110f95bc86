#include "formats/gtfs/wf-gtfs-writer.h"

#include <glib/gi18n-lib.h>

#include "base/wf-array.h"
#include "formats/context/wf-export-notes.h"
#include "formats/context/wf-origin.h"

static const char *
ensure_floor_level (WfGtfsWriter *self, const WfFloor *floor)
{
  const char *id = g_hash_table_lookup (self->floor_levels, GINT_TO_POINTER (floor->id));

  if (id != NULL)
    return id;

  WfGtfsRow *row = wf_gtfs_table_add_row (self->levels, NULL);

  id = wf_gtfs_claim_id (self->level_ids, NULL, "level", floor->id);
  wf_gtfs_row_set (row, "level_id", id);
  wf_gtfs_row_set_number (row, "level_index", floor->level);
  wf_gtfs_row_set (row, "level_name", floor->name);
  g_hash_table_insert (self->floor_levels, GINT_TO_POINTER (floor->id), (gpointer) id);
  return id;
}

static const char *
ensure_original_level (WfGtfsWriter *self, const WfFloor *floor, json_object *original, json_object *cells)
{
  g_autofree char *key =
      g_strjoin ("\n", wf_gtfs_get_text (cells, "level_id"), wf_gtfs_get_text (cells, "level_index"), NULL);
  const char *id = g_hash_table_lookup (self->original_levels, key);

  if (id != NULL)
    return id;

  const gboolean is_of_floor = wf_gtfs_get_number (cells, "level_index") == floor->level;
  WfGtfsRow *row = wf_gtfs_table_add_row (self->levels, cells);

  id = wf_gtfs_claim_id (self->level_ids, wf_gtfs_get_text (cells, "level_id"), "level", floor->id);
  wf_gtfs_row_set (row, "level_id", id);
  if (is_of_floor && g_strcmp0 (floor->name, wf_gtfs_get_text (original, "floor_name")) != 0)
    wf_gtfs_row_set (row, "level_name", floor->name);
  if (is_of_floor && !g_hash_table_contains (self->floor_levels, GINT_TO_POINTER (floor->id)))
    g_hash_table_insert (self->floor_levels, GINT_TO_POINTER (floor->id), (gpointer) id);
  g_hash_table_insert (self->original_levels, g_steal_pointer (&key), (gpointer) id);
  return id;
}

const char *
wf_gtfs_ensure_level (WfGtfsWriter *self, WfId floor_id, json_object *original, gsize rank)
{
  const WfFloor *floor = wf_venue_get_floor (self->venue, floor_id);
  const char *stated = wf_gtfs_get_text (wf_gtfs_get_element (original, "stops", rank), "level_id");
  json_object *cells = wf_gtfs_get_element (original, "levels", rank);

  if (!(fabs (wf_gtfs_get_number (original, "floor_level") - floor->level) < 1e-6))
    return ensure_floor_level (self, floor);

  /* A feed may name levels and have no file of them. */
  if (stated == NULL || g_strcmp0 (stated, wf_gtfs_get_text (cells, "level_id")) != 0)
    return stated;
  return ensure_original_level (self, floor, original, cells);
}

/* In the order of the venue, and ahead of the stops, so that a stop which was added gets the level of its
 * neighbours. */
static void
write_levels (WfGtfsWriter *self)
{
  g_autoptr (GArray) floors = wf_venue_list (self->venue, WF_ITEM_FLOOR);
  g_autoptr (WfItemSet) imported = wf_item_set_new ();

  WF_FOREACH (WfNode, node, self->venue, WF_ITEM_NODE) {
    g_autoptr (json_object) original = wf_gtfs_read_property (node->extra, WF_GTFS_ORIGINAL_KEY);

    if (original != NULL) {
      wf_gtfs_ensure_level (self, node->floor, original, 0);
      wf_item_set_add (imported, WF_ITEM_FLOOR, node->floor);
    }
  }
  WF_ARRAY_FOREACH (const WfId, id, floors) {
    if (!wf_item_set_has (imported, WF_ITEM_FLOOR, *id))
      ensure_floor_level (self, wf_venue_get_floor (self->venue, *id));
  }
}

void
wf_gtfs_write (WfExport *export)
{
  g_autoptr (WfGtfsTable) stops = wf_gtfs_table_new (
      "stop_id,stop_name,stop_desc,stop_lat,stop_lon,location_type,parent_station,level_id,wheelchair_boarding," WF_GTFS_PLACE_COLUMN
      "," WF_GTFS_CATEGORY_COLUMN);
  g_autoptr (WfGtfsTable) pathways = wf_gtfs_table_new (
      "pathway_id,from_stop_id,to_stop_id,pathway_mode,is_bidirectional,length,traversal_time,stair_count,max_slope,"
      "min_width," WF_GTFS_SIGN_KEY "," WF_GTFS_REVERSE_SIGN_KEY);
  g_autoptr (WfGtfsTable) levels = wf_gtfs_table_new ("level_id,level_index,level_name");
  g_autoptr (GHashTable) stop_ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) level_ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) node_stops = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) floor_levels = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) original_levels = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  WfGtfsWriter writer = { export,   export->venue, stops,      pathways,     levels,
                          stop_ids, level_ids,     node_stops, floor_levels, original_levels };

  if (!wf_venue_has_origin (export->venue))
    wf_export_note (
        export, _ ("The venue has no origin and GTFS needs coordinates, so its stops lie around latitude 0, "
                   "longitude 0. Place it on the Earth before you publish them."));
  write_levels (&writer);
  wf_gtfs_write_stops (&writer);
  wf_gtfs_write_pathways (&writer);

  /* In the order of the format's members. */
  wf_gtfs_table_write (stops, wf_export_add_file (export));
  wf_gtfs_table_write (pathways, wf_export_add_file (export));
  wf_gtfs_table_write (levels, wf_export_add_file (export));

  wf_export_note_closed_links (export);
  wf_export_note_floors (export);
  wf_export_note (export,
                  _ ("The attribution and speeds, the names, tags and factors of links, the aliases and "
                     "tags of places, and your own properties were left out."));
  wf_export_note (export,
                  _ ("These files are to be merged into a feed that has a timetable; alone they are not a "
                     "valid one."));
}
