#pragma once

/* Lends searches of one venue to any number of threads. It keeps the graphs of the latest few requests, and
 * the working memory of the searches on them. */

#include "route/search/wf-search.h"

typedef struct WfSearchPool WfSearchPool;

/* @venue must not change, and must outlive it. */
WfSearchPool *wf_search_pool_new (const WfVenue *venue);
void wf_search_pool_free (WfSearchPool *self);

/* Compiles the graph if need be, without holding up threads that have other requests. NULL if cancelled. */
WfSearch *wf_search_pool_borrow (WfSearchPool *self, const WfRequest *request, const WfProgress *progress);
void wf_search_pool_give_back (WfSearchPool *self, WfSearch *search);
