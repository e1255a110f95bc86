#include <string.h>

#include "base/wf-array.h"
#include "base/wf-text.h"
#include "route/places/wf-gazetteer-private.h"

/* Each change shifts sorted arrays, so beyond this many it is quicker to start again. */
#define MAX_SINGLE_CHANGES 1000

typedef WfGazetteerEntry Entry;

typedef enum {
  MATCH_WHOLE,
  MATCH_START,
  MATCH_WORDS,
  MATCH_NONE,
} Match;

struct WfListing {
  const WfGazetteer *gazetteer;
  char *folded;
  gsize length;
  guint64 letters;
  GStrv words;
  GPtrArray *matches[MATCH_NONE]; /* Of entries, by name. */
};

/* The bit for a space is always set, because spaces only separate the words of a search. */
static guint64
collect_bits (const char *text)
{
  guint64 bits = wf_gazetteer_get_bit (' ');

  for (; *text != '\0'; text++)
    bits |= wf_gazetteer_get_bit (*text);
  return bits;
}

static Entry *
entry_new (const WfPlace *place)
{
  const guint n_names = 1 + (place->aliases != NULL ? g_strv_length ((GStrv) place->aliases) : 0);
  const char *category = place->category != NULL ? place->category : "";
  g_autofree char *folded_category = wf_text_fold (category);
  g_autofree char *folded_label = wf_text_fold (wf_category_get_label (category));
  GStrv names = g_new0 (char *, n_names + 2);

  for (guint i = 0; i < n_names; i++)
    names[i] = wf_text_fold (i == 0 ? wf_place_get_label (place) : place->aliases[i - 1]);
  if (place->code != NULL)
    names[n_names] = wf_text_fold (place->code);

  g_autofree char *lines = g_strjoinv ("\n", names);
  g_autofree char *haystack = g_strjoin ("\n", lines, folded_category, folded_label, NULL);
  Entry *entry = g_malloc (sizeof (Entry) + strlen (haystack) + 1);

  *entry = (Entry){
    .id = place->id,
    .text_id = place->text_id,
    .label = wf_place_get_label (place),
    .category = place->category,
    .code = place->code,
    .aliases = place->aliases,
    .names = names,
    .sort_key = g_utf8_collate_key_for_filename (names[0], -1),
    .letters = collect_bits (haystack),
    .names_length = strlen (lines),
  };
  g_stpcpy (entry->haystack, haystack);
  return entry;
}

static void
entry_free (gpointer data)
{
  Entry *entry = data;

  g_strfreev (entry->names);
  g_free (entry->sort_key);
  g_free (entry);
}

/* These compare the elements of an array of entries. */
static int
compare_ids (gconstpointer a, gconstpointer b)
{
  return wf_id_compare (&(*(const Entry *const *) a)->id, &(*(const Entry *const *) b)->id);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  const int order = strcmp ((*(const Entry *const *) a)->sort_key, (*(const Entry *const *) b)->sort_key);

  return order != 0 ? order : compare_ids (a, b);
}

