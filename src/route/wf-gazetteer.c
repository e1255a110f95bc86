#include "route/wf-gazetteer.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "base/wf-array.h"
#include "base/wf-error.h"
#include "base/wf-number.h"
#include "base/wf-text.h"
#include "venue/wf-floor.h"

#define MAX_SUGGESTIONS 3
#define MAX_CANDIDATES 20

typedef struct {
  const WfPlace *place;
  GStrv names;    /* Folded: the name, then the aliases. */
  char *haystack; /* Those, the category and its label, a line each. */
  char *sort_key;
} Entry;

struct WfGazetteer {
  WfVenue *venue;
  GArray *entries;
  GHashTable *by_id;    /* To a WfPlace. */
  GHashTable *by_name;  /* From a folded name to an array of WfPlace pointers. */
  GHashTable *by_alias; /* Likewise. */
  GHashTable *category_by_folded;
  GPtrArray *categories;
};

static void
entry_clear (gpointer data)
{
  Entry *entry = data;

  g_strfreev (entry->names);
  g_free (entry->haystack);
  g_free (entry->sort_key);
}

static int
compare_entries (gconstpointer a, gconstpointer b)
{
  return strcmp (((const Entry *) a)->sort_key, ((const Entry *) b)->sort_key);
}

static void
file_under (GHashTable *table, char *name, const WfPlace *place)
{
  GPtrArray *places = g_hash_table_lookup (table, name);

  if (places == NULL) {
    places = g_ptr_array_new ();
    g_hash_table_insert (table, name, places);
  }
  if (places->len == 0 || places->pdata[places->len - 1] != place)
    g_ptr_array_add (places, (gpointer) place);
}

static void
add_place (WfGazetteer *self, const WfPlace *place)
{
  const guint n_names = 1 + (place->aliases != NULL ? g_strv_length ((GStrv) place->aliases) : 0);
  const char *category = place->category != NULL ? place->category : "";
  g_autofree char *folded_category = wf_text_fold (category);
  g_autofree char *folded_label = wf_text_fold (wf_category_get_label (category));
  Entry entry = { .place = place, .names = g_new0 (char *, n_names + 1) };

  for (guint i = 0; i < n_names; i++) {
    entry.names[i] = wf_text_fold (i == 0 ? wf_place_get_label (place) : place->aliases[i - 1]);
    file_under (i == 0 ? self->by_name : self->by_alias, entry.names[i], place);
  }

  g_autofree char *names = g_strjoinv ("\n", entry.names);

  entry.haystack = g_strjoin ("\n", names, folded_category, folded_label, NULL);
  entry.sort_key = g_utf8_collate_key_for_filename (entry.names[0], -1);
  g_array_append_val (self->entries, entry);
  g_hash_table_insert (self->by_id, (gpointer) place->text_id, (gpointer) place);
  if (place->category != NULL && !g_hash_table_contains (self->category_by_folded, folded_category)) {
    g_hash_table_insert (self->category_by_folded, g_steal_pointer (&folded_category), (gpointer) category);
    g_ptr_array_add (self->categories, (gpointer) category);
  }
}

WfGazetteer *
wf_gazetteer_new (const WfVenue *venue)
{
  WfGazetteer *self = g_new0 (WfGazetteer, 1);
  g_autoptr (GArray) places = wf_venue_list (venue, WF_ITEM_PLACE);

  self->venue = wf_venue_snapshot (venue);
  self->entries = WF_ARRAY_NEW (Entry);
  g_array_set_clear_func (self->entries, entry_clear);
  self->by_id = g_hash_table_new (g_str_hash, g_str_equal);
  self->by_name = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_ptr_array_unref);
  self->by_alias = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_ptr_array_unref);
  self->category_by_folded = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->categories = g_ptr_array_new ();

  WF_ARRAY_FOREACH (WfId, id, places)
    add_place (self, wf_venue_get_place (self->venue, *id));
  g_array_sort (self->entries, compare_entries);
  g_ptr_array_sort (self->categories, wf_text_compare_indirect);
  return self;
}

void
wf_gazetteer_free (WfGazetteer *self)
{
  g_ptr_array_unref (self->categories);
  g_hash_table_unref (self->category_by_folded);
  g_hash_table_unref (self->by_alias);
  g_hash_table_unref (self->by_name);
  g_hash_table_unref (self->by_id);
  g_array_unref (self->entries);
  wf_venue_unref (self->venue);
  g_free (self);
}

