#include "trace/names/wf-label-filter.h"

#include <glib/gi18n-lib.h>

#include "base/wf-array.h"
#include "base/wf-text.h"
#include "trace/names/wf-label-meaning.h"

/* Furniture and hatching are read as a few letters, so the shorter a reading, the surer it has to be. */
#define MIN_CONFIDENCE 0.7
#define MIN_NUMBER_CONFIDENCE 0.5
#define MIN_SHORT_CONFIDENCE 0.82
#define MAX_SHORT_LETTERS 3

/* A longer label is a note. */
#define MAX_WORDS 10

/* A title stands apart, in letters this much taller than those of any other label. */
#define MIN_TITLE_RATIO 1.3

/* In heights of a capital: the gap between a legend's rows, and how far they start from its heading. */
#define MAX_LEGEND_GAP 4.0
#define MAX_LEGEND_INDENT 10.0

static gboolean
matches (const char *pattern, const char *text)
{
  return g_regex_match_simple (pattern, text, G_REGEX_CASELESS, 0);
}

static gboolean
is_one_of (const char *text, const char *list)
{
  g_auto (GStrv) words = wf_text_split_list (list);
  g_autofree char *folded = wf_text_fold (text);

  return wf_texts_contain ((const char *const *) words, g_strchomp (g_strdelimit (folded, ".:", ' ')));
}

static gboolean
is_believable (const WfLabel *label)
{
  g_auto (WfLabelMeaning) meaning = { 0 };
  g_auto (GStrv) words = g_strsplit (label->text, " ", -1);
  const gunichar first = g_utf8_get_char (label->text);
  glong longest = 0;

  wf_label_meaning_init (&meaning, label->text);
  if (wf_is_room_number (label->text))
    return label->confidence >= MIN_NUMBER_CONFIDENCE && !matches ("^(0+|[01]{5,})$", label->text);
  if (meaning.category != NULL || meaning.connector != WF_KIND_WALK || g_unichar_iswide (first))
    return label->confidence >= MIN_NUMBER_CONFIDENCE;
  for (GStrv word = words; *word != NULL; word++)
    longest = MAX (longest, g_utf8_strlen (*word, -1));
  if (g_unichar_islower (first))
    return longest > MAX_SHORT_LETTERS + 1 && label->confidence >= MIN_SHORT_CONFIDENCE;
  if (longest <= MAX_SHORT_LETTERS)
    return g_utf8_strlen (label->text, -1) >= MAX_SHORT_LETTERS && label->confidence >= MIN_SHORT_CONFIDENCE;
  return label->confidence >= MIN_CONFIDENCE;
}

/* Such as "3.60", "12 m²", "10'-6"", "4 x 5 m" or "1:100". */
static gboolean
is_dimension (const char *text)
{
  return matches ("^[-+±~]?[0-9][0-9.,]* ?(mm|cm|m[2²?]|ft|feet|met(re|er)s?|sq\\.? ?(m|ft)\\.?|sf|°|%)$",
                  text) ||
         g_regex_match_simple ("^[-+±~]?([0-9][0-9.,]* ?m|[0-9]+,[0-9]+)$", text, 0, 0) ||
         matches ("^[0-9]+ ?['’′]|[0-9]['’′\"”m ]*[x×] ?[0-9]|(^|\\s)1 ?: ?[0-9]{2,}", text);
}

static gboolean
is_street (const char *text)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);
  const guint n_words = g_strv_length (words);

  /* Translators: the last words, and then the first words, of streets' names; in lower case and without
   * accents. */
  return n_words > 1 &&
         (is_one_of (words[n_words - 1],
                     _ ("street,st,road,rd,avenue,ave,boulevard,blvd,lane,drive,highway,parkway")) ||
          is_one_of (words[0], _ ("rue,avenue,boulevard,calle")));
}

