#include "formats/sheets/wf-place-table.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "base/wf-array.h"
#include "base/wf-error.h"
#include "formats/io/wf-csv-reader.h"
#include "formats/io/wf-table-number.h"

#define MAX_SYNONYMS 6
#define MAX_NAMED_HEADINGS 200

/* The first is the column's own heading, which wins over the others. */
static const char *const headings[WF_N_PLACE_COLUMNS][MAX_SYNONYMS] = {
  [WF_PLACE_ID] = { "id", "placeid", "ref", "code" },
  [WF_PLACE_NAME] = { "name", "placename", "place", "title", "label" },
  [WF_PLACE_CATEGORY] = { "category", "type" },
  [WF_PLACE_ALIASES] = { "aliases", "alias", "alsocalled" },
  [WF_PLACE_DESCRIPTION] = { "description" },
  [WF_PLACE_FLOOR] = { "floor", "level", "storey" },
  [WF_PLACE_ACCESS] = { "access" },
  [WF_PLACE_TAGS] = { "tags", "tag" },
  [WF_PLACE_X] = { "x" },
  [WF_PLACE_Y] = { "y" },
  [WF_PLACE_LATITUDE] = { "lat", "latitude" },
  [WF_PLACE_LONGITUDE] = { "lon", "longitude", "lng", "long" },
};

/* Ignores separators, and a unit in brackets: "Step-free", "X (px)". */
static gboolean
is_headed (const char *folded, const char *heading)
{
  for (; *folded != '\0' && *folded != '(' && *folded != '['; folded++) {
    if (strchr (" _-.:?*", *folded) == NULL && *folded != *heading++)
      return FALSE;
  }
  return *heading == '\0';
}

static gboolean
is_qualified (const char *folded)
{
  return strpbrk (folded, "([") != NULL;
}

/* -1 if there is none; @twice says whether another has the same heading. "Name" wins over "Name (es)", and of
 * "Name (en)" and "Name (es)" the first does. */
static int
find_column (const GPtrArray *header, WfPlaceColumn column, gboolean *twice)
{
  int found = -1;

  *twice = FALSE;
  for (const char *const *heading = headings[column]; *heading != NULL && found < 0; heading++) {
    for (guint i = 0; i < header->len; i++) {
      const char *folded = header->pdata[i];

      if (!is_headed (folded, *heading))
        continue;
      if (found < 0 || (is_qualified (header->pdata[found]) && !is_qualified (folded))) {
        found = (int) i;
        *twice = FALSE;
      } else if (!is_qualified (folded) || g_str_equal (folded, header->pdata[found]) ||
                 (column >= WF_PLACE_X && is_qualified (header->pdata[found]))) {
        *twice = TRUE; /* "X (m)" beside "X (px)" is a choice that only the user can make. */
      }
    }
  }
  return found;
}

static gboolean
is_header (const GPtrArray *folded, gconstpointer data)
{
  gboolean twice = FALSE;
  guint n_known = 0;

  for (WfPlaceColumn column = 0; column < WF_N_PLACE_COLUMNS; column++)
    n_known += find_column (folded, column, &twice) >= 0 ? 1 : 0;
  for (guint i = 0; i < folded->len; i++)
    n_known += wf_attribute_is_about_places (folded->pdata[i]) ? 1 : 0;
  return n_known >= 2 &&
         (find_column (folded, WF_PLACE_ID, &twice) >= 0 || find_column (folded, WF_PLACE_NAME, &twice) >= 0);
}

static gboolean
map_columns (WfPlaceTable *self, const WfCsvReader *reader, int columns[WF_N_PLACE_COLUMNS],
             gboolean *has_meaning, GError **error)
{
  const GPtrArray *header = wf_csv_reader_get_header (reader);
  g_autofree gboolean *used = g_new0 (gboolean, header->len + 1);

  if (header->len == 0)
    return wf_fail (
        error, WF_ERROR_INVALID,
        _ ("no row of headings was found; a list of places needs “name” or “id”, with “x” and “y” or “lat” and “lon”"));
  for (WfPlaceColumn column = 0; column < WF_N_PLACE_COLUMNS; column++) {
    gboolean twice = FALSE;

    columns[column] = find_column (header, column, &twice);
    if (twice)
      return wf_fail (error, WF_ERROR_AMBIGUOUS, _ ("line %u: two columns are headed “%s”"),
                      wf_csv_reader_get_line (reader), (const char *) header->pdata[columns[column]]);
    used[columns[column] + 1] = TRUE;
  }

  /* Our own export says what was closed, which follows from the tags and the request. */
  const gboolean is_own = columns[WF_PLACE_TAGS] >= 0 && columns[WF_PLACE_ACCESS] >= 0 &&
                          wf_csv_reader_find_column (reader, "step_free") >= 0;

  for (guint i = 0; i < header->len; i++) {
    const char *heading = header->pdata[i];
    const gboolean is_known = wf_attribute_is_about_places (heading);

    has_meaning[i] = is_known && !(is_own && g_str_equal (heading, "closed"));
    if (!used[i + 1] && !is_known && *heading != '\0' && self->unused_headings->len < MAX_NAMED_HEADINGS)
      g_string_append_printf (self->unused_headings, "%s“%s”", self->unused_headings->len > 0 ? ", " : "",
                              heading);
  }
  return TRUE;
}

