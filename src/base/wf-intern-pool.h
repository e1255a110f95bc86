#pragma once

#include <glib.h>

/* Keeps one immutable copy of each distinct run of bytes until the last reference to the pool goes. Equal
 * values get the same pointer. Any thread may use it. */
typedef struct WfPool WfPool;

WfPool *wf_pool_new (void);
WfPool *wf_pool_ref (WfPool *self);
void wf_pool_unref (WfPool *self);

/* NULL when @size is 0. */
const void *wf_pool_keep (WfPool *self, const void *data, gsize size);

/* NULL for NULL. */
const char *wf_pool_keep_text (WfPool *self, const char *text);
gboolean wf_pool_has_text (WfPool *self, const char *text);
