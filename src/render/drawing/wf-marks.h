#pragma once

#include "render/drawing/wf-pen.h"
#include "venue/model/wf-items.h"

/* Draws the marks that keep their size at any zoom: nodes, markers, pins and labels. For a screen it keeps
 * each as a sprite, since arcs and text halos are slow. Positions are in pixels. For one thread at a time. */
typedef struct WfMarks WfMarks;

#define WF_NODE_RADIUS_PX 3.5
#define WF_JUNCTION_RADIUS_PX 5.0
#define WF_MARKER_RADIUS_PX 12.0
#define WF_BADGE_RADIUS_PX 10.0

/* Draws everything as vectors. */
#define WF_MARKS_NO_SPRITES 0

WfMarks *wf_marks_new (int pixel_ratio);

/* Vectors too, for a document of many pages. It stores each kind of marker once, and puts labels on plates,
 * since halos would be most of its size. */
WfMarks *wf_marks_new_for_pages (void);
void wf_marks_free (WfMarks *self);

void wf_marks_node (WfMarks *self, cairo_t *cr, WfPoint at, double radius, WfColour fill);
void wf_marks_place (WfMarks *self, cairo_t *cr, WfPoint at, const char *category);

/* For a place that there is no room to mark in full. */
void wf_marks_place_dot (WfMarks *self, cairo_t *cr, WfPoint at, const char *category);
void wf_marks_badge (WfMarks *self, cairo_t *cr, WfPoint at, WfKind kind);
void wf_marks_walker (WfMarks *self, cairo_t *cr, WfPoint at, WfColour colour);

/* A pin whose tip is at @at. */
WfBox wf_marks_get_pin_box (WfPoint at);
void wf_marks_pin (WfMarks *self, cairo_t *cr, WfPoint at, const char *text, WfColour colour);

/* Text with a halo, and white text on a coloured pill. Each is drawn into a box of the size measured for it.
 */
WfPoint wf_marks_measure_label (WfMarks *self, const char *text);
void wf_marks_label (WfMarks *self, cairo_t *cr, WfPoint corner, const char *text);
WfPoint wf_marks_measure_pill (WfMarks *self, const char *text);
void wf_marks_pill (WfMarks *self, cairo_t *cr, WfPoint corner, const char *text, WfColour colour);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WfMarks, wf_marks_free)
