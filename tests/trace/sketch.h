#pragma once

/* Small test pictures, written as the shapes of an SVG of 400 × 300 on grass. */

#include "trace/auto/wf-proposal.h"

#define SKETCH_PATH(data, width) "<path d='" data "' fill='none' stroke='#eedcb0' stroke-width='" #width "'/>"
#define SKETCH_TREE(x, y, radius) "<circle cx='" #x "' cy='" #y "' r='" #radius "' fill='#306030'/>"

/* As a PNG with a pixel for each unit. */
WfPicture *sketch_new (const char *shapes);

/* As the drawing itself. */
WfPicture *sketch_new_vector (const char *shapes);

WfCell sketch_get_cell (const WfWalkable *walkable, double x, double y);

/* A link within 5 units of the point, or NULL. */
const WfProposedLink *sketch_find_link (const WfProposal *proposal, double x, double y);
