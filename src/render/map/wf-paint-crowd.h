#pragma once

/* Paints a simulated crowd, and a heat map of where it was held up. */

#include "crowd/wf-crowd.h"
#include "render/map/wf-scene.h"

#define WF_COLOUR_WALKING 0x1c5fd0U
#define WF_COLOUR_HELD_UP 0xf56a00U
#define WF_COLOUR_ARRIVED 0x26a269U

/* Paints everybody on the floor as a dot. The dots are to scale, unless that would be too small to see. */
void wf_paint_crowd (cairo_t *cr, const WfScene *scene, const WfCrowd *crowd);

/* Paints one person as a marker. */
void wf_paint_walker (cairo_t *cr, const WfScene *scene, const WfWalker *walker);

/* Tints the stretches where the @n_people lost time. @holdups is of WfHoldup, sorted with the worst last. */
void wf_paint_holdups (cairo_t *cr, const WfScene *scene, const GArray *holdups, guint n_people);
void wf_paint_holdups_legend (cairo_t *cr, const WfScene *scene, const GArray *holdups, guint n_people);
