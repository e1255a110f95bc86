#pragma once

#include "route/search/wf-reach.h"
#include "route/search/wf-route.h"

/* The best routes from one start to everywhere, found once so that each is then a look-up. Any number of
 * threads may use it. */
typedef struct WfOutlook WfOutlook;

/* @start exists. NULL if cancelled. */
WfOutlook *wf_outlook_new (const WfGraph *graph, const WfStop *start, WfProgress *progress);
WfOutlook *wf_outlook_ref (WfOutlook *self);
void wf_outlook_unref (WfOutlook *self);

/* FALSE for NULL. */
gboolean wf_outlook_is_for (const WfOutlook *self, const WfVenue *venue, const WfRequest *request,
                            const WfStop *start);

/* To the nearest of @ends, which are of WfTerminal; or NULL. Its `start` counts among the start's terminals.
 */
WfRoute *wf_outlook_look_up (WfOutlook *self, const GArray *ends);
WfRoute *wf_outlook_look_up_stop (WfOutlook *self, const WfStop *end);

/* Times the way to every node, once; reach is then a look-up. FALSE if cancelled. */
gboolean wf_outlook_prepare_reach (WfOutlook *self, const WfProgress *progress);

/* Prepares if need be. NULL if cancelled. */
WfReach *wf_outlook_find_reach (WfOutlook *self, double seconds, WfProgress *progress);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WfOutlook, wf_outlook_unref)
