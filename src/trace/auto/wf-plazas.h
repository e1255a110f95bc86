#pragma once

/* Finds the plazas: the parts of the paths that a disc much wider than a path can cover, with their corners.
 * They become open areas, and the lines that lead to them stop just inside.
 *
 * In: the mask's distance transform, and the proposal's straight links.
 * Out: the proposal's `plazas`, and no links across them. */

#include "trace/auto/wf-proposal.h"

/* @path_width is in cells. */
void wf_plazas_apply (WfProposal *proposal, const WfWalkable *walkable, const guint16 *clearance,
                      double path_width, const WfProgress *progress);
