#include "formats/wf-place-table.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "base/wf-array.h"
#include "base/wf-error.h"
#include "base/wf-number.h"
#include "formats/wf-csv-reader.h"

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
  [WF_PLACE_STEP_FREE] = { "stepfree", "wheelchair" },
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
  return n_known >= 2 &&
         (find_column (folded, WF_PLACE_ID, &twice) >= 0 || find_column (folded, WF_PLACE_NAME, &twice) >= 0);
}

static gboolean
map_columns (WfPlaceTable *self, const WfCsvReader *reader, int columns[WF_N_PLACE_COLUMNS], GError **error)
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
  for (guint i = 0; i < header->len && self->unused_headings->len < MAX_NAMED_HEADINGS; i++) {
    const char *heading = header->pdata[i];

    /* Our own export says what was closed, which follows from the tags. */
    if (!used[i + 1] && *heading != '\0' && !g_str_equal (heading, "closed"))
      g_string_append_printf (self->unused_headings, "%s“%s”", self->unused_headings->len > 0 ? ", " : "",
                              heading);
  }
  return TRUE;
}

/* Without the spaces and apostrophes that group digits, or a degree sign. */
static char *
strip_number (const char *cell)
{
  static const char *const noise[] = { " ", "\u00a0", "\u202f", "\u2009", "'", "’", "°" };
  GString *text = g_string_new (cell);

  for (gsize i = 0; i < G_N_ELEMENTS (noise); i++)
    g_string_replace (text, noise[i], "", 0);
  return g_string_free (text, FALSE);
}

/* The point or comma in @number that must be its decimal mark; '\0' if there is none or it may group
 * thousands. */
static char
find_certain_mark (const char *number)
{
  const char *digits = number + strcspn (number, "0123456789.,");
  const char *first = strpbrk (digits, ".,");
  const char *last = first;

  for (const char *next = first; next != NULL; next = strpbrk (next + 1, ".,"))
    last = next;
  if (first == NULL || (first != last && *first == *last))
    return '\0';

  const gboolean groups = first == last && strspn (last + 1, "0123456789") == 3 && last[4] == '\0' &&
                          last - digits >= 1 && last - digits <= 3 && *digits != '0';

  return (char) (groups ? '\0' : *last);
}

static void
note_decimal_mark (WfPlaceTable *self, const WfPlaceRow *row)
{
  for (WfPlaceColumn column = WF_PLACE_X; column < WF_N_PLACE_COLUMNS && self->decimal_mark == '\0';
       column++) {
    g_autofree char *number = row->cells[column] != NULL ? strip_number (row->cells[column]) : NULL;

    if (number != NULL)
      self->decimal_mark = find_certain_mark (number);
  }
}

static gboolean
has_sound_groups (const char *number, char separator)
{
  for (const char *at = strchr (number, separator); at != NULL; at = strchr (at + 1, separator)) {
    if (strspn (at + 1, "0123456789") != 3)
      return FALSE;
  }
  return TRUE;
}

gboolean
wf_place_table_get_number (const WfPlaceTable *self, const WfPlaceRow *row, WfPlaceColumn column,
                           double *value, GError **error)
{
  g_autofree char *stripped = strip_number (row->cells[column]);
  g_autoptr (GString) number = g_string_new (stripped);
  const gboolean may_group = column <= WF_PLACE_Y;
  char mark = find_certain_mark (stripped);

  if (mark == '\0')
    mark = self->decimal_mark;
  if (may_group && mark == '\0' && strchr (stripped, ',') != NULL)
    return wf_fail (
        error, WF_ERROR_AMBIGUOUS,
        _ ("line %u: “%s” may have decimals or thousands; write it with a decimal point or without a separator"),
        row->line, row->cells[column]);

  const char separator[] = { mark == ',' ? '.' : ',', '\0' };

  if (may_group && has_sound_groups (stripped, separator[0]))
    g_string_replace (number, separator, "", 0);
  return wf_number_parse (number->str, value) ||
         wf_fail (error, WF_ERROR_INVALID, _ ("line %u: “%s” must be a number, not “%s”"), row->line,
                  headings[column][0], row->cells[column]);
}

static void
row_clear (gpointer data)
{
  WfPlaceRow *row = data;

  for (WfPlaceColumn column = 0; column < WF_N_PLACE_COLUMNS; column++)
    g_free (row->cells[column]);
}

WfPlaceTable *
wf_place_table_read (GBytes *bytes, GError **error)
{
  g_autoptr (WfCsvReader) reader = wf_csv_reader_new_matching (bytes, is_header, NULL, error);
  g_autoptr (WfPlaceTable) self = g_new0 (WfPlaceTable, 1);
  int columns[WF_N_PLACE_COLUMNS] = { 0 };
  GError *row_error = NULL;

  self->rows = WF_ARRAY_NEW (WfPlaceRow);
  self->unused_headings = g_string_new (NULL);
  g_array_set_clear_func (self->rows, row_clear);
  if (reader == NULL || !map_columns (self, reader, columns, error))
    return NULL;

  while (wf_csv_reader_next (reader, &row_error)) {
    WfPlaceRow row = { .line = wf_csv_reader_get_line (reader) };

    if (wf_csv_reader_repeats_header (reader))
      continue;
    for (WfPlaceColumn column = 0; column < WF_N_PLACE_COLUMNS; column++) {
      const char *cell = wf_csv_reader_get_cell (reader, columns[column]);

      row.cells[column] = *cell != '\0' ? g_strdup (cell) : NULL;
    }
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
