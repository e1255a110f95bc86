#pragma once

#include <glib.h>

/* Keeps one immutable copy of each distinct run of bytes until the last reference to the pool goes. Equal
 * values get the same pointer. Any thread may use it. */
typedef struct WfInternPool WfInternPool;

WfInternPool *wf_intern_pool_new (void);
WfInternPool *wf_intern_pool_ref (WfInternPool *self);
void wf_intern_pool_unref (WfInternPool *self);

/* NULL when @size is 0. */
const void *wf_intern_pool_keep (WfInternPool *self, const void *data, gsize size);

/* NULL for NULL. */
const char *wf_intern_pool_keep_text (WfInternPool *self, const char *text);
gboolean wf_intern_pool_has_text (WfInternPool *self, const char *text);
