#pragma once

/* The gazetteer's entries and tables, which its two source files share. */

#include "route/places/wf-gazetteer.h"

typedef struct {
  WfId id;

  /* The venue's own texts. Comparing these pointers shows whether the place has changed. */
  const char *text_id, *label, *category, *code;
  WfTexts aliases;

  GStrv names; /* Folded: the name, the aliases, and then the code. */
  char *sort_key;

  /* A search reads only these. */
  guint64 letters;    /* wf_gazetteer_get_bit() of every byte of the haystack. */
  gsize names_length; /* How many bytes of the haystack are names. */
  char haystack[];    /* The names, the category and its label, a line each. */
} WfGazetteerEntry;

struct WfGazetteer {
  WfVenue *venue;
  GHashTable *by_id; /* Owns the entries. */
  GHashTable *by_text_id;
  GPtrArray *sorted;

  /* From a folded text to an array of entries, in the order of the file. */
  GHashTable *by_name, *by_alias, *by_category; /* A code counts as an alias. */

  GPtrArray *listings;
};

/* Maps a byte to one of 64 bits. No two lower-case letters or digits share one. */
static inline guint64
wf_gazetteer_get_bit (char c)
{
  return G_GUINT64_CONSTANT (1) << ((c >= 'a' ? c - 'a' : c) & 63);
}

static inline const WfGazetteerEntry *
wf_gazetteer_entry_at (const GPtrArray *entries, guint index)
{
  return entries->pdata[index];
}

/* The same for a loop over all entries. It prefetches a later one, since the loop would otherwise wait for
 * memory. */
static inline const WfGazetteerEntry *
wf_gazetteer_scan_entry (const GPtrArray *entries, guint index)
{
  const WfGazetteerEntry *soon = entries->pdata[MIN (index + 12, entries->len - 1)];

  __builtin_prefetch (&soon->letters);
  __builtin_prefetch (soon->haystack + 48);
  return entries->pdata[index];
}
