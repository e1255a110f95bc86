#include "formats/gtfs/wf-gtfs-table.h"

#include <math.h>
#include <string.h>

#include "base/wf-number.h"

#define MAX_COLUMNS 200

struct WfGtfsTable {
  GPtrArray *headings;
  GPtrArray *rows;
  GStringChunk *texts;
};

struct WfGtfsRow {
  WfGtfsTable *table;
  GPtrArray *cells; /* It may end early. */
};

static void
free_row (gpointer row)
{
  g_ptr_array_unref (((WfGtfsRow *) row)->cells);
  g_free (row);
}

WfGtfsTable *
wf_gtfs_table_new (const char *headings)
{
  g_auto (GStrv) list = g_strsplit (headings, ",", -1);
  WfGtfsTable *self = g_new (WfGtfsTable, 1);

  *self = (WfGtfsTable){ g_ptr_array_new (), g_ptr_array_new_with_free_func (free_row),
                         g_string_chunk_new (4096) };
  for (char **heading = list; *heading != NULL; heading++)
    g_ptr_array_add (self->headings, g_string_chunk_insert (self->texts, *heading));
  return self;
}

void
wf_gtfs_table_free (WfGtfsTable *self)
{
  g_ptr_array_unref (self->headings);
  g_ptr_array_unref (self->rows);
  g_string_chunk_free (self->texts);
  g_free (self);
}

WfGtfsRow *
wf_gtfs_table_add_row (WfGtfsTable *self, json_object *cells)
{
  WfGtfsRow *row = g_memdup2 (&(WfGtfsRow){ self, g_ptr_array_new () }, sizeof (WfGtfsRow));

  g_ptr_array_add (self->rows, row);
  if (!json_object_is_type (cells, json_type_object))
    return row;
  json_object_object_foreach (cells, heading, cell)
    wf_gtfs_row_set (row, heading, json_object_get_string (cell));
  return row;
}

/* GTFS allows no tab or line end in a value, and wants no spaces around it. */
static const char *
keep (WfGtfsTable *self, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autoptr (GString) line = g_string_new (valid);

  g_string_replace (line, "\r\n", " ", 0);
  return g_string_chunk_insert (self->texts, g_strstrip (g_strdelimit (line->str, "\t\r\n", ' ')));
}

void
wf_gtfs_row_set (WfGtfsRow *self, const char *heading, const char *text)
{
  GPtrArray *headings = self->table->headings;
  guint column = 0;

  if (!g_ptr_array_find_with_equal_func (headings, heading, g_str_equal, &column)) {
    if (text == NULL || headings->len == MAX_COLUMNS)
      return;
    column = headings->len;
    g_ptr_array_add (headings, (gpointer) keep (self->table, heading));
  }
  if (column >= self->cells->len)
    g_ptr_array_set_size (self->cells, (int) column + 1);
  self->cells->pdata[column] = text != NULL ? (gpointer) keep (self->table, text) : NULL;
}

void
wf_gtfs_row_set_number (WfGtfsRow *self, const char *heading, double value)
{
  g_autofree char *text = isnan (value) ? NULL : wf_number_to_text (value);

  wf_gtfs_row_set (self, heading, text);
}

/* A feed is read by programs, which would show a spreadsheet's apostrophe to passengers. */
static void
write_line (const WfGtfsTable *self, const GPtrArray *cells, GString *out)
{
  for (guint i = 0; i < self->headings->len; i++) {
    const char *text = i < cells->len && cells->pdata[i] != NULL ? cells->pdata[i] : "";
    const gboolean is_quoted = strpbrk (text, ",;\"") != NULL;

    g_string_append (out, is_quoted ? "\"" : "");
    for (; *text != '\0'; text++)
      g_string_append_len (out, *text == '"' ? "\"\"" : text, *text == '"' ? 2 : 1);
    g_string_append (out, is_quoted ? "\"" : "");
    g_string_append_c (out, i + 1 < self->headings->len ? ',' : '\n');
  }
}

void
wf_gtfs_table_write (const WfGtfsTable *self, GString *out)
{
  write_line (self, self->headings, out);
  for (guint i = 0; i < self->rows->len; i++)
    write_line (self, ((const WfGtfsRow *) self->rows->pdata[i])->cells, out);
}

const char *
wf_gtfs_claim_id (GHashTable *taken, const char *wanted, const char *prefix, int number)
{
  char *id = g_strstrip (g_strdelimit (g_strdup (wanted != NULL ? wanted : ""), "\t\r\n", ' '));

  for (guint attempt = 1; *id == '\0' || g_hash_table_contains (taken, id); attempt++) {
    g_free (id);
    id = attempt == 1 ? g_strdup_printf ("%s%d", prefix, number)
                      : g_strdup_printf ("%s%d-%u", prefix, number, attempt);
  }
  g_hash_table_add (taken, id);
  return id;
}