static void
note_decimal_mark (WfPlaceTable *self, const WfPlaceRow *row)
{
  for (WfPlaceColumn column = WF_PLACE_X; column < WF_N_PLACE_COLUMNS && self->decimal_mark == '\0';
       column++) {
    if (row->cells[column] != NULL)
      self->decimal_mark = wf_table_number_find_mark (row->cells[column]);
  }
}

gboolean
wf_place_table_get_number (const WfPlaceTable *self, const WfPlaceRow *row, WfPlaceColumn column,
                           double *value, GError **error)
{
  const WfTableNumberStatus status =
      wf_table_number_parse (row->cells[column], self->decimal_mark, column <= WF_PLACE_Y, value);

  if (status == WF_TABLE_NUMBER_AMBIGUOUS) {
    g_autofree char *why = wf_table_number_explain (row->cells[column]);

    return wf_fail (error, WF_ERROR_AMBIGUOUS, _ ("line %u: %s"), row->line, why);
  }
  return status == WF_TABLE_NUMBER_OK ||
         wf_fail (error, WF_ERROR_INVALID, _ ("line %u: “%s” must be a number, not “%s”"), row->line,
                  headings[column][0], row->cells[column]);
}

/* In our own export the `access` column lists node ids. In other people's tables it says who may enter. */
static gboolean
lists_nodes (const char *cell)
{
  return cell[strspn (cell, "0123456789[]\", ;|")] == '\0';
}

static void
read_meaning (WfPlaceRow *row, const WfCsvReader *reader, const gboolean *has_meaning, int access_column,
              WfAttributes *attributes, WfImport *import)
{
  const GPtrArray *header = wf_csv_reader_get_header (reader);

  wf_attributes_clear (attributes);
  for (int i = 0; i < (int) header->len; i++) {
    const char *cell = wf_csv_reader_get_cell (reader, i);

    if (has_meaning[i] && !(i == access_column && lists_nodes (cell)))
      wf_attributes_add (attributes, header->pdata[i], cell);
  }
  if (row->cells[WF_PLACE_ACCESS] != NULL && !lists_nodes (row->cells[WF_PLACE_ACCESS]))
    g_clear_pointer (&row->cells[WF_PLACE_ACCESS], g_free);
  wf_attributes_add (attributes, "category", row->cells[WF_PLACE_CATEGORY]);
  row->meaning = wf_meaning_read (attributes, WF_SUBJECT_PLACE, (WfFeatureRef){ import, NULL, row->line });
}

static void
row_clear (gpointer data)
{
  WfPlaceRow *row = data;

  for (WfPlaceColumn column = 0; column < WF_N_PLACE_COLUMNS; column++)
    g_free (row->cells[column]);
}

WfPlaceTable *
wf_place_table_read (WfImport *import, GError **error)
{
  g_autoptr (WfCsvReader) reader = wf_csv_reader_new_matching (import->bytes, is_header, NULL, error);
  g_autoptr (WfPlaceTable) self = g_new0 (WfPlaceTable, 1);
  int columns[WF_N_PLACE_COLUMNS] = { 0 };
  GError *row_error = NULL;

  self->rows = WF_ARRAY_NEW (WfPlaceRow);
  self->unused_headings = g_string_new (NULL);
  g_array_set_clear_func (self->rows, row_clear);
  if (reader == NULL)
    return NULL;

  g_autofree gboolean *has_meaning = g_new0 (gboolean, wf_csv_reader_get_header (reader)->len + 1);
  g_autoptr (WfAttributes) attributes = wf_attributes_new ();

  if (!map_columns (self, reader, columns, has_meaning, error))
    return NULL;
  while (wf_csv_reader_next (reader, &row_error)) {
    WfPlaceRow row = { .line = wf_csv_reader_get_line (reader) };

    if (wf_csv_reader_repeats_header (reader))
      continue;
    for (WfPlaceColumn column = 0; column < WF_N_PLACE_COLUMNS; column++) {
      const char *cell = wf_csv_reader_get_cell (reader, columns[column]);

      row.cells[column] = *cell != '\0' ? g_strdup (cell) : NULL;
    }
    read_meaning (&row, reader, has_meaning, columns[WF_PLACE_ACCESS], attributes, import);
    note_decimal_mark (self, &row);
    g_array_append_val (self->rows, row);
  }
  if (row_error == NULL)
    return g_steal_pointer (&self);
  g_propagate_error (error, row_error);
  return NULL;
}

void
wf_place_table_free (WfPlaceTable *self)
{
  g_string_free (self->unused_headings, TRUE);
  g_array_unref (self->rows);
  g_free (self);
}
