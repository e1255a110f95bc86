#pragma once

/* Paints the outlines of places: their rooms, buildings or platforms. */

#include "render/map/wf-scene.h"

/* Paints the edge of each outline in view, faintly. With very many in view it paints none. */
void wf_paint_outlines (cairo_t *cr, const WfScene *scene);

/* Tints the room of @place and draws its edge. It does nothing if the place has no outline on this floor. */
void wf_paint_room (cairo_t *cr, const WfScene *scene, const WfPlace *place, WfColour colour);
