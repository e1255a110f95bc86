#pragma once

/* Auto-trace: proposes a whole network for a picture, by skeletonization.
 *
 * In: the walkable grid.
 * Out: points and straight links along the middle of the paths, in picture units. conflate/wf-conflate.h adds
 * them to a venue.
 *
 * The stages, each in its own module, are:
 * 1. wf-mask.h fills small holes.
 * 2. wf-distance-transform.h measures how far each cell is from an edge.
 * 3. wf-thinning.h reduces the paths to lines one cell wide.
 * 4. wf-skeleton.h turns those lines into a graph.
 * 5. wf-pruning.h removes what rough edges and letters left.
 * 6. wf-bridging.h joins lines across labels and trees.
 * 7. wf-pruning.h removes what is still too short to be a path.
 * 8. wf-straightening.h simplifies the graph into few straight links. */

#include "trace/auto/wf-proposed-link.h"
#include "trace/pixels/wf-walkable.h"

typedef struct {
  GArray *points; /* Of WfPoint. */
  GArray *links;  /* Of WfProposedLink. */
  double path_width;
} WfProposal;

/* @gap is the longest interruption to bridge, in picture units, or 0 to bridge nothing. With NAN it is chosen
 * automatically, and nothing is bridged if the paths have the paper's colour. This fails if the walkable
 * cells are mere noise, or if it is cancelled. */
WfProposal *wf_proposal_new (const WfWalkable *walkable, double gap, WfProgress *progress, GError **error);
void wf_proposal_free (WfProposal *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WfProposal, wf_proposal_free)
