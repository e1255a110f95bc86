#pragma once

#include "trace/auto/wf-proposal.h"
#include "trace/conflate/wf-conflate-match.h"

/* Adds traced lines to a venue, joined to what is there. All is in floor units; see wf-placing.h. */

/* Parts that run along existing links, within about a path's width, are left out and their ends joined on. A
 * crossing gets a junction. Links may be split, but nothing is deleted or moved. Returns the number of new
 * links. */
guint wf_conflate_proposal (WfVenue *venue, WfId floor, const WfProposal *proposal);

/* The same for one line, of WfPoint. */
guint wf_conflate_line (WfVenue *venue, WfId floor, GArray *line, const WfJoining *joining);

/* The node that stands for @at: one on whatever runs within a path's width of it, or else a new one. */
WfId wf_conflate_point (WfVenue *venue, WfId floor, WfPoint at, const WfJoining *joining);

/* Where that node would be, and the node or link that it would be on, or WF_NO_REF. */
WfRef wf_conflate_foresee_point (const WfVenue *venue, WfId floor, WfPoint *at, const WfJoining *joining);
