#pragma once

#include "crowd/wf-crowd.h"
#include "render/wf-scene.h"

#define WF_COLOUR_WALKING 0x1c5fd0U
#define WF_COLOUR_HELD_UP 0xf56a00U
#define WF_COLOUR_ARRIVED 0x26a269U
#define WF_COLOUR_WORST_HOLDUP 0x8a0f1aU

/* Everybody on the floor, to scale unless that would be too small to see. */
void wf_paint_crowd (cairo_t *cr, const WfScene *scene, const WfCrowd *crowd);

/* One person, as a marker. */
void wf_paint_walker (cairo_t *cr, const WfScene *scene, const WfWalker *walker);

/* Shades where @n_people lost time, and adds a legend. @holdups is of WfHoldup, the worst last. */
void wf_paint_holdups (cairo_t *cr, const WfScene *scene, const GArray *holdups, guint n_people);
