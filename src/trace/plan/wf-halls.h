#pragma once

/* Parts the wide halls from the corridors that run into them with no door. A hall is what a large disc can
 * cover of a corridor's space, with its corners.
 *
 * In and out: the spaces. Their corridors must be marked, and no doorway guessed yet. */

#include "trace/plan/wf-spaces.h"

void wf_halls_find (WfSpaces *spaces);
