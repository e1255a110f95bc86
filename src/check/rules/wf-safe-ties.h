#pragma once

#include "check/rules/wf-rules.h"

/* Chooses where a fix may tie a place. The nearest path is often private or cut off, and a tie to it would
 * leave the place worse off than it was. */
typedef struct WfSafeTies WfSafeTies;

WfSafeTies *wf_safe_ties_new (const WfChecker *checker);
void wf_safe_ties_free (WfSafeTies *self);

/* As wf_edit_find_tie(), but on a public path of the main network, within @max_distance. For a place that has
 * open routes, it also keeps them, step-free ones included. The place has one access node at most. */
WfRef wf_safe_ties_find (WfSafeTies *self, const WfPlace *place, double max_distance, WfPoint *at);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WfSafeTies, wf_safe_ties_free)
