#include "formats/sheets/wf-place-list.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "base/wf-array.h"
#include "base/wf-error.h"
#include "base/wf-number.h"
#include "base/wf-text.h"
#include "formats/context/wf-import-record.h"
#include "formats/context/wf-origin.h"
#include "formats/io/wf-value-list.h"
#include "formats/meaning/wf-restriction.h"
#include "formats/sheets/wf-place-table.h"
#include "venue/edit/wf-edit.h"
#include "venue/file/wf-venue-file.h"
#include "venue/model/wf-floor.h"
#include "venue/model/wf-query.h"
#include "venue/model/wf-tags.h"

/* An organisation's list may span a country. Beyond this it has a mistake, and the plane no longer fits the
 * Earth. */
#define MAX_DISTANCE_M 2000000.0
#define NEAR_M 50000.0

/* A row with no id is the place of its name within the first distance, or the second if other rows have that
 * name. */
#define SAME_PLACE_M 10.0
#define SAME_NAMESAKE_M 1.0

typedef struct {
  WfImport *import;
  WfVenue *venue;
  const WfPlaceTable *table;
  GHashTable *old_places; /* From a text id to a WfPlace. */
  GHashTable *lines;      /* From an id in the table to its line. */
  GHashTable *floors;     /* From a cell's text to a WfId. */
  GHashTable *names;      /* From a name to the number of rows that have it. */
  WfImportRecord *record;
  guint n_kept_closed, n_added, n_changed, n_same, n_deleted, n_floors_guessed;
} Reader;

static gboolean
is_new_venue (const Reader *self)
{
  return self->import->options->into == NULL;
}

/* By id, else by name, else by level. */
static const WfFloor *
find_floor (const WfVenue *venue, const char *cell)
{
  const WfFloor *found = wf_venue_find (venue, WF_ITEM_FLOOR, cell);
  g_autofree char *wanted = wf_text_fold (cell);
  double level = NAN;
  guint n_at_level = 0;

  if (found != NULL)
    return found;
  wf_number_parse (cell, &level);
  WF_FOREACH (WfFloor, floor, venue, WF_ITEM_FLOOR) {
    g_autofree char *name = wf_text_fold (wf_floor_get_label (floor));

    if (g_str_equal (name, wanted) || g_ascii_strcasecmp (floor->text_id, cell) == 0)
      return floor;
    if (floor->level == level && n_at_level++ == 0)
      found = floor;
  }
  return n_at_level == 1 ? found : NULL;
}

static WfId
add_floor (const Reader *self, const WfPlaceRow *row, const char *cell)
{
  WfFloor floor = wf_default_floor;

  floor.text_id = cell;
  if (!wf_number_parse (cell, &floor.level) || fabs (floor.level) > WF_VENUE_MAX_FLOORS)
    floor.level = 0;
  floor.order = (int) floor.level;
  if (row->cells[WF_PLACE_X] == NULL)
    floor.scale = 1;
  return wf_venue_put (self->venue, WF_ITEM_FLOOR, &floor);
}

static gboolean
read_floor (Reader *self, const WfPlaceRow *row, WfPlace *place, GError **error)
{
  const char *cell =
      row->cells[WF_PLACE_FLOOR] == NULL && is_new_venue (self) ? "0" : row->cells[WF_PLACE_FLOOR];
  gpointer id = NULL;

  if (cell == NULL) {
    if (place->floor == WF_NO_ID) {
      const WfFloor *ground = find_floor (self->venue, "0");

      place->floor = (ground != NULL ? ground : wf_venue_get_first_floor (self->venue))->id;
      self->n_floors_guessed += wf_venue_count (self->venue, WF_ITEM_FLOOR) > 1 ? 1 : 0;
    }
    return TRUE;
  }
  if (!g_hash_table_lookup_extended (self->floors, cell, NULL, &id)) {
    const WfFloor *floor = find_floor (self->venue, cell);

    if (floor == NULL &&
        (!is_new_venue (self) || wf_venue_count (self->venue, WF_ITEM_FLOOR) == WF_VENUE_MAX_FLOORS))
      return wf_fail (
          error, WF_ERROR_NOT_FOUND,
          _ ("line %u: “%s” is not the id, name or level of one of the venue’s floors, such as “%s”"),
          row->line, cell, wf_floor_get_label (wf_venue_get_first_floor (self->venue)));
    id = GINT_TO_POINTER (floor != NULL ? floor->id : add_floor (self, row, cell));
    g_hash_table_insert (self->floors, (gpointer) cell, id);
  }
  place->floor = GPOINTER_TO_INT (id);
  return TRUE;
}

