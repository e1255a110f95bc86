#pragma once

#include "render/drawing/wf-label-space.h"
#include "render/map/wf-declutter.h"

/* Where the icon of a node that leads to another floor sits: beside it, so that the node can still be picked.
 */
WfBox wf_connector_get_box (WfPoint node_px);

/* The dotted lines from the places in view to their access nodes. */
void wf_paint_ties (cairo_t *cr, const WfScene *scene);

void wf_paint_connectors (cairo_t *cr, const WfScene *scene, WfLabelSpace *space);

void wf_paint_markers (cairo_t *cr, const WfScene *scene, const WfDeclutter *declutter, WfLabelSpace *space);

/* Names those of the marked places that are @favoured, room or no room; then as many of the others as there
 * is room for. */
void wf_paint_favoured_labels (cairo_t *cr, const WfScene *scene, WfDeclutter *declutter, WfIds favoured,
                               WfLabelSpace *space);
void wf_paint_other_labels (cairo_t *cr, const WfScene *scene, WfDeclutter *declutter, WfIds favoured,
                            WfLabelSpace *space);
