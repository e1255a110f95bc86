#pragma once

/* Interns values: it keeps one immutable copy of each distinct run of bytes, so equal values get the same
 * pointer. They live until the last reference to the pool goes. Any thread may use it. */

#include <glib.h>

typedef struct WfInternPool WfInternPool;

WfInternPool *wf_intern_pool_new (void);
WfInternPool *wf_intern_pool_ref (WfInternPool *self);
void wf_intern_pool_unref (WfInternPool *self);

/* NULL when @size is 0. */
const void *wf_intern_pool_keep (WfInternPool *self, const void *data, gsize size);

/* NULL for NULL. */
const char *wf_intern_pool_keep_text (WfInternPool *self, const char *text);
gboolean wf_intern_pool_has_text (WfInternPool *self, const char *text);