static gboolean
has_pair (const WfPlaceRow *row, WfPlaceColumn first)
{
  return row->cells[first] != NULL && row->cells[first + 1] != NULL;
}

static gboolean
read_pair (const Reader *self, const WfPlaceRow *row, WfPlaceColumn first, double *a, double *b,
           GError **error)
{
  return wf_place_table_get_number (self->table, row, first, a, error) &&
         wf_place_table_get_number (self->table, row, first + 1, b, error);
}

static gboolean
is_implausible (WfLatLon origin, WfLatLon position)
{
  const double distance = wf_earth_chord (origin, position);

  return distance > MAX_DISTANCE_M ||
         (distance > 4 * NEAR_M &&
          wf_earth_chord (origin, (WfLatLon){ position.lon, position.lat }) < NEAR_M);
}

static gboolean
read_earth_position (const Reader *self, const WfPlaceRow *row, WfPlace *place, GError **error)
{
  WfLatLon position;

  if (!read_pair (self, row, WF_PLACE_LATITUDE, &position.lat, &position.lon, error))
    return FALSE;
  if (fabs (position.lat) > 90 || fabs (position.lon) > 180)
    return wf_fail (error, WF_ERROR_INVALID, _ ("line %u: “%s” and “%s” are no latitude and longitude"),
                    row->line, row->cells[WF_PLACE_LATITUDE], row->cells[WF_PLACE_LONGITUDE]);
  if (is_new_venue (self) && !wf_venue_has_origin (self->venue))
    wf_import_set_origin (self->import, position);

  const WfLatLon origin = wf_venue_get_origin (self->venue);
  const WfFloor *floor = wf_venue_get_floor (self->venue, place->floor);

  if (isnan (origin.lat) || !wf_floor_is_calibrated (floor))
    return wf_fail (
        error, WF_ERROR_INVALID,
        _ ("line %u: it gives a latitude and longitude, but floor “%s” has not been placed on the Earth"),
        row->line, wf_floor_get_label (floor));
  if (is_implausible (origin, position))
    return wf_fail (error, WF_ERROR_INVALID,
                    _ ("line %u: this is %.0f km from the venue; are latitude and longitude swapped?"),
                    row->line, wf_earth_chord (origin, position) / 1000);
  place->at = wf_edit_position (wf_floor_from_metres (floor, wf_earth_to_plane (origin, position)));
  return TRUE;
}

static gboolean
read_position (const Reader *self, const WfPlaceRow *row, WfPlace *place, GError **error)
{
  if (!has_pair (row, WF_PLACE_X))
    return !has_pair (row, WF_PLACE_LATITUDE) || read_earth_position (self, row, place, error);
  return read_pair (self, row, WF_PLACE_X, &place->at.x, &place->at.y, error) &&
         (MAX (fabs (place->at.x), fabs (place->at.y)) <= WF_MAX_NUMBER ||
          wf_fail (error, WF_ERROR_INVALID, _ ("line %u: the position is larger than 1e12"), row->line));
}

static GStrv
read_list (const char *cell)
{
  GStrv list = wf_value_list_parse (cell, ",;|");

  for (guint n = g_strv_length (list); n > WF_VENUE_MAX_NAMES; n--)
    g_clear_pointer (&list[n - 1], g_free);
  return list;
}