const GPtrArray *
wf_gazetteer_get_categories (const WfGazetteer *self)
{
  return self->categories;
}

typedef enum {
  MATCH_WHOLE,
  MATCH_START,
  MATCH_WORDS,
  MATCH_NONE,
} Match;

static Match
match (const Entry *entry, const char *folded, char **words)
{
  for (; *words != NULL; words++) {
    if (strstr (entry->haystack, *words) == NULL)
      return MATCH_NONE;
  }
  if (g_strv_contains ((WfTexts) entry->names, folded))
    return MATCH_WHOLE;
  return g_str_has_prefix (entry->names[0], folded) ? MATCH_START : MATCH_WORDS;
}

GArray *
wf_gazetteer_search (const WfGazetteer *self, const char *text)
{
  g_autofree char *folded = wf_text_fold (text);
  g_auto (GStrv) words = g_strsplit (folded, " ", -1);
  g_autofree Match *matches = g_new0 (Match, self->entries->len + 1);
  GArray *found = WF_ARRAY_NEW (WfId);

  for (guint i = 0; i < self->entries->len; i++)
    matches[i] = match (&g_array_index (self->entries, Entry, i), folded, words);
  for (Match rank = MATCH_WHOLE; rank < MATCH_NONE; rank++) {
    for (guint i = 0; i < self->entries->len; i++) {
      if (matches[i] == rank)
        g_array_append_val (found, g_array_index (self->entries, Entry, i).place->id);
    }
  }
  return found;
}

/* Edits from @folded to the nearest of the entry's names, or to a word of one. */
static guint
count_typos (const Entry *entry, const char *folded)
{
  guint least = G_MAXUINT;

  for (char **name = entry->names; *name != NULL; name++) {
    g_auto (GStrv) words = g_strsplit (*name, " ", -1);
    guint typos = wf_text_distance (*name, folded);

    for (char **word = words; *word != NULL; word++) {
      const guint in_word = wf_text_distance (*word, folded) + 1;

      typos = MIN (typos, in_word);
    }
    least = MIN (least, typos);
  }
  return least;
}

static GArray *
suggest (const WfGazetteer *self, const char *text)
{
  g_autofree char *folded = wf_text_fold (text);
  g_autofree guint *typos = g_new0 (guint, self->entries->len + 1);
  const guint allowed = 1 + (guint) g_utf8_strlen (folded, -1) / 4;
  GArray *ids = wf_gazetteer_search (self, text);

  if (ids->len > 0)
    return ids;
  for (guint i = 0; i < self->entries->len; i++)
    typos[i] = count_typos (&g_array_index (self->entries, Entry, i), folded);
  for (guint n = 0; n <= allowed && ids->len == 0; n++) {
    for (guint i = 0; i < self->entries->len; i++) {
      if (typos[i] == n)
        g_array_append_val (ids, g_array_index (self->entries, Entry, i).place->id);
    }
  }
  return ids;
}

static gboolean
fail_unknown (const WfGazetteer *self, const char *text, GError **error)
{
  g_autoptr (GArray) ids = suggest (self, text);
  g_autoptr (GString) names = g_string_new (NULL);

  if (ids->len == 0)
    return wf_fail (error, WF_ERROR_NOT_FOUND, _ ("No place is called “%s”"), text);
  for (guint i = 0; i < MIN (ids->len, MAX_SUGGESTIONS); i++) {
    const WfPlace *place = wf_venue_get_place (self->venue, g_array_index (ids, WfId, i));

    g_string_append_printf (names, "%s“%s”", i > 0 ? _ (" or ") : "", wf_place_get_label (place));
  }
  return wf_fail (error, WF_ERROR_NOT_FOUND, _ ("No place is called “%s”. Did you mean %s?"), text,
                  names->str);
}

