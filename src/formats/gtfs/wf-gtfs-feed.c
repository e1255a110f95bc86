#include "formats/gtfs/wf-gtfs-feed.h"

#include <glib/gi18n-lib.h>

#include "base/wf-error.h"
#include "base/wf-number.h"
#include "base/wf-text.h"
#include "formats/gtfs/wf-gtfs-source.h"
#include "formats/io/wf-csv-reader.h"
#include "formats/io/wf-table-number.h"
#include "venue/file/wf-venue-file.h"

/* A station's name is repeated in those of all its places. */
#define MAX_NAME_CHARS 200
#define MAX_PUBLISHERS 5
#define MAX_LEVEL 1e6
#define MAX_AMOUNT 1e9

typedef struct {
  WfGtfsFeed *feed;
  WfImport *report;
  const WfGtfsSource *source;
  WfGtfsFile file;
  WfCsvReader *csv;
  GHashTable *columns; /* From a heading, by its address, to its column plus 2. */
  GPtrArray *publishers;
  WfAttributes *attributes;
} Parser;

static const char *
get_cell (const Parser *self, const char *heading)
{
  int column = GPOINTER_TO_INT (g_hash_table_lookup (self->columns, heading));

  if (column == 0) {
    column = wf_csv_reader_find_column (self->csv, heading) + 2;
    g_hash_table_insert (self->columns, (gpointer) heading, GINT_TO_POINTER (column));
  }
  return wf_csv_reader_get_cell (self->csv, column - 2);
}

/* Feeds have stray spaces inside quotation marks too. */
static const char *
get_text (const Parser *self, const char *heading)
{
  const char *cell = get_cell (self, heading);
  const char *text = *cell != '\0' ? g_strstrip (g_string_chunk_insert (self->feed->texts, cell)) : cell;

  return *text != '\0' ? text : NULL;
}

static const char *
get_name (const Parser *self, const char *heading)
{
  const char *text = get_text (self, heading);

  if (text == NULL || g_utf8_strlen (text, -1) <= MAX_NAME_CHARS)
    return text;

  g_autofree char *abridged = wf_text_abridge (text, MAX_NAME_CHARS);

  return g_string_chunk_insert (self->feed->texts, abridged);
}

static WfGtfsCells
keep_row (const Parser *self)
{
  const GPtrArray *headings = self->feed->headings->pdata[self->feed->headings->len - 1];
  const char **texts = g_new0 (const char *, headings->len + 1);

  for (guint i = 0; i < headings->len; i++) {
    const char *cell = wf_csv_reader_get_cell (self->csv, (int) i);
    const char *text = *cell != '\0' ? g_strstrip (g_string_chunk_insert (self->feed->texts, cell)) : cell;

    texts[i] = *text != '\0' ? text : NULL;
  }
  g_ptr_array_add (self->feed->rows, texts);
  return (WfGtfsCells){ headings, texts };
}

static WfMeaning
read_meaning (const Parser *self, WfGtfsCells cells)
{
  wf_attributes_clear (self->attributes);
  for (guint i = 0; i < cells.headings->len; i++)
    wf_attributes_add (self->attributes, cells.headings->pdata[i], cells.texts[i]);
  return wf_meaning_read (self->attributes, WF_SUBJECT_EDGE,
                          (WfFeatureRef){ self->report, NULL, wf_csv_reader_get_line (self->csv),
                                          wf_gtfs_file_names[self->file] });
}

static void
skip (const Parser *self, const char *why, const char *culprit)
{
  if (self->report != NULL)
    wf_import_skip_at (self->report, why, wf_gtfs_file_names[self->file], wf_csv_reader_get_line (self->csv),
                       culprit);
}

static double
get_number (const Parser *self, const char *heading, double min, double max)
{
  const char *text = get_text (self, heading);
  double value = NAN;

  if (text == NULL || (wf_table_number_parse (text, '.', max > 180, &value) == WF_TABLE_NUMBER_OK &&
                       value >= min && value <= max))
    return value;
  skip (self, _ ("values that are not numbers in their column’s range"), text);
  return NAN;
}

/* @absent for an empty cell, and -1 for one that is not a digit up to @max. */
static int
get_choice (const Parser *self, const char *heading, int max, int absent)
{
  const char *text = get_text (self, heading);
  double value = 0;

  if (text == NULL)
    return absent;
  return wf_number_parse (text, &value) && value >= 0 && value <= max && value == floor (value) ? (int) value
                                                                                                : -1;
}