/* Node ids count only if the venue has them all on the place's floor or the place had them before. */
static void
read_access (const Reader *self, const WfPlaceRow *row, WfPlace *place, GArray *access)
{
  g_auto (GStrv) items = row->cells[WF_PLACE_ACCESS] != NULL ? read_list (row->cells[WF_PLACE_ACCESS]) : NULL;

  for (char **item = items; item != NULL && *item != NULL; item++) {
    gint64 id = WF_NO_ID;
    const WfNode *node = g_ascii_string_to_signed (*item, 10, 0, G_MAXINT32, &id, NULL)
                             ? wf_venue_get_node (self->venue, (WfId) id)
                             : NULL;

    if (node == NULL || (node->floor != place->floor && !wf_ids_contain (place->access, node->id))) {
      wf_import_skip_at (self->import, _ ("access nodes that the floor does not have"), NULL, row->line,
                         NULL);
      g_array_set_size (access, 0);
      return;
    }
    g_array_append_val (access, node->id);
  }
}

static const char *
cell_or (const WfPlaceRow *row, WfPlaceColumn column, const char *otherwise)
{
  return row->cells[column] != NULL ? row->cells[column] : otherwise;
}

/* "Toilet" and "First Aid" get their icons. */
static const char *
normalise_category (const char *category)
{
  for (const char *const *known = wf_known_categories; category != NULL && *known != NULL; known++) {
    if (!g_str_equal (*known, category) && g_ascii_strcasecmp (wf_category_get_label (*known), category) == 0)
      return *known;
  }
  return category;
}

static gboolean
has_name_cb (const void *place, gpointer name)
{
  return g_str_equal (((const WfPlace *) place)->name, name);
}

/* A row without an id is known by its name, near the place's position. */
static gboolean
is_known (const Reader *self, const WfPlace *place)
{
  if (place->text_id != NULL || is_new_venue (self))
    return FALSE;

  const double metres =
      GPOINTER_TO_UINT (g_hash_table_lookup (self->names, place->name)) > 1 ? SAME_NAMESAKE_M : SAME_PLACE_M;

  return wf_query_nearest (self->import->options->into, WF_ITEM_PLACE, place->floor, place->at,
                           metres / wf_floor_get_scale (wf_venue_get_floor (self->venue, place->floor)),
                           has_name_cb, (gpointer) place->name) != NULL;
}

static WfFingerprint
identify_tag (const WfPlaceRow *row, const char *tag)
{
  g_autofree char *folded = wf_tag_fold (tag);

  return wf_fingerprint_make ("tag %s\n%s", row->cells[WF_PLACE_ID], folded);
}

/* Whether the last import gave the row's place this tag, which the sheet now lacks. */
static gboolean
withdraw_tag (const Reader *self, const WfPlaceRow *row, const char *tag)
{
  const gboolean was_given = wf_import_record_has_cell (self->record, identify_tag (row, tag), "given");

  if (was_given)
    wf_import_record_set_cell (self->record, identify_tag (row, tag), "");
  return was_given;
}

/* The row's tags. A tag that closes @old stays, unless it was the sheet that gave it. NULL if the cell is
 * empty. */
static GStrv
read_tags (Reader *self, const WfPlaceRow *row, const WfPlace *old)
{
  if (row->cells[WF_PLACE_TAGS] == NULL)
    return NULL;

  g_auto (GStrv) given = read_list (row->cells[WF_PLACE_TAGS]);
  g_autoptr (GStrvBuilder) tags = g_strv_builder_new ();
  gboolean is_kept_closed = FALSE;

  g_strv_builder_addv (tags, (const char **) given);
  wf_venue_avoid_private_tags (self->venue, (WfTexts) given);
  for (char **tag = given; *tag != NULL && row->cells[WF_PLACE_ID] != NULL; tag++) {
    if (wf_venue_closes_tags (self->venue, WF_TEXTS (*tag)))
      wf_import_record_set_cell (self->record, identify_tag (row, *tag), "given");
  }
  for (WfTexts tag = old != NULL ? old->tags : NULL; tag != NULL && *tag != NULL; tag++) {
    if (wf_tags_contain ((WfTexts) given, *tag) || !wf_venue_closes_tags (self->venue, WF_TEXTS (*tag)) ||
        withdraw_tag (self, row, *tag))
      continue;
    g_strv_builder_add (tags, *tag);
    is_kept_closed = TRUE;
  }
  self->n_kept_closed += is_kept_closed ? 1 : 0;
  return g_strv_builder_end (tags);
}

