#pragma once

/* Chooses where a fix may tie a place. The nearest path is often private or cut off, and a tie to it would
 * leave the place worse off than it was. */

#include "check/rules/wf-rules.h"

typedef struct WfSafeTies WfSafeTies;

WfSafeTies *wf_safe_ties_new (const WfChecker *checker);
void wf_safe_ties_free (WfSafeTies *self);

/* Like wf_edit_find_tie(), but on a public path of the main network, within @max_distance. The place keeps
 * any routes that it has now, including step-free ones. It must have at most one access node. */
WfRef wf_safe_ties_find (WfSafeTies *self, const WfPlace *place, double max_distance, WfPoint *at);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WfSafeTies, wf_safe_ties_free)
