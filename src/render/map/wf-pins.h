#pragma once

#include "render/drawing/wf-label-space.h"
#include "render/map/wf-scene.h"
#include "route/trip/wf-trip.h"

/* Marks a stop of a trip. */
typedef struct {
  WfId floor;
  WfPoint at;
  guint index; /* From 0, the start. */
  gboolean last;
  gboolean on_marker; /* It stands on top of a place's marker. */
} WfPin;

/* In pixels. */
WfPoint wf_pin_get_tip (const WfPin *self, const WfViewport *viewport);

/* "A" for 0. */
char *wf_pin_get_text (guint index);

/* Of WfPin: at a place, or else where the route meets the stop. Stops may be WF_STOP_NONE, and @trip NULL. */
GArray *wf_list_pins (const WfVenue *venue, const WfStop *stops, guint n_stops, const WfTrip *trip);

void wf_paint_pin (cairo_t *cr, const WfScene *scene, const WfPin *pin);

/* Says beside a pin that something is wrong. */
void wf_paint_pin_note (cairo_t *cr, const WfScene *scene, const WfPin *pin, const char *text,
                        WfLabelSpace *space);