static void
put_place (Reader *self, const WfPlaceRow *row, WfPlace place, const WfPlace *old)
{
  g_auto (GStrv) aliases =
      row->cells[WF_PLACE_ALIASES] != NULL ? read_list (row->cells[WF_PLACE_ALIASES]) : NULL;
  g_auto (GStrv) tags = read_tags (self, row, old);
  g_autoptr (GArray) access = WF_ARRAY_NEW (WfId);
  const guint64 revision = wf_venue_get_revision (self->venue, WF_ITEM_PLACE);

  read_access (self, row, &place, access);
  if (access->len > 0 || (old != NULL && (old->floor != place.floor || !wf_point_equal (old->at, place.at))))
    place.access = (WfIds){ WF_ARRAY_DATA (WfId, access), access->len };
  if (g_strcmp0 (row->cells[WF_PLACE_CATEGORY], place.category) != 0)
    place.category = normalise_category (cell_or (row, WF_PLACE_CATEGORY, place.category));
  place.description = cell_or (row, WF_PLACE_DESCRIPTION, place.description);
  place.aliases = aliases != NULL ? (WfTexts) aliases : place.aliases;
  if (row->meaning.step_free != WF_STEP_FREE_BY_KIND)
    place.step_free = row->meaning.step_free == WF_STEP_FREE_YES;

  g_autofree const char **all_tags =
      wf_meaning_list_tags (&row->meaning, self->venue, tags != NULL ? (WfTexts) tags : place.tags);

  place.tags = all_tags;
  wf_venue_put (self->venue, WF_ITEM_PLACE, &place);

  if (wf_venue_get_revision (self->venue, WF_ITEM_PLACE) == revision)
    self->n_same++;
  else if (old != NULL)
    self->n_changed++;
  else
    self->n_added++;
}

/* The sums under a table have a word where the id or the name would be, and lack the other. */
static gboolean
is_total (const Reader *self, const WfPlaceRow *row)
{
  static const char *const words[] = { "total", "totals", "grand total", "sum", "summe", "gesamt", NULL };
  g_autofree char *word = wf_text_fold (cell_or (row, WF_PLACE_ID, cell_or (row, WF_PLACE_NAME, "")));

  return row == &WF_ARRAY_LAST (WfPlaceRow, self->table->rows) && row->cells[WF_PLACE_CATEGORY] == NULL &&
         (row->cells[WF_PLACE_ID] == NULL || row->cells[WF_PLACE_NAME] == NULL) &&
         g_strv_contains (words, g_strchomp (g_strdelimit (word, ":", ' ')));
}

/* What the cells from @first to @last say, however a spreadsheet has spelt their numbers and lists. NULL if
 * they are empty. */
static char *
normalise_cells (const Reader *self, const WfPlaceRow *row, WfPlaceColumn first, WfPlaceColumn last)
{
  GString *content = g_string_new (NULL);

  for (WfPlaceColumn column = first; column <= last; column++) {
    const char *cell = row->cells[column];
    double number = 0;

    if (cell == NULL)
      continue;
    g_string_append_printf (content, "\n%d ", column);
    if (column >= WF_PLACE_X && wf_place_table_get_number (self->table, row, column, &number, NULL)) {
      wf_number_append (content, number);
    } else if (column == WF_PLACE_ALIASES || column == WF_PLACE_TAGS || column == WF_PLACE_ACCESS) {
      g_auto (GStrv) list = read_list (cell);
      g_autofree char *joined = g_strjoinv ("\n", list);

      g_string_append (content, joined);
    } else {
      g_string_append (content, column == WF_PLACE_CATEGORY ? normalise_category (cell) : cell);
    }
  }
  return g_string_free (content, content->len == 0);
}

