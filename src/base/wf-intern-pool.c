#include "base/wf-intern-pool.h"

#include <string.h>

struct WfInternPool {
  GMutex mutex;
  GHashTable *values;
};

/* A kept value's bytes follow it in the same allocation. */
typedef struct {
  const void *data;
  gsize size;
} Value;

/* FNV-1a. */
static guint
value_hash (gconstpointer pointer)
{
  const Value *value = pointer;
  const guint8 *bytes = value->data;
  guint32 hash = 2166136261U;

  for (gsize i = 0; i < value->size; i++)
    hash = (hash ^ bytes[i]) * 16777619U;
  return hash;
}

static gboolean
value_equal (gconstpointer pointer_a, gconstpointer pointer_b)
{
  const Value *a = pointer_a;
  const Value *b = pointer_b;

  return a->size == b->size && memcmp (a->data, b->data, a->size) == 0;
}

WfInternPool *
wf_intern_pool_new (void)
{
  WfInternPool *self = g_atomic_rc_box_new0 (WfInternPool);

  g_mutex_init (&self->mutex);
  self->values = g_hash_table_new_full (value_hash, value_equal, g_free, NULL);
  return self;
}

WfInternPool *
wf_intern_pool_ref (WfInternPool *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
pool_clear (gpointer data)
{
  WfInternPool *self = data;

  g_hash_table_unref (self->values);
  g_mutex_clear (&self->mutex);
}

void
wf_intern_pool_unref (WfInternPool *self)
{
  g_atomic_rc_box_release_full (self, pool_clear);
}

const void *
wf_intern_pool_keep (WfInternPool *self, const void *data, gsize size)
{
  if (size == 0)
    return NULL;

  g_mutex_lock (&self->mutex);
  Value *value = g_hash_table_lookup (self->values, &(Value){ data, size });

  if (value == NULL) {
    value = g_malloc (sizeof (Value) + size);
    *value = (Value){ memcpy (value + 1, data, size), size };
    g_hash_table_add (self->values, value);
  }
  g_mutex_unlock (&self->mutex);
  return value->data;
}

const char *
wf_intern_pool_keep_text (WfInternPool *self, const char *text)
{
  return text != NULL ? wf_intern_pool_keep (self, text, strlen (text) + 1) : NULL;
}

gboolean
wf_intern_pool_has_text (WfInternPool *self, const char *text)
{
  g_mutex_lock (&self->mutex);
  const gboolean found = g_hash_table_contains (self->values, &(Value){ text, strlen (text) + 1 });

  g_mutex_unlock (&self->mutex);
  return found;
}
