#pragma once

/* Paints items in a colour over the map, to show that they are selected, hovered over or at fault. */

#include "render/map/wf-scene.h"
#include "venue/model/wf-item-set.h"

/* Up to this many items of a type are always drawn in full. More are simplified when the view is dense. */
#define WF_FEW_HIGHLIGHTS 100

/* Items that no longer exist, or are not in view, are skipped. */
void wf_paint_highlight (cairo_t *cr, const WfScene *scene, WfRef item, WfColour colour);
void wf_paint_highlights (cairo_t *cr, const WfScene *scene, const WfItemSet *items, WfColour colour);
