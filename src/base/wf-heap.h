#pragma once

#include <glib.h>

/* A priority queue, lowest key first. An item that gets a better key is simply pushed again. */

typedef struct {
  double key;
  guint32 item;
} WfQueueEntry;

typedef struct {
  WfQueueEntry *entries;
  guint length, capacity;
} WfQueue;

static inline void
wf_queue_clear (WfQueue *self)
{
  g_free (self->entries);
  *self = (WfQueue){ 0 };
}

static inline void
wf_queue_push (WfQueue *self, double key, guint32 item)
{
  guint hole = self->length++;

  if (self->length > self->capacity) {
    self->capacity = 2 * self->capacity + 64;
    self->entries = g_renew (WfQueueEntry, self->entries, self->capacity);
  }
  for (; hole > 0 && self->entries[(hole - 1) / 2].key > key; hole = (hole - 1) / 2)
    self->entries[hole] = self->entries[(hole - 1) / 2];
  self->entries[hole] = (WfQueueEntry){ key, item };
}

static inline WfQueueEntry
wf_queue_pop (WfQueue *self)
{
  const WfQueueEntry lowest = self->entries[0];
  const WfQueueEntry last = self->entries[--self->length];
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

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WfQueue, wf_queue_clear)
