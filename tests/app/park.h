#pragma once

/* Pictures for tests of the tools that read them. */

#include "app/editor/wf-editor.h"

/* Has the editor take @image for the picture of @placement, as if it had loaded that. */
void park_hand_over (WfEditor *editor, const WfFloorPicture *placement, cairo_surface_t *image);

/* Gives the current floor a picture of 300 × 220, as a step. A
 * sandy path 12 wide runs from 20,50 under a tree to 250,50 and on to 250,190. A grey one goes on from there
 * to 20,194, and a sandy patch lies alone at 50,125, and another just beyond a wall from 130,60 to 190,60. */
void park_lay_under (WfEditor *editor, WfPoint corner, double scale, double rotation_deg);

/* Runs the main loop until every job has ended. */
void park_wait (WfEditor *editor);
