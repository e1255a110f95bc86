#pragma once

/* A made-up photograph of 900 × 700: a fire plan of 600 × 400 on a wall, seen from the side, in light that
 * fades to the left. The plan has five rooms above a corridor and five below, and the second one above is
 * filled grey. */

#include "trace/photo/wf-quadrilateral.h"

/* Saves it as a PNG, and returns where the plan's corners are. */
WfQuadrilateral photograph_save (const char *path);