/* Where @entry is or belongs. */
static guint
bisect (const GPtrArray *entries, const Entry *entry, GCompareFunc compare)
{
  guint low = 0;
  guint high = entries->len;

  while (low < high) {
    const guint middle = low + (high - low) / 2;

    if (compare (&entries->pdata[middle], &entry) < 0)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

static void
set_member (GPtrArray *entries, Entry *entry, GCompareFunc compare, gboolean member)
{
  const guint index = bisect (entries, entry, compare);
  const gboolean present = index < entries->len && entries->pdata[index] == entry;

  if (member && !present)
    g_ptr_array_insert (entries, (int) index, entry);
  else if (!member && present)
    g_ptr_array_remove_index (entries, index);
}

static void
set_filed_under (GHashTable *table, const char *text, Entry *entry, gboolean filed)
{
  GPtrArray *entries = g_hash_table_lookup (table, text);

  if (entries == NULL) {
    entries = g_ptr_array_new ();
    g_hash_table_insert (table, g_strdup (text), entries);
  }
  set_member (entries, entry, compare_ids, filed);
  if (entries->len == 0)
    g_hash_table_remove (table, text);
}

/* Adds @entry to the hash tables if @filed, or else removes and frees it. */
static void
set_filed (WfGazetteer *self, Entry *entry, gboolean filed)
{
  g_autofree char *category = entry->category != NULL ? wf_text_fold (entry->category) : NULL;

  for (guint i = 0; entry->names[i] != NULL; i++)
    set_filed_under (i == 0 ? self->by_name : self->by_alias, entry->names[i], entry, filed);
  if (category != NULL)
    set_filed_under (self->by_category, category, entry, filed);
  if (filed) {
    g_hash_table_replace (self->by_text_id, (gpointer) entry->text_id, entry);
    g_hash_table_insert (self->by_id, GINT_TO_POINTER (entry->id), entry);
    return;
  }
  if (g_hash_table_lookup (self->by_text_id, entry->text_id) == entry)
    g_hash_table_remove (self->by_text_id, entry->text_id);
  g_hash_table_remove (self->by_id, GINT_TO_POINTER (entry->id));
}

static Match
match (const WfListing *self, const Entry *entry)
{
  if (*self->folded == '\0')
    return MATCH_START;
  if ((self->letters & ~entry->letters) != 0)
    return MATCH_NONE;
  for (char **word = self->words; *word != NULL; word++) {
    if (strstr (entry->haystack, *word) == NULL)
      return MATCH_NONE;
  }
  for (const char *name = entry->haystack; name < entry->haystack + entry->names_length;
       name = strchr (name, '\n') + 1) {
    if (strncmp (name, self->folded, self->length) == 0 && name[self->length] == '\n')
      return MATCH_WHOLE;
  }
  return strncmp (entry->haystack, self->folded, self->length) == 0 ? MATCH_START : MATCH_WORDS;
}

static void
fill_listing (WfListing *self)
{
  const GPtrArray *sorted = self->gazetteer->sorted;

  for (Match rank = 0; rank < MATCH_NONE; rank++)
    g_ptr_array_set_size (self->matches[rank], 0);
  for (guint i = 0; i < sorted->len; i++) {
    const Match rank = match (self, wf_gazetteer_scan_entry (sorted, i));

    if (rank != MATCH_NONE)
      g_ptr_array_add (self->matches[rank], sorted->pdata[i]);
  }
}

static void
start_again (WfGazetteer *self)
{
  GHashTable *const tables[] = { self->by_name, self->by_alias, self->by_category, self->by_text_id,
                                 self->by_id };
  g_autoptr (GArray) places = wf_venue_list (self->venue, WF_ITEM_PLACE);

  for (gsize i = 0; i < G_N_ELEMENTS (tables); i++)
    g_hash_table_remove_all (tables[i]);
  g_ptr_array_set_size (self->sorted, 0);
  WF_ARRAY_FOREACH (WfId, id, places) {
    Entry *entry = entry_new (wf_venue_get_place (self->venue, *id));

    set_filed (self, entry, TRUE);
    g_ptr_array_add (self->sorted, entry);
  }
  g_ptr_array_sort (self->sorted, compare_names);
  for (guint i = 0; i < self->listings->len; i++)
    fill_listing (self->listings->pdata[i]);
}

static GHashTable *
text_table_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_ptr_array_unref);
}

WfGazetteer *
wf_gazetteer_new (const WfVenue *venue)
{
  WfGazetteer *self = g_new (WfGazetteer, 1);

  *self = (WfGazetteer){
    .venue = wf_venue_snapshot (venue),
    .by_id = g_hash_table_new_full (NULL, NULL, NULL, entry_free),
    .by_text_id = g_hash_table_new (g_str_hash, g_str_equal),
    .sorted = g_ptr_array_new (),
    .by_name = text_table_new (),
    .by_alias = text_table_new (),
    .by_category = text_table_new (),
    .listings = g_ptr_array_new (),
  };
  start_again (self);
  return self;
}

void
wf_gazetteer_free (WfGazetteer *self)
{
  g_ptr_array_unref (self->listings);
  g_hash_table_unref (self->by_category);
  g_hash_table_unref (self->by_alias);
  g_hash_table_unref (self->by_name);
  g_ptr_array_unref (self->sorted);
  g_hash_table_unref (self->by_text_id);
  g_hash_table_unref (self->by_id);
  wf_venue_unref (self->venue);
  g_free (self);
}

static void
set_listed (WfGazetteer *self, Entry *entry, gboolean listed)
{
  set_member (self->sorted, entry, compare_names, listed);
  for (guint i = 0; i < self->listings->len; i++) {
    const WfListing *listing = self->listings->pdata[i];
    const Match rank = match (listing, entry);

    if (rank != MATCH_NONE)
      set_member (listing->matches[rank], entry, compare_names, listed);
  }
  set_filed (self, entry, listed);
}

static gboolean
is_outdated (const WfGazetteer *self, WfRef item)
{
  if (item.type != WF_ITEM_PLACE)
    return FALSE;

  const Entry *entry = g_hash_table_lookup (self->by_id, GINT_TO_POINTER (item.id));
  const WfPlace *place = wf_venue_get_place (self->venue, item.id);

  if (entry == NULL || place == NULL)
    return entry != NULL || place != NULL;
  return entry->text_id != place->text_id || entry->label != wf_place_get_label (place) ||
         entry->category != place->category || entry->code != place->code || entry->aliases != place->aliases;
}

