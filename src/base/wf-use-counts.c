#include "base/wf-use-counts.h"

struct WfTally {
  gatomicrefcount references;
  GHashTable *counts;
};

WfTally *
wf_tally_new (void)
{
  WfTally *self = g_new (WfTally, 1);

  g_atomic_ref_count_init (&self->references);
  self->counts = g_hash_table_new (NULL, NULL);
  return self;
}

WfTally *
wf_tally_copy (const WfTally *self)
{
  WfTally *shared = (WfTally *) self;

  g_atomic_ref_count_inc (&shared->references);
  return shared;
}

void
wf_tally_free (WfTally *self)
{
  if (!g_atomic_ref_count_dec (&self->references))
    return;
  g_hash_table_unref (self->counts);
  g_free (self);
}

static void
copy_count_cb (gpointer key, gpointer count, gpointer counts)
{
  g_hash_table_insert (counts, key, count);
}

void
wf_tally_add (WfTally **self, gconstpointer key, int amount)
{
  const int count = GPOINTER_TO_INT (g_hash_table_lookup ((*self)->counts, key)) + amount;

  if (!g_atomic_ref_count_compare (&(*self)->references, 1)) {
    WfTally *own = wf_tally_new ();

    g_hash_table_foreach ((*self)->counts, copy_count_cb, own->counts);
    wf_tally_free (*self);
    *self = own;
  }
  if (count != 0)
    g_hash_table_insert ((*self)->counts, (gpointer) key, GINT_TO_POINTER (count));
  else
    g_hash_table_remove ((*self)->counts, key);
}

static void
list_key_cb (gpointer key, gpointer count, gpointer keys)
{
  g_ptr_array_add (keys, key);
}

GPtrArray *
wf_tally_list (const WfTally *self)
{
  GPtrArray *keys = g_ptr_array_new ();

  g_hash_table_foreach (self->counts, list_key_cb, keys);
  return keys;
}
