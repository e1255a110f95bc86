#include "render/plan/wf-printed-names.h"

#include <string.h>

#include "base/wf-array.h"
#include "base/wf-text.h"
#include "venue/model/wf-area.h"
#include "venue/model/wf-query.h"

/* A label is at a place if it is in its room, or within this many of its own heights of the marker. */
#define NEAR_HEIGHTS 6.0
#define LETTERS_PER_MISREADING 6

typedef struct {
  const WfPlace *place;
  GPtrArray *names; /* Normalised: its name, and then its aliases and code. */
} Candidate;

static void
candidate_clear (gpointer candidate)
{
  g_ptr_array_unref (((Candidate *) candidate)->names);
}

/* The folded words of @text without punctuation, with a space before and after each. */
static char *
normalise (const char *text)
{
  g_autofree char *folded = wf_text_fold (text);
  GString *words = g_string_new (" ");

  for (const char *at = folded; *at != '\0'; at = g_utf8_next_char (at)) {
    if (g_unichar_isalnum (g_utf8_get_char (at)))
      g_string_append_unichar (words, g_utf8_get_char (at));
    else if (words->str[words->len - 1] != ' ')
      g_string_append_c (words, ' ');
  }
  if (words->str[words->len - 1] != ' ')
    g_string_append_c (words, ' ');
  return g_string_free (words, FALSE);
}

static GArray *
list_candidates (const WfVenue *venue, WfId floor)
{
  g_autoptr (GArray) ids = wf_query_list (venue, WF_ITEM_PLACE, floor, WF_BOX_ALL);
  GArray *candidates = WF_ARRAY_NEW (Candidate);

  g_array_set_clear_func (candidates, candidate_clear);
  WF_ARRAY_FOREACH (const WfId, id, ids) {
    const Candidate candidate = { wf_venue_get_place (venue, *id), g_ptr_array_new_with_free_func (g_free) };

    g_ptr_array_add (candidate.names, normalise (wf_place_get_label (candidate.place)));
    for (WfTexts alias = candidate.place->aliases; alias != NULL && *alias != NULL; alias++)
      g_ptr_array_add (candidate.names, normalise (*alias));
    if (candidate.place->code != NULL)
      g_ptr_array_add (candidate.names, normalise (candidate.place->code));
    g_array_append_val (candidates, candidate);
  }
  return candidates;
}

/* Whether @text is a row of a key: a number or a letter, and then @name. */
static gboolean
is_key_row (const char *text, const char *name)
{
  const size_t n_digits = strspn (text + 1, G_CSET_DIGITS);

  return text[1] != '\0' &&
         g_str_equal (n_digits > 0 ? text + 1 + n_digits : g_utf8_next_char (text + 1), name);
}

/* Away from the place, only the very same words count. Numbers must be exact anywhere, since those of
 * neighbouring rooms differ by one digit. */
static gboolean
says (const char *text, const char *name, gboolean is_near)
{
  if (name[1] == '\0')
    return FALSE;
  if (!is_near)
    return g_str_equal (text, name) || is_key_row (text, name);
  return strstr (text, name) != NULL ||
         (strpbrk (name, "0123456789") == NULL &&
          wf_text_distance (text, name) <= (guint) g_utf8_strlen (name, -1) / LETTERS_PER_MISREADING);
}

/* Below 0 in the place's room. */
static double
measure_distance (const WfPrintedLabel *label, const WfPlace *place)
{
  const double distance = wf_box_distance (label->box, place->at);

  return place->outline.n > 0 && wf_ring_encloses (place->outline, wf_box_centre (label->box))
             ? -1 / (1 + distance)
             : distance;
}

static WfId
match_label (WfPrintedNames *self, const WfPrintedLabel *label, const GArray *candidates)
{
  g_autofree char *text = normalise (label->text);
  double least = INFINITY;
  gboolean prints_name = FALSE;
  WfId owner = WF_NO_ID;

  WF_ARRAY_FOREACH (const Candidate, candidate, candidates) {
    const double distance = measure_distance (label, candidate->place);
    const gboolean is_near = distance <= NEAR_HEIGHTS * label->height;

    for (guint i = 0; distance < least && i < candidate->names->len; i++) {
      if (says (text, candidate->names->pdata[i], is_near)) {
        least = distance;
        owner = candidate->place->id;
        prints_name = is_near && i == 0;
      }
    }
  }
  if (prints_name)
    g_hash_table_insert (self->by_place, GINT_TO_POINTER (owner), (gpointer) label);
  return owner;
}

WfPrintedNames *
wf_printed_names_new (const WfVenue *venue, WfId floor, GArray *labels)
{
  WfPrintedNames *self = g_atomic_rc_box_new (WfPrintedNames);

  *self = (WfPrintedNames){ labels, WF_ARRAY_NEW (WfId), g_hash_table_new (NULL, NULL) };
  if (labels->len == 0)
    return self;

  g_autoptr (GArray) candidates = list_candidates (venue, floor);

  WF_ARRAY_FOREACH (const WfPrintedLabel, label, labels)
    g_array_append_vals (self->owners, &(WfId){ match_label (self, label, candidates) }, 1);
  return self;
}

WfPrintedNames *
wf_printed_names_ref (const WfPrintedNames *self)
{
  return g_atomic_rc_box_acquire ((WfPrintedNames *) self);
}

static void
clear (gpointer data)
{
  WfPrintedNames *self = data;

  g_hash_table_unref (self->by_place);
  g_array_unref (self->owners);
  g_array_unref (self->labels);
}

void
wf_printed_names_unref (WfPrintedNames *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

const WfPrintedLabel *
wf_printed_names_lookup (const WfPrintedNames *self, WfId place)
{
  return self != NULL ? g_hash_table_lookup (self->by_place, GINT_TO_POINTER (place)) : NULL;
}