void
wf_gazetteer_follow (WfGazetteer *self, const WfVenue *snapshot, const WfChange *changes, guint n_changes)
{
  WfVenue *earlier = self->venue;
  guint n_outdated = 0;

  self->venue = wf_venue_ref (snapshot);
  wf_venue_unref (earlier);
  for (guint i = 0; i < n_changes; i++)
    n_outdated += is_outdated (self, changes[i].ref) ? 1 : 0;
  if (n_outdated > MAX_SINGLE_CHANGES) {
    start_again (self);
    return;
  }
  for (guint i = 0; n_outdated > 0 && i < n_changes; i++) {
    if (!is_outdated (self, changes[i].ref))
      continue;

    Entry *entry = g_hash_table_lookup (self->by_id, GINT_TO_POINTER (changes[i].ref.id));
    const WfPlace *place = wf_venue_get_place (self->venue, changes[i].ref.id);

    if (entry != NULL)
      set_listed (self, entry, FALSE);
    if (place != NULL)
      set_listed (self, entry_new (place), TRUE);
  }
}

static void
list_category_cb (gpointer folded, gpointer entries, gpointer categories)
{
  g_ptr_array_add (categories, (gpointer) wf_gazetteer_entry_at (entries, 0)->category);
}

GPtrArray *
wf_gazetteer_list_categories (const WfGazetteer *self)
{
  GPtrArray *categories = g_ptr_array_new ();

  g_hash_table_foreach (self->by_category, list_category_cb, categories);
  if (g_hash_table_contains (self->by_category, "entrance") &&
      !g_hash_table_contains (self->by_category, "exit"))
    g_ptr_array_add (categories, (gpointer) "exit");
  g_ptr_array_sort (categories, wf_text_compare_indirect);
  return categories;
}

static void
listing_init (WfListing *self, const WfGazetteer *gazetteer, const char *text)
{
  self->gazetteer = gazetteer;
  self->folded = wf_text_fold (text);
  self->length = strlen (self->folded);
  self->letters = collect_bits (self->folded);
  self->words = g_strsplit (self->folded, " ", -1);
  for (Match rank = 0; rank < MATCH_NONE; rank++)
    self->matches[rank] = g_ptr_array_new ();
  fill_listing (self);
}

static void
listing_clear (WfListing *self)
{
  for (Match rank = 0; rank < MATCH_NONE; rank++)
    g_ptr_array_unref (self->matches[rank]);
  g_strfreev (self->words);
  g_free (self->folded);
}

GArray *
wf_gazetteer_search (const WfGazetteer *self, const char *text)
{
  GArray *found = WF_ARRAY_NEW (WfId);
  WfListing listing;

  listing_init (&listing, self, text);
  g_array_set_size (found, wf_listing_count (&listing));
  for (guint i = 0; i < found->len; i++)
    g_array_index (found, WfId, i) = wf_listing_get (&listing, i);
  listing_clear (&listing);
  return found;
}

WfListing *
wf_listing_new (WfGazetteer *gazetteer, const char *text)
{
  WfListing *self = g_new (WfListing, 1);

  listing_init (self, gazetteer, text);
  g_ptr_array_add (gazetteer->listings, self);
  return self;
}

void
wf_listing_free (WfListing *self)
{
  g_ptr_array_remove_fast (self->gazetteer->listings, self);
  listing_clear (self);
  g_free (self);
}

static guint
count_before (const WfListing *self, Match rank)
{
  guint count = 0;

  for (Match better = 0; better < rank; better++)
    count += self->matches[better]->len;
  return count;
}

guint
wf_listing_count (const WfListing *self)
{
  return count_before (self, MATCH_NONE);
}

WfId
wf_listing_get (const WfListing *self, guint index)
{
  for (Match rank = 0; rank < MATCH_NONE; rank++) {
    if (index < self->matches[rank]->len)
      return wf_gazetteer_entry_at (self->matches[rank], index)->id;
    index -= self->matches[rank]->len;
  }
  return WF_NO_ID;
}

guint
wf_listing_find (const WfListing *self, WfId place)
{
  const Entry *entry = g_hash_table_lookup (self->gazetteer->by_id, GINT_TO_POINTER (place));
  const Match rank = entry != NULL ? match (self, entry) : MATCH_NONE;

  if (rank == MATCH_NONE)
    return G_MAXUINT;
  return count_before (self, rank) + bisect (self->matches[rank], entry, compare_names);
}
