#include "formats/gtfs/wf-gtfs-stations.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "base/wf-array.h"
#include "base/wf-error.h"
#include "base/wf-text.h"

#define MAX_SUGGESTIONS 3
#define MAX_CANDIDATES 10
#define MAX_COMPARED_CHARS 60

typedef struct {
  const WfGtfsStop *stop;
  char *folded;
  guint name_distance; /* How unlike the name that was asked for its own is. */
} Station;

static void
station_clear (gpointer data)
{
  g_free (((Station *) data)->folded);
}

static int
station_compare (gconstpointer a, gconstpointer b)
{
  const Station *first = a;
  const Station *second = b;

  if (first->name_distance != second->name_distance)
    return first->name_distance < second->name_distance ? -1 : 1;
  return strcmp (first->folded, second->folded);
}

/* 0 for the same name, 1 for one that contains @wanted, and more with each edit. */
static guint
measure_name_distance (const char *name, const char *wanted)
{
  if (strstr (name, wanted) != NULL)
    return !g_str_equal (name, wanted);

  g_autofree char *brief = wf_text_abridge (wanted, MAX_COMPARED_CHARS);

  return 2 + wf_text_distance (name, brief);
}

/* Those with pathways, the most like the folded @wanted first. */
static GArray *
rank_stations (const WfGtfsFeed *feed, const char *wanted)
{
  GArray *stations = WF_ARRAY_NEW (Station);

  g_array_set_clear_func (stations, station_clear);
  WF_GTFS_FOREACH (const WfGtfsStop, stop, feed->stops) {
    if (stop->has_pathways_within) {
      Station station = { stop, wf_text_fold (wf_gtfs_stop_get_label (stop)) };

      station.name_distance = measure_name_distance (station.folded, wanted);
      g_array_append_val (stations, station);
    }
  }
  g_array_sort (stations, station_compare);
  return stations;
}

static void
part_clear (gpointer data)
{
  WfImportPart *part = data;

  g_free (part->id);
  g_free (part->name);
}

GArray *
wf_gtfs_list_stations (const char *path, GBytes *bytes, const WfImportOptions *options)
{
  g_autoptr (WfGtfsFeed) feed = wf_gtfs_feed_load (path, bytes, options, NULL, NULL);

  if (feed == NULL)
    return NULL;

  g_autoptr (GArray) stations = rank_stations (feed, "");
  GArray *parts = WF_ARRAY_NEW (WfImportPart);

  g_array_set_clear_func (parts, part_clear);
  WF_ARRAY_FOREACH (const Station, station, stations) {
    const WfImportPart part = { g_strdup (station->stop->id),
                                g_strdup (wf_gtfs_stop_get_label (station->stop)) };

    g_array_append_val (parts, part);
  }
  return parts;
}

static char *
describe_first (const GArray *stations, guint n)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < MIN (n, stations->len); i++) {
    const WfGtfsStop *stop = g_array_index (stations, Station, i).stop;

    g_string_append (text, i > 0 ? ", " : "");
    g_string_append_printf (text, _ ("“%s” (%s)"), wf_gtfs_stop_get_label (stop), stop->id);
  }
  return g_string_free (text, FALSE);
}

static gboolean
has_station_named (const WfGtfsFeed *feed, const char *wanted)
{
  WF_GTFS_FOREACH (const WfGtfsStop, stop, feed->stops) {
    g_autofree char *name =
        stop->type == WF_GTFS_STATION ? wf_text_fold (wf_gtfs_stop_get_label (stop)) : NULL;

    if (g_strcmp0 (name, wanted) == 0)
      return TRUE;
  }
  return FALSE;
}

const WfGtfsStop *
wf_gtfs_find_station (const WfGtfsFeed *feed, const char *text, GError **error)
{
  g_autofree char *id = g_strstrip (g_utf8_make_valid (text, -1));
  const WfGtfsStop *by_id = g_hash_table_lookup (feed->stops_by_id, id);

  if (by_id != NULL && by_id->has_pathways_within)
    return by_id;

  g_autofree char *wanted = wf_text_fold (id);
  g_autoptr (GArray) stations = rank_stations (feed, wanted);
  guint n_matches = 0;

  WF_ARRAY_FOREACH (const Station, station, stations)
    n_matches += station->name_distance == 0;
  if (n_matches == 1)
    return g_array_index (stations, Station, 0).stop;

  g_autofree char *list =
      describe_first (stations, n_matches > 0 ? MIN (n_matches, MAX_CANDIDATES) : MAX_SUGGESTIONS);

  if (n_matches > 0)
    wf_fail (error, WF_ERROR_AMBIGUOUS,
             ngettext ("%u station is called “%s”; choose one by its id: %s",
                       "%u stations are called “%s”; choose one by its id: %s", n_matches),
             n_matches, id, list);
  else if ((by_id != NULL && by_id->type == WF_GTFS_STATION) || has_station_named (feed, wanted))
    wf_fail (error, WF_ERROR_NOT_FOUND, _ ("the feed has no pathways for the station “%s”"), id);
  else if (stations->len == 0)
    wf_fail (error, WF_ERROR_NOT_FOUND, _ ("there is no station “%s”, nor any other with pathways"), id);
  else
    wf_fail (error, WF_ERROR_NOT_FOUND, _ ("there is no station “%s”; the closest names are %s"), id, list);
  return NULL;
}