/* Words about the drawing, rather than about a place in it. */
static gboolean
is_annotation (const char *text)
{
  /* Translators: whole labels, and then phrases within labels, that name no place; in lower case and without
   * accents. */
  return is_one_of (text, _ ("up,dn,down,ramp up,ramp dn,ramp down,n,north,scale,void")) ||
         wf_text_has_phrase (
             text,
             _ ("you are here,floor plan,evacuation plan,site plan,site map,campus map,location map,not to scale,open to below,drawn by,copyright")) ||
         matches (_ ("^((ground|first|second|third|[0-9]+(st|nd|rd|th)) floor|(floor|level) -?[0-9]+)$"),
                  text) ||
         matches ("©|www\\.|https?:", text);
}

static gboolean
names_a_place (const WfLabel *label)
{
  g_auto (GStrv) words = g_strsplit (label->text, " ", -1);

  return g_strv_length (words) <= MAX_WORDS && matches ("[\\p{L}\\p{N}]", label->text) &&
         !is_dimension (label->text) && !is_street (label->text) && !is_annotation (label->text) &&
         (label->confidence == 1 || is_believable (label));
}

/* A legend is its heading, and the rows that follow closely under it. */
static void
mark_legend (const GArray *labels, guint heading, gboolean *is_dropped)
{
  const WfLabel *all = WF_ARRAY_DATA (WfLabel, labels);
  WfBox legend = all[heading].box;

  is_dropped[heading] = TRUE;
  for (guint i = heading + 1; i < labels->len; i++) {
    const double indent = MAX_LEGEND_INDENT * all[i].height;

    if (all[i].box.y0 - legend.y1 <= MAX_LEGEND_GAP * all[i].height &&
        all[i].box.x0 <= all[heading].box.x1 + indent && all[i].box.x0 >= all[heading].box.x0 - indent) {
      legend = wf_box_union (legend, all[i].box);
      is_dropped[i] = TRUE;
    }
  }
}

static void
mark_title (const GArray *labels, gboolean *is_dropped)
{
  const WfLabel *all = WF_ARRAY_DATA (WfLabel, labels);
  guint tallest = 0, n_others = 0;
  WfBox others = WF_BOX_EMPTY;
  double height = 0;

  for (guint i = 0; i < labels->len; i++)
    tallest = is_dropped[tallest] || (!is_dropped[i] && all[i].height > all[tallest].height) ? i : tallest;
  for (guint i = 0; i < labels->len; i++) {
    if (!is_dropped[i] && i != tallest) {
      others = wf_box_union (others, all[i].box);
      height = MAX (height, all[i].height);
      n_others++;
    }
  }
  if (n_others >= 3 &&
      (all[tallest].height >= MIN_TITLE_RATIO * height ||
       wf_text_has_phrase (all[tallest].text, _ ("floor,level,plan,map"))) &&
      !wf_box_contains (others, all[tallest].at))
    is_dropped[tallest] = TRUE;
}

GArray *
wf_labels_select_names (const GArray *labels)
{
  GArray *names = wf_label_array_new ();
  g_autofree gboolean *is_dropped = g_new0 (gboolean, labels->len + 1);

  for (guint i = 0; i < labels->len; i++) {
    const WfLabel *label = &g_array_index (labels, WfLabel, i);

    /* Translators: headings of a legend, in lower case and without accents. */
    if (is_one_of (label->text, _ ("legend,key,map key,map legend,legende,leyenda")) ||
        matches ("^legend\\b", label->text))
      mark_legend (labels, i, is_dropped);
    is_dropped[i] |= !names_a_place (label);
  }
  mark_title (labels, is_dropped);
  for (guint i = 0; i < labels->len; i++) {
    if (!is_dropped[i] || g_array_index (labels, WfLabel, i).pointer == WF_LABEL_MARKER) {
      g_array_append_val (names, g_array_index (labels, WfLabel, i));
      WF_ARRAY_LAST (WfLabel, names).text = g_strdup (WF_ARRAY_LAST (WfLabel, names).text);
    }
  }
  return names;
}