static gboolean
is_new_id (const Parser *self, GHashTable *known, const char *id)
{
  if (id == NULL)
    skip (self, _ ("rows without an id"), NULL);
  else if (g_hash_table_contains (known, id))
    skip (self, _ ("rows that repeat an id"), id);
  else
    return TRUE;
  return FALSE;
}

static void
read_level (Parser *self)
{
  const char *id = get_text (self, "level_id");

  if (!is_new_id (self, self->feed->levels_by_id, id))
    return;

  /* Adding 0 takes the sign off -0. */
  const WfGtfsLevel level = { get_name (self, "level_name"),
                              get_number (self, "level_index", -MAX_LEVEL, MAX_LEVEL) + 0.0,
                              keep_row (self) };

  g_hash_table_insert (self->feed->levels_by_id, (gpointer) id, g_memdup2 (&level, sizeof level));
}

static const WfGtfsLevel *
find_level (const Parser *self)
{
  const char *id = get_text (self, "level_id");
  const WfGtfsLevel *level = id != NULL ? g_hash_table_lookup (self->feed->levels_by_id, id) : NULL;

  if (id != NULL && level == NULL)
    skip (self, _ ("mentions of levels that levels.txt lacks"), id);
  return level != NULL && !isnan (level->index) ? level : NULL;
}

static void
read_stop (Parser *self)
{
  const char *id = get_text (self, "stop_id");
  const int type = get_choice (self, "location_type", WF_GTFS_BOARDING_AREA, WF_GTFS_PLATFORM);
  const int wheelchair = get_choice (self, "wheelchair_boarding", WF_GTFS_WHEELCHAIR_NO, 0);

  if (!is_new_id (self, self->feed->stops_by_id, id))
    return;
  if (type < 0) {
    skip (self, _ ("stops of an unknown location_type"), id);
    return;
  }

  WfGtfsStop *stop = g_new0 (WfGtfsStop, 1);

  stop->id = id;
  stop->name = get_name (self, "stop_name");
  stop->code = get_name (self, type == WF_GTFS_PLATFORM ? "platform_code" : "stop_code");
  stop->platform_name = get_name (self, "platform_name");
  stop->cells = keep_row (self);
  stop->description = get_text (self, "stop_desc");
  stop->place_id = get_text (self, WF_GTFS_PLACE_COLUMN);
  stop->category = get_text (self, WF_GTFS_CATEGORY_COLUMN);
  stop->parent_id = get_text (self, "parent_station");
  stop->type = (WfGtfsLocation) type;
  stop->wheelchair = wheelchair >= 0 ? (WfGtfsWheelchair) wheelchair : WF_GTFS_WHEELCHAIR_NO;
  if (wheelchair < 0 && self->report != NULL)
    wf_meaning_report_doubt (
        (WfFeatureRef){ self->report, NULL, wf_csv_reader_get_line (self->csv), WF_GTFS_STOPS_FILE },
        "wheelchair_boarding", get_text (self, "wheelchair_boarding"), WF_COUNTS_AS_STEPS);
  stop->position.lat = get_number (self, "stop_lat", -90, 90);
  stop->position.lon = get_number (self, "stop_lon", -180, 180);
  if (isnan (stop->position.lon))
    stop->position.lat = NAN;
  stop->level = find_level (self);
  stop->node = WF_NO_ID;
  g_ptr_array_add (self->feed->stops, stop);
  g_hash_table_insert (self->feed->stops_by_id, (gpointer) id, stop);
}

static WfGtfsStop *
find_stop (const WfGtfsFeed *feed, const char *id)
{
  return id != NULL ? g_hash_table_lookup (feed->stops_by_id, id) : NULL;
}

/* Some feeds write 0 for what they do not know. */
static double
unless_zero (double value)
{
  return fabs (value) >= WF_MIN_POSITIVE ? value : NAN;
}

