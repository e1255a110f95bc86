#pragma once

#include "trace/auto/wf-proposed-link.h"
#include "trace/pixels/wf-walkable.h"

/* A whole network along the middle of a picture's paths. */
typedef struct {
  GArray *points; /* Of WfPoint. */
  GArray *links;  /* Of WfProposedLink. */
  double path_width;
} WfProposal;

/* @gap is the longest interruption to bridge: 0 for none, NAN to have it worked out, which is none on the
 * sheet's background. Fails if the walkable cells are noise, or by being cancelled. */
WfProposal *wf_proposal_new (const WfWalkable *walkable, double gap, WfProgress *progress, GError **error);
void wf_proposal_free (WfProposal *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WfProposal, wf_proposal_free)
