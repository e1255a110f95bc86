#include "formats/sheets/wf-pairs.h"

#include <glib/gi18n-lib.h>

#include "base/wf-array.h"
#include "base/wf-error.h"
#include "base/wf-file.h"
#include "formats/context/wf-file-set.h"
#include "formats/io/wf-csv-reader.h"

static const char *const headings[] = { "from", "to", NULL };

typedef struct {
  WfCsvReader *csv;
  const WfGazetteer *gazetteer;
  gboolean has_header;
  int from, to; /* Columns. */
  GArray *pairs;
} Reader;

static void
pair_clear (gpointer data)
{
  WfPair *pair = data;

  g_free (pair->from.text);
  g_free (pair->to.text);
}

/* Without a header, the table starts at the first row that is more than a title. */
static gboolean
find_columns (Reader *self)
{
  int first = 0;
  WfStop stop;

  while (*wf_csv_reader_get_cell (self->csv, first) == '\0')
    first++;
  if (wf_csv_reader_get_width (self->csv) == first + 1 &&
      !wf_gazetteer_parse (self->gazetteer, wf_csv_reader_get_cell (self->csv, first), &stop, NULL))
    return FALSE;
  self->from = first;
  self->to = first + 1;
  return TRUE;
}

static gboolean
read_end (const Reader *self, int column, WfPairEnd *end, GError **error)
{
  end->text = g_strdup (wf_csv_reader_get_cell (self->csv, column));
  if (*end->text == '\0')
    return wf_fail (error, WF_ERROR_INVALID, _ ("“%s” is empty"), headings[column == self->to]);
  return wf_gazetteer_parse (self->gazetteer, end->text, &end->stop, error);
}

static gboolean
read_pair (Reader *self, GError **error)
{
  if (!self->has_header && wf_csv_reader_get_width (self->csv) > self->to + 1)
    return wf_fail (
        error, WF_ERROR_AMBIGUOUS,
        _ ("there are more than two cells; head two columns “from” and “to”, and quote a value that holds a comma"));
  g_array_set_size (self->pairs, self->pairs->len + 1);

  WfPair *pair = &WF_ARRAY_LAST (WfPair, self->pairs);

  return read_end (self, self->from, &pair->from, error) && read_end (self, self->to, &pair->to, error);
}

static gboolean
read_pairs (Reader *self, GError **error)
{
  g_autoptr (GError) failure = NULL;

  while (wf_csv_reader_next (self->csv, &failure)) {
    if ((self->from >= 0 || find_columns (self)) && !read_pair (self, error)) {
      if (!self->has_header && self->pairs->len == 1)
        g_prefix_error (error, _ ("line %u, read as a pair since no header says “from” and “to”: "),
                        wf_csv_reader_get_line (self->csv));
      else
        g_prefix_error (error, _ ("line %u: "), wf_csv_reader_get_line (self->csv));
      return FALSE;
    }
  }
  if (failure != NULL) {
    g_propagate_error (error, g_steal_pointer (&failure));
    return FALSE;
  }
  return self->from >= 0 ||
         wf_fail (error, WF_ERROR_INVALID,
                  _ ("there are no “from” and “to” columns, divided by commas, semicolons or tabs"));
}

GArray *
wf_pairs_read (GBytes *bytes, const WfGazetteer *gazetteer, GError **error)
{
  g_autoptr (WfCsvReader) csv = wf_csv_reader_new (bytes, headings, error);
  g_autoptr (GArray) pairs = WF_ARRAY_NEW (WfPair);

  if (csv == NULL)
    return NULL;

  const int from = wf_csv_reader_find_column (csv, headings[0]);
  Reader reader = { csv, gazetteer, from >= 0, from, wf_csv_reader_find_column (csv, headings[1]), pairs };

  g_array_set_clear_func (pairs, pair_clear);
  return read_pairs (&reader, error) ? g_steal_pointer (&pairs) : NULL;
}

GArray *
wf_pairs_load (const char *path, const char *encoding, const WfGazetteer *gazetteer, GError **error)
{
  g_autoptr (GBytes) bytes = wf_file_read (path, WF_PAIRS_MAX_BYTES, error);

  if (bytes == NULL)
    return NULL;

  g_autoptr (GBytes) text =
      wf_file_set_decode_alone (&(WfFileSet){ &(WfImportOptions){ .encoding = encoding } }, bytes, error);
  GArray *pairs = text != NULL ? wf_pairs_read (text, gazetteer, error) : NULL;

  if (pairs == NULL)
    wf_error_name_file (error, path);
  return pairs;
}