/* Whether the cells from @first to @last, and the number that goes with them, are what they were at the last
 * import. */
static gboolean
record_cells (const Reader *self, const WfPlaceRow *row, WfPlaceColumn first, WfPlaceColumn last,
              guint32 number)
{
  g_autofree char *cells = normalise_cells (self, row, first, last);
  g_autofree char *content = g_strdup_printf ("%u%s", number, cells != NULL ? cells : "");

  return (cells != NULL || number != 0) &&
         wf_import_record_set_cell (self->record,
                                    wf_fingerprint_make ("%d %s", first, row->cells[WF_PLACE_ID]), content);
}

/* The row without the cells that are as they were at the last import, since the place may have been edited
 * since. */
static WfPlaceRow
find_changes (const Reader *self, const WfPlaceRow *row)
{
  WfPlaceRow changes = *row;

  for (WfPlaceColumn column = WF_PLACE_NAME; column < WF_PLACE_FLOOR; column++) {
    if (record_cells (self, row, column, column, column == WF_PLACE_TAGS ? row->meaning.tags : 0)) {
      changes.cells[column] = NULL;
      changes.meaning.tags = column == WF_PLACE_TAGS ? 0 : changes.meaning.tags;
    }
  }
  if (record_cells (self, row, WF_PLACE_FLOOR, WF_PLACE_LONGITUDE, 0)) {
    for (WfPlaceColumn column = WF_PLACE_FLOOR; column < WF_N_PLACE_COLUMNS; column++)
      changes.cells[column] = NULL;
  }
  if (row->meaning.step_free != WF_STEP_FREE_BY_KIND &&
      record_cells (self, row, WF_PLACE_ID, WF_PLACE_ID, row->meaning.step_free))
    changes.meaning.step_free = WF_STEP_FREE_BY_KIND;
  return changes;
}

/* Whether an earlier import had the row. One with no id is known by its name and position. */
static gboolean
record_row (const Reader *self, const WfPlaceRow *row)
{
  const char *id = row->cells[WF_PLACE_ID];
  g_autofree char *position = normalise_cells (self, row, WF_PLACE_FLOOR, WF_PLACE_LONGITUDE);

  return wf_import_record_add (
      self->record, id != NULL ? wf_fingerprint_make ("row %s", id)
                               : wf_fingerprint_make ("row %s\n%s", position, row->cells[WF_PLACE_NAME]));
}

static gboolean
read_row (Reader *self, const WfPlaceRow *row, GError **error)
{
  const char *id = row->cells[WF_PLACE_ID];
  const WfPlace *old = id != NULL ? g_hash_table_lookup (self->old_places, id) : NULL;
  const guint earlier = id != NULL ? GPOINTER_TO_UINT (g_hash_table_lookup (self->lines, id)) : 0;
  const gboolean nameless = id == NULL && row->cells[WF_PLACE_NAME] == NULL;
  WfPlace place = old != NULL ? *old : wf_default_place;

  if (old == NULL && is_total (self, row)) {
    wf_import_note (self->import, _ ("Line %u was taken for a row of totals, and skipped."), row->line);
    return TRUE;
  }
  if (nameless || (old == NULL && !has_pair (row, WF_PLACE_X) && !has_pair (row, WF_PLACE_LATITUDE))) {
    wf_import_skip_at (self->import,
                       nameless ? _ ("rows with no name or id")
                                : _ ("rows with no position and no id of a place"),
                       NULL, row->line, NULL);
    return TRUE;
  }
  if (earlier != 0)
    return wf_fail (error, WF_ERROR_AMBIGUOUS, _ ("line %u: the id “%s” is on line %u too"), row->line, id,
                    earlier);
  if (id != NULL)
    g_hash_table_insert (self->lines, (gpointer) id, GUINT_TO_POINTER (row->line));

  const gboolean was_imported = record_row (self, row);
  const WfPlaceRow changes = id != NULL ? find_changes (self, row) : *row;

  row = old != NULL ? &changes : row;
  if (!read_floor (self, row, &place, error) || !read_position (self, row, &place, error))
    return FALSE;
  place.text_id = id;
  place.name = cell_or (row, WF_PLACE_NAME, old != NULL ? old->name : id);
  if (is_known (self, &place))
    self->n_same++;
  else if (was_imported && old == NULL)
    self->n_deleted++;
  else
    put_place (self, row, place, old);
  return TRUE;
}

