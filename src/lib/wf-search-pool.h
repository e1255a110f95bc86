#pragma once

#include "route/search/wf-search.h"

/* Lends searches of one venue to any number of threads, keeping the graphs of the latest few requests. */
typedef struct WfSearchPool WfSearchPool;

/* @venue must not change, and must outlive it. */
WfSearchPool *wf_search_pool_new (const WfVenue *venue);
void wf_search_pool_free (WfSearchPool *self);

WfSearch *wf_search_pool_borrow (WfSearchPool *self, const WfRequest *request);
void wf_search_pool_give_back (WfSearchPool *self, WfSearch *search);