static gboolean
fail_ambiguous (const WfGazetteer *self, const char *text, const GPtrArray *places, GError **error)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = 0; i < MIN (places->len, MAX_CANDIDATES); i++) {
    const WfPlace *place = places->pdata[i];

    g_string_append (list, "\n  ");
    g_string_append_printf (list, _ ("%s: “%s” on floor %s"), place->text_id, place->name,
                            wf_floor_get_label (wf_venue_get_floor (self->venue, place->floor)));
  }
  if (places->len > MAX_CANDIDATES)
    g_string_append (list, "\n  …");
  return wf_fail (error, WF_ERROR_AMBIGUOUS, _ ("%u places are called “%s”; give the id of one:%s"),
                  places->len, text, list->str);
}

static gboolean
parse_node (const WfGazetteer *self, const char *text, WfStop *stop, GError **error)
{
  gint64 id = 0;

  if (!g_ascii_string_to_signed (text, 10, 0, G_MAXINT32, &id, NULL) ||
      !wf_venue_get_node (self->venue, (WfId) id))
    return wf_fail (error, WF_ERROR_NOT_FOUND, _ ("There is no node “%s”"), text);
  *stop = (WfStop){ WF_STOP_NODE, (WfId) id };
  return TRUE;
}

static gboolean
parse_category (const WfGazetteer *self, const char *text, WfStop *stop, GError **error)
{
  g_autofree char *folded = wf_text_fold (text);
  const char *category = g_hash_table_lookup (self->category_by_folded, folded);
  g_autoptr (GString) known = g_string_new (NULL);

  if (category != NULL) {
    *stop = (WfStop){ WF_STOP_CATEGORY, WF_NO_ID, .category = category };
    return TRUE;
  }
  for (guint i = 0; i < MIN (self->categories->len, MAX_CANDIDATES); i++)
    g_string_append_printf (known, "%s%s", i > 0 ? ", " : "", (const char *) self->categories->pdata[i]);
  if (known->len == 0)
    return wf_fail (error, WF_ERROR_NOT_FOUND, _ ("No place has the category “%s”, or any other"), text);
  return wf_fail (error, WF_ERROR_NOT_FOUND, _ ("No place has the category “%s”. The venue has: %s"), text,
                  known->str);
}

/* Cuts the number after the last comma off @text. */
static gboolean
take_coordinate (char *text, double *value)
{
  char *comma = strrchr (text, ',');

  if (comma == NULL)
    return FALSE;
  *comma = '\0';
  return wf_number_parse (comma + 1, value) && fabs (*value) <= WF_MAX_NUMBER;
}

static gboolean
parse_spot (const WfGazetteer *self, const char *text, WfStop *stop, GError **error)
{
  g_autofree char *floor_id = g_strdup (text);
  WfPoint at;

  if (!take_coordinate (floor_id, &at.y) || !take_coordinate (floor_id, &at.x))
    return wf_fail (error, WF_ERROR_INVALID, _ ("“at:%s” is no point; write at:FLOOR,X,Y"), text);

  const WfFloor *floor = wf_venue_find (self->venue, WF_ITEM_FLOOR, floor_id);

  if (floor == NULL)
    return wf_fail (error, WF_ERROR_NOT_FOUND, _ ("There is no floor “%s”"), floor_id);
  *stop = (WfStop){ WF_STOP_SPOT, floor->id, at };
  return TRUE;
}

gboolean
wf_gazetteer_parse (const WfGazetteer *self, const char *text, WfStop *stop, GError **error)
{
  const WfPlace *place = g_hash_table_lookup (self->by_id, text);

  if (place == NULL) {
    g_autofree char *folded = wf_text_fold (text);
    const GPtrArray *named = g_hash_table_lookup (self->by_name, folded);

    if (named == NULL)
      named = g_hash_table_lookup (self->by_alias, folded);
    if (named != NULL && named->len > 1)
      return fail_ambiguous (self, text, named, error);
    place = named != NULL ? named->pdata[0] : NULL;
  }
  if (place != NULL) {
    *stop = (WfStop){ WF_STOP_PLACE, place->id };
    return TRUE;
  }

  if (g_str_has_prefix (text, "node:"))
    return parse_node (self, text + strlen ("node:"), stop, error);
  if (g_str_has_prefix (text, "category:"))
    return parse_category (self, text + strlen ("category:"), stop, error);
  if (g_str_has_prefix (text, "at:"))
    return parse_spot (self, text + strlen ("at:"), stop, error);
  return fail_unknown (self, text, error);
}
