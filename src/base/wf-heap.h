#pragma once

/* A binary min-heap. It has no decrease-key: an item that gets a lower key is pushed again. */

#include <glib.h>

typedef struct {
  double key;
  guint32 item;
} WfHeapEntry;

typedef struct {
  WfHeapEntry *entries;
  guint length, capacity;
} WfHeap;

static inline void
wf_heap_clear (WfHeap *self)
{
  g_free (self->entries);
  *self = (WfHeap){ 0 };
}

static inline void
wf_heap_push (WfHeap *self, double key, guint32 item)
{
  guint hole = self->length++;

  if (self->length > self->capacity) {
    self->capacity = 2 * self->capacity + 64;
    self->entries = g_renew (WfHeapEntry, self->entries, self->capacity);
  }
  for (; hole > 0 && self->entries[(hole - 1) / 2].key > key; hole = (hole - 1) / 2)
    self->entries[hole] = self->entries[(hole - 1) / 2];
  self->entries[hole] = (WfHeapEntry){ key, item };
}

static inline WfHeapEntry
wf_heap_pop (WfHeap *self)
{
  const WfHeapEntry lowest = self->entries[0];
  const WfHeapEntry last = self->entries[--self->length];
  guint hole = 0;

  /* The right child may be the entry just taken off the end, which is still there and stops the descent. */
  for (guint child = 1; child < self->length; child = 2 * hole + 1) {
    child += self->entries[child + 1].key < self->entries[child].key;
    if (self->entries[child].key >= last.key)
      break;
    self->entries[hole] = self->entries[child];
    hole = child;
  }
  self->entries[hole] = last;
  return lowest;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WfHeap, wf_heap_clear)
