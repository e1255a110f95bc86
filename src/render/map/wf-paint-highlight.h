#pragma once

#include "render/map/wf-scene.h"
#include "venue/model/wf-item-set.h"

/* So many are quick to draw in full. */
#define WF_FEW_HIGHLIGHTS 100

/* Picks items out in @colour, if they exist and are in view. */
void wf_paint_highlight (cairo_t *cr, const WfScene *scene, WfRef item, WfColour colour);
void wf_paint_highlights (cairo_t *cr, const WfScene *scene, const WfItemSet *items, WfColour colour);
