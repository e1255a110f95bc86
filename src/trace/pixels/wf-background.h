#pragma once

#include "trace/pixels/wf-walkable.h"

/* The `ground` of @grid, from its cells and the shade of each. */
guint8 *wf_background_find (const WfWalkable *grid, const guint16 *shades);
