#include "formats/context/wf-import.h"

#include <glib/gi18n-lib.h>

#include "base/wf-error.h"
#include "base/wf-text.h"
#include "formats/context/wf-origin.h"

#define MAX_ORIGIN_DISTANCE_M 100000.0

typedef struct {
  char *what;
  gboolean is_skipped; /* Then `what` is a phrase. */
  char *example;
  guint count;
} Tally;

static void
tally_free (gpointer data)
{
  Tally *tally = data;

  g_free (tally->what);
  g_free (tally->example);
  g_free (tally);
}

void
wf_import_note (WfImport *self, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_ptr_array_add (self->notes, g_strdup_vprintf (format, args));
  va_end (args);
}

static Tally *
find_tally (const WfImport *self, const char *what)
{
  for (guint i = 0; i < self->tallies->len; i++) {
    if (g_str_equal (((const Tally *) self->tallies->pdata[i])->what, what))
      return self->tallies->pdata[i];
  }
  return NULL;
}

static void
count (WfImport *self, const char *what, gboolean is_skipped, const char *example)
{
  Tally *known = find_tally (self, what);

  if (known != NULL)
    known->count++;
  else
    g_ptr_array_add (self->tallies, g_memdup2 (&(Tally){ g_strdup (what), is_skipped, g_strdup (example), 1 },
                                               sizeof (Tally)));
}

void
wf_import_tally (WfImport *self, const char *what, const char *example)
{
  count (self, what, FALSE, example);
}

gboolean
wf_import_has_tally (const WfImport *self, const char *what)
{
  return find_tally (self, what) != NULL;
}

void
wf_import_skip (WfImport *self, const char *why, const char *example)
{
  count (self, why, TRUE, example);
}

char *
wf_import_describe_line (const char *file, guint line)
{
  return file != NULL ? g_strdup_printf (_ ("line %u of %s"), line, file)
                      : g_strdup_printf (_ ("line %u"), line);
}

void
wf_import_skip_at (WfImport *self, const char *why, const char *file, guint line, const char *value)
{
  g_autofree char *where = wf_import_describe_line (file, line);
  g_autofree char *quoted = value != NULL ? wf_text_abridge (value, WF_IMPORT_MAX_QUOTED_CHARS) : NULL;
  /* Translators: as in "“abc” on line 7 of stops.txt". */
  g_autofree char *example = value != NULL ? g_strdup_printf (_ ("“%s” on %s"), quoted, where) : NULL;

  wf_import_skip (self, why, value != NULL ? example : where);
}

gboolean
wf_import_start_matches (GBytes *bytes, gsize max_size, const char *pattern)
{
  const gsize size = MIN (g_bytes_get_size (bytes), max_size);
  g_autofree char *start =
      size > 0 ? g_utf8_make_valid (g_bytes_get_data (bytes, NULL), (gssize) size) : NULL;

  return start != NULL && g_regex_match_simple (pattern, start, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT);
}

WfLatLon
wf_import_set_origin (WfImport *self, WfLatLon near)
{
  const WfVenue *into = self->options->into;
  WfHeader header = *wf_venue_get_header (self->venue);
  WfLatLon origin = { round (near.lat * 1e6) / 1e6, round (near.lon * 1e6) / 1e6 };

  if (into != NULL && wf_earth_chord (origin, wf_venue_get_origin (into)) <= MAX_ORIGIN_DISTANCE_M)
    origin = wf_venue_get_origin (into);
  header.origin.lat = origin.lat;
  header.origin.lon = origin.lon;
  wf_venue_put (self->venue, WF_ITEM_HEADER, &header);
  return origin;
}

GPtrArray *
wf_import_new_tallies (void)
{
  return g_ptr_array_new_with_free_func (tally_free);
}

void
wf_import_note_tallies (WfImport *self)
{
  for (guint i = 0; i < self->tallies->len; i++) {
    const Tally *tally = self->tallies->pdata[i];
    g_autofree char *what =
        tally->is_skipped ? g_strdup_printf (_ ("Skipped %s"), tally->what) : g_strdup (tally->what);

    if (tally->example != NULL)
      /* Translators: as in "Skipped ways that are not built: 3, such as way 17." */
      wf_import_note (self, _ ("%s: %u, such as %s."), what, tally->count, tally->example);
    else
      wf_import_note (self, _ ("%s: %u."), what, tally->count);
  }
}

gboolean
wf_import_fail_as_empty (const WfImport *self, GError **error)
{
  for (guint i = 0; i < self->tallies->len; i++) {
    const Tally *tally = self->tallies->pdata[i];

    if (tally->is_skipped)
      return wf_fail (error, WF_ERROR_INVALID, _ ("it holds no paths or places, only %s"), tally->what);
  }
  return wf_fail (error, WF_ERROR_INVALID, _ ("it holds no paths or places"));
}

void
wf_import_state_start (WfImport *self, WfId place, gboolean is_start)
{
  if (self->starts == NULL)
    self->starts = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  if (is_start && place != WF_NO_ID)
    g_ptr_array_add (self->starts, g_strdup (wf_venue_get_place (self->venue, place)->text_id));
}