static void
report (const Reader *self, guint first_note)
{
  if (!is_new_venue (self))
    g_ptr_array_insert (self->import->notes, (int) first_note,
                        g_strdup_printf (_ ("Places added: %u. Changed: %u. Already as listed: %u."),
                                         self->n_added, self->n_changed, self->n_same));
  if (self->n_deleted > 0)
    wf_import_note (
        self->import,
        ngettext (
            "%u place was imported before and has been deleted or changed since, so it was not added again.",
            "%u places were imported before and have been deleted or changed since, so they were not added again.",
            self->n_deleted),
        self->n_deleted);
  if (self->n_kept_closed > 0)
    wf_import_note (
        self->import,
        ngettext (
            "%u place keeps a tag that closes it, which the list lacks. Remove the tag in the editor to open it.",
            "%u places keep a tag that closes them, which the list lacks. Remove the tags in the editor to open them.",
            self->n_kept_closed),
        self->n_kept_closed);
  if (self->n_floors_guessed > 0)
    wf_import_note (self->import,
                    ngettext ("%u place names no floor, and is on the ground floor.",
                              "%u places name no floor, and are on the ground floor.",
                              self->n_floors_guessed),
                    self->n_floors_guessed);
  if (self->table->unused_headings->len > 0)
    wf_import_note (self->import, _ ("These columns were not used: %s."), self->table->unused_headings->str);
}

static GHashTable *
count_names (const WfPlaceTable *table)
{
  GHashTable *names = g_hash_table_new (g_str_hash, g_str_equal);

  WF_ARRAY_FOREACH (const WfPlaceRow, row, table->rows) {
    char *name = row->cells[WF_PLACE_NAME];

    if (name != NULL)
      g_hash_table_insert (names, name,
                           GUINT_TO_POINTER (GPOINTER_TO_UINT (g_hash_table_lookup (names, name)) + 1));
  }
  return names;
}

gboolean
wf_place_list_read (WfImport *self, GError **error)
{
  g_autoptr (WfPlaceTable) table = wf_place_table_read (self, error);
  g_autoptr (WfImportRecord) record = wf_import_record_load (self->options->into);
  g_autoptr (GHashTable) old_places = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) lines = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) floors = g_hash_table_new (g_str_hash, g_str_equal);

  if (table == NULL)
    return FALSE;
  if (table->rows->len > WF_VENUE_MAX_ITEMS)
    return wf_fail (error, WF_ERROR_TOO_LARGE, _ ("it has more than the limit of %d rows"),
                    WF_VENUE_MAX_ITEMS);
  if (self->options->into != NULL) {
    wf_venue_unref (self->venue);
    self->venue = wf_venue_snapshot (self->options->into);
    self->is_merged = TRUE;
    WF_FOREACH (WfPlace, place, self->options->into, WF_ITEM_PLACE)
      g_hash_table_insert (old_places, (gpointer) place->text_id, (gpointer) place);
  }

  g_autoptr (GHashTable) names = count_names (table);
  Reader reader = { self, self->venue, table, old_places, lines, floors, names, record };
  const guint first_note = self->notes->len;

  WF_ARRAY_FOREACH (const WfPlaceRow, row, table->rows) {
    if (wf_progress_cancelled (self->progress, error) || !read_row (&reader, row, error))
      return FALSE;
  }
  wf_import_record_save (record, self->venue);
  report (&reader, first_note);
  return TRUE;
}