static void
read_pathway (Parser *self)
{
  const char *from_id = get_text (self, "from_stop_id");
  const char *to_id = get_text (self, "to_stop_id");
  const int mode = get_choice (self, "pathway_mode", WF_GTFS_EXIT_GATE, -1);
  const int both_ways = get_choice (self, "is_bidirectional", 1, -1);
  WfGtfsPathway pathway = { get_text (self, "pathway_id"), find_stop (self->feed, from_id),
                            find_stop (self->feed, to_id) };

  if (pathway.from == NULL || pathway.to == NULL) {
    skip (self, _ ("pathways to stops that stops.txt lacks"), pathway.from == NULL ? from_id : to_id);
  } else if (mode < WF_GTFS_WALKWAY) {
    skip (self, _ ("pathways of an unknown pathway_mode"), pathway.id);
  } else if (both_ways < 0) {
    skip (self, _ ("pathways whose is_bidirectional is neither 0 nor 1"), pathway.id);
  } else if (pathway.from == pathway.to) {
    skip (self, _ ("pathways from a stop to itself"), pathway.id);
  } else {
    pathway.mode = (WfGtfsMode) mode;
    pathway.cells = keep_row (self);
    pathway.meaning = read_meaning (self, pathway.cells);
    pathway.oneway = pathway.meaning.direction != WF_DIRECTION_BOTH;
    pathway.length_m = get_number (self, "length", 0, MAX_AMOUNT);
    pathway.seconds = unless_zero (get_number (self, "traversal_time", 0, MAX_AMOUNT));
    pathway.stair_count = unless_zero (get_number (self, "stair_count", -MAX_LEVEL, MAX_LEVEL));
    pathway.width_m = unless_zero (get_number (self, "min_width", 0, MAX_AMOUNT));
    pathway.sign = get_text (self, WF_GTFS_SIGN_KEY);
    pathway.reverse_sign = get_text (self, WF_GTFS_REVERSE_SIGN_KEY);
    g_ptr_array_add (self->feed->pathways, g_memdup2 (&pathway, sizeof pathway));
  }
}

static void read_publisher (Parser *self);

static const struct {
  const char *headings[5]; /* Those that it must have. */
  void (*read_row) (Parser *self);
} tables[WF_GTFS_N_FILES] = {
  [WF_GTFS_FILE_STOPS] = { { "stop_id" }, read_stop },
  [WF_GTFS_FILE_PATHWAYS] = { { "from_stop_id", "to_stop_id", "pathway_mode", "is_bidirectional" },
                              read_pathway },
  [WF_GTFS_FILE_LEVELS] = { { "level_id", "level_index" }, read_level },
  [WF_GTFS_FILE_ATTRIBUTIONS] = { { "organization_name" }, read_publisher },
  [WF_GTFS_FILE_FEED_INFO] = { { "feed_publisher_name" }, read_publisher },
  [WF_GTFS_FILE_AGENCY] = { { "agency_name" }, read_publisher },
};

static void
read_publisher (Parser *self)
{
  const char *name = get_name (self, tables[self->file].headings[0]);

  if (name != NULL && self->publishers->len < MAX_PUBLISHERS &&
      !g_ptr_array_find_with_equal_func (self->publishers, name, g_str_equal, NULL))
    g_ptr_array_add (self->publishers, (gpointer) name);
}

static gboolean
read_rows (Parser *self, GError **error)
{
  const char *const *headings = tables[self->file].headings;
  g_autoptr (WfCsvReader) csv = wf_csv_reader_new (self->source->files[self->file], headings, error);
  g_autoptr (GHashTable) columns = g_hash_table_new (NULL, NULL);
  g_autofree char *needed = g_strjoinv (", ", (GStrv) headings);
  GError *failure = NULL;

  if (csv == NULL)
    return FALSE;
  self->csv = csv;
  self->columns = columns;
  g_ptr_array_add (self->feed->headings, g_ptr_array_ref ((GPtrArray *) wf_csv_reader_get_header (csv)));
  for (guint n = 0; wf_csv_reader_next (csv, &failure); n++) {
    if (wf_csv_reader_find_column (csv, headings[0]) < 0)
      return wf_fail (error, WF_ERROR_INVALID, _ ("line %u: the headings must include %s"),
                      wf_csv_reader_get_line (csv), needed);
    if (n == WF_VENUE_MAX_ITEMS)
      return wf_fail (error, WF_ERROR_TOO_LARGE, _ ("line %u: there are more than %d rows"),
                      wf_csv_reader_get_line (csv), WF_VENUE_MAX_ITEMS);
    if (self->report != NULL && wf_progress_cancelled (self->report->progress, error))
      return FALSE;
    tables[self->file].read_row (self);
  }
  if (failure != NULL)
    g_propagate_error (error, failure);
  return failure == NULL;
}

