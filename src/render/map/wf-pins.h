#pragma once

/* The lettered pins that mark the stops of a trip. */

#include "render/drawing/wf-label-space.h"
#include "render/map/wf-scene.h"
#include "route/trip/wf-trip.h"

typedef struct {
  WfId floor;
  WfPoint at;
  guint index; /* The start is 0. */
  gboolean last;
  gboolean on_marker; /* It stands on top of a place's marker. */
  WfId place;         /* That place, if so. */
} WfPin;

/* Returns the position of the pin's tip, in pixels. */
WfPoint wf_pin_get_tip (const WfPin *self, const WfViewport *viewport);

/* Returns a new string: "A" for 0, up to "Z", and then numbers. */
char *wf_pin_dup_text (guint index);

/* Returns a WfPin for each stop that has a position. It stands at the stop's place, or else where the route
 * meets the stop. Stops may be WF_STOP_NONE, and @trip may be NULL. */
GArray *wf_list_pins (const WfVenue *venue, const WfStop *stops, guint n_stops, const WfTrip *trip);

void wf_paint_pin (cairo_t *cr, const WfScene *scene, const WfPin *pin);

/* Shows the warning @text beside a pin. */
void wf_paint_pin_note (cairo_t *cr, const WfScene *scene, const WfPin *pin, const char *text,
                        WfLabelSpace *space);
