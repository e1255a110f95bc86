#include "trace/names/wf-key.h"

#include "base/wf-array.h"
#include "base/wf-number.h"
#include "trace/names/wf-markers.h"

#define MIN_ROWS 3
#define MIN_CONFIDENCE 0.6

/* In heights of a capital: how far before a row its marker may be, and how far rows may be out of line. */
#define MAX_GAP 3.0
#define MAX_INDENT 1.5

#define MIN_LIKENESS 0.72

/* A number or a letter, as it stands before a row or is misread from its marker. */
#define TOKEN "^[(@©]?([0-9]{1,3}|[A-Za-z])[.):]?"

#define NONE G_MAXUINT

typedef struct {
  guint line;
  double left;          /* Of its marker or its number. */
  guint marker, number; /* Its own marker; the line that has its number alone. Either may be NONE. */
  char token[4];        /* Its number, or empty. */
  guint n_skipped;      /* The bytes of its text before the name. */
  gboolean is_matched;
  WfPoint spot;
} Row;

typedef struct {
  const GArray *lines;
  GArray *rows, *markers;
  guint8 *is_taken; /* By line. */
} Key;

static const WfTextLine *
get_line (const Key *self, guint line)
{
  return &g_array_index (self->lines, WfTextLine, line);
}

static gboolean
may_be_row (const WfTextLine *line)
{
  return line->confidence >= MIN_CONFIDENCE && fabs (line->angle_deg) < 3 &&
         g_regex_match_simple ("\\p{L}{3}|\\p{Han}{2}", line->text, 0, 0);
}

static gboolean
is_just_before (WfBox box, const WfTextLine *line)
{
  const double left = line->at.x - line->length / 2;

  return fabs (wf_box_centre (box).y - line->at.y) <= 0.7 * line->height &&
         box.x1 >= left - MAX_GAP * line->height && box.x0 <= left + line->height / 2;
}

