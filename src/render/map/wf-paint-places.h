#pragma once

/* Paints places with their labels, and the icons of connectors, which are links between floors. Each function
 * that is given a label space takes the room that it uses there. */

#include "render/drawing/wf-label-space.h"
#include "render/map/wf-declutter.h"

/* Returns the box of a connector's icon. It is beside the node, so that the node can still be picked. */
WfBox wf_connector_get_box (WfPoint node_px);

/* Paints the ties, which are dotted lines from the places in view to their access nodes. */
void wf_paint_ties (cairo_t *cr, const WfScene *scene);

void wf_paint_connectors (cairo_t *cr, const WfScene *scene, WfLabelSpace *space);

/* Where a place's marker goes, in pixels: at the place, or for visitors just above its printed name. */
WfPoint wf_scene_locate_marker (const WfScene *scene, const WfPlace *place);

void wf_paint_markers (cairo_t *cr, const WfScene *scene, const WfDeclutter *declutter, WfLabelSpace *space);

/* The first labels the @favoured places, even where there is no room. The second labels as many of the other
 * marked places as fit. Neither labels those whose names can be read on the picture. */
void wf_paint_favoured_labels (cairo_t *cr, const WfScene *scene, WfDeclutter *declutter, WfIds favoured,
                               WfLabelSpace *space);
void wf_paint_other_labels (cairo_t *cr, const WfScene *scene, WfDeclutter *declutter, WfIds favoured,
                            WfLabelSpace *space);
