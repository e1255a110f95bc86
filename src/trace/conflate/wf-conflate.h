#pragma once

/* Conflation: adds traced lines to a venue so that they join its network and do not duplicate it.
 *
 * In: a proposal or one line, in floor units. wf-picture-transform.h converts from picture units.
 * Out: new nodes and links in the venue. Existing links may be split, but nothing is deleted or moved.
 *
 * Each chain of traced links is sampled at short steps, and each step is matched to the existing network by
 * wf-conflate-match.h. Only the unmatched sections are added, with their ends joined to the network and a
 * junction wherever they cross a link. */

#include "trace/auto/wf-proposal.h"
#include "trace/conflate/wf-conflate-match.h"

/* Returns the number of new links. Parts within about a path's width of an existing link are left out. */
guint wf_conflate_proposal (WfVenue *venue, WfId floor, const WfProposal *proposal);

/* Does the same, with other rules for what may be joined. */
guint wf_conflate_network (WfVenue *venue, WfId floor, const WfProposal *proposal,
                           const WfMatchOptions *joining);

/* Does the same for one line, of WfPoint. */
guint wf_conflate_line (WfVenue *venue, WfId floor, GArray *line, const WfMatchOptions *joining);

/* Returns a node for @at. It is on the existing network if that is within a path's width, which may split a
 * link. Otherwise it is a new node. */
WfId wf_conflate_point (WfVenue *venue, WfId floor, WfPoint at, const WfMatchOptions *joining);

/* Previews wf_conflate_point() without changing the venue. Moves @at to where the node would be, and returns
 * the node or link that it would be on, or WF_NO_REF. */
WfRef wf_conflate_preview_point (const WfVenue *venue, WfId floor, WfPoint *at,
                                 const WfMatchOptions *joining);