static gboolean
read_file (Parser *self, WfGtfsFile file, GError **error)
{
  self->file = file;
  if (self->source->files[file] == NULL || read_rows (self, error))
    return TRUE;
  g_prefix_error (error, "%s: ", wf_gtfs_file_names[file]);
  return FALSE;
}

/* From the first file that names any. A fault in these files need not stop the import. */
static void
read_publishers (Parser *self)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  self->publishers = names;
  for (WfGtfsFile file = WF_GTFS_FILE_ATTRIBUTIONS; file < WF_GTFS_N_FILES && names->len == 0; file++)
    read_file (self, file, NULL);
  if (names->len > 0) {
    g_autofree char *joined = g_strjoinv (", ", (GStrv) names->pdata);

    self->feed->publisher = g_string_chunk_insert (self->feed->texts, joined);
  }
}

/* A parent must be of a higher location type than its child, so a chain of parents is short and cannot loop.
 */
static void
link_parents (WfGtfsFeed *self)
{
  WF_GTFS_FOREACH (WfGtfsStop, stop, self->stops) {
    WfGtfsStop *parent = find_stop (self, stop->parent_id);

    if (parent != NULL && stop->type != WF_GTFS_STATION &&
        (parent->type == WF_GTFS_STATION || (parent->type == WF_GTFS_PLATFORM && stop->type != parent->type)))
      stop->parent = parent;
    if (stop->parent != NULL && stop->type == WF_GTFS_BOARDING_AREA && stop->level == NULL)
      stop->level = stop->parent->level;
  }
  WF_GTFS_FOREACH (WfGtfsStop, stop, self->stops) {
    stop->station = stop;
    while (stop->station != NULL && stop->station->type != WF_GTFS_STATION)
      stop->station = stop->station->parent;
  }
  WF_GTFS_FOREACH (const WfGtfsPathway, pathway, self->pathways) {
    if (pathway->from->station != NULL && pathway->from->station == pathway->to->station)
      pathway->from->station->has_pathways_within = TRUE;
  }
}

static void
stop_free (gpointer data)
{
  WfGtfsStop *stop = data;

  g_clear_pointer (&stop->pathways, g_ptr_array_unref);
  g_free (stop);
}

WfGtfsFeed *
wf_gtfs_feed_load (const char *path, GBytes *bytes, const WfImportOptions *options, WfImport *report,
                   GError **error)
{
  g_auto (WfGtfsSource) source = { 0 };
  g_autoptr (WfGtfsFeed) self = g_new0 (WfGtfsFeed, 1);
  g_autoptr (WfAttributes) attributes = wf_attributes_new ();
  Parser parser = { self, report, &source, .attributes = attributes };

  self->stops = g_ptr_array_new_with_free_func (stop_free);
  self->pathways = g_ptr_array_new_with_free_func (g_free);
  self->stops_by_id = g_hash_table_new (g_str_hash, g_str_equal);
  self->levels_by_id = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  self->texts = g_string_chunk_new (4096);
  self->headings = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  self->rows = g_ptr_array_new_with_free_func (g_free);
  if (!wf_gtfs_source_load (&source, path, bytes, options, report != NULL ? report->progress : NULL, error) ||
      !read_file (&parser, WF_GTFS_FILE_LEVELS, error) || !read_file (&parser, WF_GTFS_FILE_STOPS, error) ||
      !read_file (&parser, WF_GTFS_FILE_PATHWAYS, error))
    return NULL;
  read_publishers (&parser);
  link_parents (self);
  if (source.folder != NULL) {
    g_autofree char *name = g_filename_display_basename (source.folder);

    self->folder_name = g_string_chunk_insert (self->texts, name);
  }
  return g_steal_pointer (&self);
}

void
wf_gtfs_feed_free (WfGtfsFeed *self)
{
  g_ptr_array_unref (self->stops);
  g_ptr_array_unref (self->pathways);
  g_hash_table_unref (self->stops_by_id);
  g_hash_table_unref (self->levels_by_id);
  g_string_chunk_free (self->texts);
  g_ptr_array_unref (self->headings);
  g_ptr_array_unref (self->rows);
  g_free (self);
}
