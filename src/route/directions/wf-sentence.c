#include "route/directions/wf-sentence.h"

#include <glib/gi18n-lib.h>

#include "base/wf-text.h"

#define MAX_NAME_CHARS 60

/* Copies one character or fills one blank, and returns the rest. */
static const char *
copy_next (GString *out, const char *text, const WfWords *words)
{
  const char *const blanks[][2] = {
    { "{place}", words->place },   { "{link}", words->link_name }, { "{floor}", words->floor },
    { "{length}", words->length }, { "{tag}", words->tag },        { "{other}", words->other },
    { "{where}", words->where },
  };

  for (gsize i = 0; *text == '{' && i < G_N_ELEMENTS (blanks); i++) {
    if (blanks[i][1] != NULL && g_str_has_prefix (text, blanks[i][0])) {
      g_string_append (out, blanks[i][1]);
      return text + strlen (blanks[i][0]);
    }
  }
  g_string_append_c (out, *text);
  return text + 1;
}

void
wf_sentence_say (GString *out, const char *sentence, WfWords words)
{
  if (out->len > 0)
    g_string_append_c (out, ' ');
  for (const char *rest = _ (sentence); *rest != '\0';)
    rest = copy_next (out, rest, &words);
}

char *
wf_sentence_name_floor_from (const WfFloor *floor, const char *building)
{
  g_autofree char *name =
      /* Translators: a floor without a name, by its id, as in "Take the lift to floor 2". */
      floor->name != NULL ? g_strdup (floor->name) : g_strdup_printf (_ ("floor %s"), floor->text_id);

  if (floor->building == NULL || g_strcmp0 (floor->building, building) == 0)
    return g_steal_pointer (&name);
  /* Translators: a floor, and its building. */
  return g_strdup_printf (_ ("%s in %s"), name, floor->building);
}

char *
wf_sentence_name_floor (const WfVenue *venue, WfId id, WfId seen_from)
{
  return wf_sentence_name_floor_from (wf_venue_get_floor (venue, id),
                                      wf_venue_get_floor (venue, seen_from)->building);
}

gboolean
wf_sentence_has_word (const char *name, const char *words)
{
  g_auto (GStrv) in_name = g_str_tokenize_and_fold (name, NULL, NULL);
  g_auto (GStrv) wanted = g_str_tokenize_and_fold (words, NULL, NULL);

  for (GStrv word = wanted; *word != NULL; word++) {
    if (g_strv_contains ((const char *const *) in_name, *word))
      return TRUE;
  }
  return FALSE;
}

gboolean
wf_sentence_tells_kind (const char *name, WfKind kind)
{
  static const char *const words[WF_N_KINDS] = {
    /* Translators: this and the next four list the words by which a name shows what it names. */
    [WF_KIND_RAMP] = N_ ("ramp ramps"),
    [WF_KIND_TRAVELATOR] = N_ ("travelator travelators travolator walkway"),
    [WF_KIND_LIFT] = N_ ("lift lifts elevator elevators"),
    [WF_KIND_STAIRS] = N_ ("stair stairs staircase stairway stairwell steps"),
    [WF_KIND_ESCALATOR] = N_ ("escalator escalators"),
  };

  return name != NULL && words[kind] != NULL && wf_sentence_has_word (name, _ (words[kind]));
}

static char *
quote_name (const WfPlace *place)
{
  g_autofree char *name = wf_text_abridge (wf_place_get_label (place), MAX_NAME_CHARS);

  return g_strdup_printf (_ ("“%s”"), g_strdelimit (name, "\r\n", ' '));
}

char *
wf_sentence_name_places (const GPtrArray *places, guint max_named)
{
  if (places->len == 1)
    return quote_name (places->pdata[0]);

  const guint n_first = MIN (places->len, max_named) - 1;
  const guint n_rest = places->len - n_first;
  g_autoptr (GString) first = g_string_new (NULL);
  g_autofree char *rest =
      n_rest == 1 ? quote_name (places->pdata[n_first])
                  : g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u more place", "%u more places", n_rest),
                                     n_rest);

  for (guint i = 0; i < n_first; i++) {
    g_autofree char *name = quote_name (places->pdata[i]);

    g_string_append_printf (first, "%s%s", i > 0 ? ", " : "", name);
  }
  /* Translators: a list of places, and its last entry. */
  return g_strdup_printf (_ ("%s and %s"), first->str, rest);
}
