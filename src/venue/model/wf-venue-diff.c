#include "venue/model/wf-venue-diff.h"

#include "base/wf-array.h"
#include "venue/model/wf-fields.h"
#include "venue/model/wf-venue-private.h"

static gboolean
share_chunk (const WfCowArray *a, const WfCowArray *b, guint32 slot)
{
  return slot < MIN (a->length, b->length) && wf_cow_array_get (a, slot) == wf_cow_array_get (b, slot);
}

GArray *
wf_venue_diff (const WfVenue *a, const WfVenue *b, WfItemType type, guint limit)
{
  const guint n_slots = MAX (wf_venue_get_n_slots (a, type), wf_venue_get_n_slots (b, type));
  g_autoptr (GArray) slots = WF_ARRAY_NEW (guint32);

  for (guint32 first = 0; first < n_slots; first += WF_COW_CHUNK_LENGTH) {
    if (share_chunk (&a->tables[type].items, &b->tables[type].items, first))
      continue;
    for (guint32 slot = first; slot < first + WF_COW_CHUNK_LENGTH; slot++) {
      const WfId *in_a = wf_venue_get_at (a, type, slot);
      const WfId *in_b = wf_venue_get_at (b, type, slot);

      if (in_a != NULL && in_b != NULL ? *in_a != *in_b || !wf_schema_equal (wf_schema_get (type), in_a, in_b)
                                       : in_a != in_b)
        g_array_append_val (slots, slot);
    }
    if (slots->len > limit)
      return NULL;
  }
  return g_steal_pointer (&slots);
}