/* Returns the length of the token that @text starts with, and of the space after it; or 0. */
static guint
read_token (const char *text, char token[4])
{
  g_autoptr (GRegex) regex = g_regex_new (TOKEN "( +|$)", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  int start = 0, end = 0, length = 0;

  if (!g_regex_match (regex, text, 0, &match))
    return 0;
  g_match_info_fetch_pos (match, 1, &start, &end);
  g_match_info_fetch_pos (match, 0, NULL, &length);
  g_strlcpy (token, text + start, end - start + 1);
  return length;
}

static gboolean
is_token (const WfTextLine *line, char token[4])
{
  const size_t length = strlen (line->text);

  return length <= 5 && line->confidence >= MIN_CONFIDENCE && read_token (line->text, token) == length;
}

static Row
make_row (const Key *self, guint index)
{
  const WfTextLine *line = get_line (self, index);
  Row row = { index, line->at.x - line->length / 2, NONE, NONE };

  row.n_skipped = read_token (line->text, row.token);
  for (guint i = 0; i < self->lines->len && row.n_skipped == 0 && row.number == NONE; i++) {
    if (i != index && is_just_before (wf_text_line_get_box (get_line (self, i)), line) &&
        is_token (get_line (self, i), row.token)) {
      row.number = i;
      row.left = get_line (self, i)->at.x;
    }
  }
  for (guint i = 0; i < self->markers->len && row.marker == NONE; i++) {
    const WfBox box = g_array_index (self->markers, WfMarker, i).box;

    if (is_just_before (box, line)) {
      row.marker = i;
      row.left = box.x0;

      /* Where the line takes in the marker, its first word is a reading of that. */
      if (box.x1 > line->at.x - line->length / 2 + line->height && strcspn (line->text, " ") <= 4 &&
          strchr (line->text, ' ') != NULL)
        row.n_skipped = (guint) strcspn (line->text, " ") + 1;
    }
  }
  return row;
}

static guint
count_in_column (const Key *self, const Row *row, gboolean only_matched)
{
  guint n = 0;

  WF_ARRAY_FOREACH (const Row, other, self->rows)
    n += (other->is_matched || !only_matched) &&
         fabs (other->left - row->left) <= MAX_INDENT * get_line (self, row->line)->height;
  return n;
}

static gboolean
is_in_key (const Key *self, WfPoint at)
{
  WF_ARRAY_FOREACH (const Row, row, self->rows) {
    const WfTextLine *line = get_line (self, row->line);

    if (fabs (at.y - line->at.y) <= line->height && fabs (at.x - row->left) <= MAX_GAP * line->height &&
        count_in_column (self, row, FALSE) >= MIN_ROWS)
      return TRUE;
  }
  return FALSE;
}

/* Its number must stand alone in just one other spot. */
static void
match_by_number (const Key *self, Row *row)
{
  guint n_found = 0;
  char token[4];

  for (guint i = 0; i < self->lines->len && row->token[0] != '\0'; i++) {
    if (g_str_has_prefix (get_line (self, i)->text, row->token) && is_token (get_line (self, i), token) &&
        g_str_equal (token, row->token) && !is_in_key (self, get_line (self, i)->at)) {
      row->spot = get_line (self, i)->at;
      n_found++;
    }
  }
  row->is_matched = n_found == 1;
}

typedef struct {
  double unlikeness;
  Row *row;
  guint marker;
} Pairing;

/* The likest pairs first, so that an 8 is not taken for the B that a better match has. */
static void
match_by_marker (const Key *self)
{
  const WfMarker *markers = WF_ARRAY_DATA (WfMarker, self->markers);
  g_autoptr (GArray) pairings = WF_ARRAY_NEW (Pairing);
  g_autofree guint8 *is_used = g_malloc0 (self->markers->len + 1);

  for (guint i = 0; i < self->markers->len; i++) {
    if (is_in_key (self, wf_box_centre (markers[i].box)))
      continue;
    WF_ARRAY_FOREACH (Row, row, self->rows) {
      const double likeness = row->marker != NONE && row->marker != i
                                  ? wf_markers_compare (&markers[row->marker], &markers[i])
                                  : 0;

      if (likeness >= MIN_LIKENESS)
        g_array_append_vals (pairings, &(Pairing){ -likeness, row, i }, 1);
    }
  }
  g_array_sort (pairings, wf_number_compare);
  WF_ARRAY_FOREACH (const Pairing, pairing, pairings) {
    if (!pairing->row->is_matched && !is_used[pairing->marker]) {
      pairing->row->spot = wf_box_centre (markers[pairing->marker].box);
      pairing->row->is_matched = is_used[pairing->marker] = TRUE;
    }
  }
}

static WfLabel
take_row (const Key *self, const Row *row)
{
  const WfTextLine *line = get_line (self, row->line);
  char token[4];

  self->is_taken[row->line] = TRUE;
  for (guint i = 0; i < self->lines->len; i++) {
    if (i == row->number || (wf_point_distance (get_line (self, i)->at, row->spot) <= line->height &&
                             is_token (get_line (self, i), token)))
      self->is_taken[i] = TRUE;
  }
  return (WfLabel){ g_strdup (line->text + row->n_skipped),
                    line->at,
                    wf_text_line_get_box (line),
                    line->angle_deg,
                    line->height,
                    line->confidence,
                    WF_LABEL_MARKER,
                    row->spot };
}

GArray *
wf_key_take_rows (GArray *lines, const WfThumbnail *thumbnail)
{
  g_autoptr (GArray) rows = WF_ARRAY_NEW (Row);
  g_autoptr (GArray) markers = lines->len >= MIN_ROWS ? wf_markers_find (thumbnail) : WF_ARRAY_NEW (WfMarker);
  g_autofree guint8 *is_taken = g_malloc0 (lines->len + 1);
  const Key self = { lines, rows, markers, is_taken };
  GArray *labels = wf_label_array_new ();

  for (guint i = 0; i < lines->len; i++) {
    const Row row = may_be_row (get_line (&self, i)) ? make_row (&self, i) : (Row){ .marker = NONE };

    if (row.marker != NONE || row.token[0] != '\0')
      g_array_append_val (rows, row);
  }
  match_by_marker (&self);
  WF_ARRAY_FOREACH (Row, row, rows) {
    if (!row->is_matched)
      match_by_number (&self, row);
  }
  WF_ARRAY_FOREACH (const Row, row, rows) {
    if (row->is_matched && count_in_column (&self, row, TRUE) >= MIN_ROWS)
      g_array_append_vals (labels, (WfLabel[]){ take_row (&self, row) }, 1);
  }
  for (guint i = lines->len; i-- > 0;) {
    if (is_taken[i])
      g_array_remove_index (lines, i);
  }
  return labels;
}
