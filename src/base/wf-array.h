#pragma once

/* Typed shorthands for GArray, and arrays of indices. */

#include <glib.h>
#include <string.h>

/* Runs over a GArray of @Type with @item pointing at each element. The array must not grow meanwhile. */
#define WF_ARRAY_FOREACH(Type, item, array)                                                   \
  for (Type *item = (Type *) (void *) (array)->data; /* NOLINT(bugprone-macro-parentheses) */ \
       (array)->len > 0 && (item) < (Type *) (void *) (array)->data + (array)->len; (item)++)

#define WF_ARRAY_NEW(Type) g_array_new (FALSE, TRUE, sizeof (Type))
#define WF_ARRAY_LAST(Type, array) g_array_index (array, Type, (array)->len - 1)
#define WF_ARRAY_DATA(Type, array) ((Type *) (void *) (array)->data)

/* @n indices, each G_MAXUINT32, which means none. One more is allocated, so the result is never NULL. */
static inline guint32 *
wf_indices_new (gsize n)
{
  return memset (g_new (guint32, n + 1), 0xff, (n + 1) * sizeof (guint32));
}
