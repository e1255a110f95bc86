#pragma once

/* Union-find with path halving: disjoint sets of the numbers below some limit. Each set is named by its
 * lowest member. */

#include <glib.h>

/* Every number on its own. Free it with g_free(). */
static inline guint32 *
wf_union_find_new (guint n)
{
  guint32 *self = g_new0 (guint32, n + 1);

  for (guint32 i = 0; i < n; i++)
    self[i] = i;
  return self;
}

static inline guint32
wf_union_find_find (guint32 *self, guint32 member)
{
  while (self[member] != member) {
    self[member] = self[self[member]];
    member = self[member];
  }
  return member;
}

static inline void
wf_union_find_unite (guint32 *self, guint32 a, guint32 b)
{
  const guint32 first = wf_union_find_find (self, a);
  const guint32 second = wf_union_find_find (self, b);

  self[MAX (first, second)] = MIN (first, second);
}
