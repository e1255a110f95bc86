#include "trace/names/wf-label-meaning.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "base/wf-text.h"
#include "venue/model/wf-category-guess.h"

gboolean
wf_is_room_number (const char *word)
{
  return g_regex_match_simple (
      "^([A-Z]{1,3}[-._]?)?[0-9]{1,7}([A-Z][0-9]{1,4})?([-._][A-Z]?[0-9]{1,4}){0,2}(-?[A-Za-z][0-9]?)?$",
      word, 0, 0);
}

/* The index of the one word that is a room number, or -1. A range of rooms has none. Among other words, a
 * short number is part of the name, as in "Gate 12". */
static int
find_code (GStrv words)
{
  const int n_words = (int) g_strv_length (words);
  int found = -1;

  for (int i = 0; i < n_words; i++) {
    if (!wf_is_room_number (words[i]))
      continue;
    if (found >= 0)
      return -1;
    found = i;
  }
  if (found < 0 || (found > 0 && found < n_words - 1))
    return -1;
  return n_words == 1 || strlen (words[found]) >= 3 ? found : -1;
}

/* Whether @name says too little to stand without its number. */
static gboolean
is_generic (const char *name)
{
  /* Translators: words that name a place only with a number, in lower case and without accents. */
  g_auto (GStrv) words = wf_text_split_list (
      _ ("room,rm,classroom,bedroom,office,suite,ward,lab,hall,gallery,gate,unit,stand,booth"));
  g_autofree char *folded = wf_text_fold (name);

  return g_utf8_strlen (folded, -1) < 2 || wf_texts_contain ((const char *const *) words, folded);
}

void
wf_label_meaning_init (WfLabelMeaning *self, const char *text)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);
  const int code = find_code (words);

  *self = (WfLabelMeaning){ .connector = wf_connector_kind_guess (text) };
  if (code >= 0) {
    self->code = g_strdup (words[code]);
    words[code][0] = '\0';

    g_autofree char *rest = g_strjoinv (" ", words);
    g_autoptr (GRegex) separators = g_regex_new ("^[-–:, ]+|[-–:, ]+$", 0, 0, NULL);
    g_autofree char *name = g_regex_replace_literal (separators, rest, -1, 0, "", 0, NULL);

    if (name != NULL && !is_generic (name))
      self->name = g_steal_pointer (&name);
  }
  if (self->name == NULL)
    self->name = g_strdup (text);

  self->category = wf_category_guess (text);
  if (self->category == NULL && self->code != NULL && self->connector == WF_KIND_WALK)
    self->category = "room";
}

void
wf_label_meaning_clear (WfLabelMeaning *self)
{
  g_clear_pointer (&self->name, g_free);
  g_clear_pointer (&self->code, g_free);
}
