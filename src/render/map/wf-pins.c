#include "render/map/wf-pins.h"

#include "base/wf-array.h"
#include "render/map/wf-paint-places.h"

char *
wf_pin_dup_text (guint index)
{
  return index < 26 ? g_strdup_printf ("%c", 'A' + index) : g_strdup_printf ("%u", index + 1);
}

WfPoint
wf_pin_get_tip (const WfPin *self, const WfViewport *viewport)
{
  const WfPoint at = wf_viewport_to_screen (viewport, self->at);

  return (WfPoint){ at.x, at.y - (self->on_marker ? WF_MARKER_RADIUS_PX - 2 : 0) };
}

/* The stop as the trip resolved it: a category has become a place, and a spot lies on the route. */
static WfStop
resolve_stop (const WfTrip *trip, guint index)
{
  const WfLeg *leg = &g_array_index (trip->legs, WfLeg, index > 0 ? index - 1 : 0);
  WfStop stop = index > 0 ? leg->to : leg->from;

  if (stop.type == WF_STOP_SPOT)
    stop.at = wf_route_get_waypoint (leg->route, index > 0 ? leg->route->waypoints->len - 1 : 0)->at;
  return stop;
}

GArray *
wf_list_pins (const WfVenue *venue, const WfStop *stops, guint n_stops, const WfTrip *trip)
{
  const gboolean routed = trip != NULL && trip->route != NULL && trip->legs->len + 1 == n_stops;
  GArray *pins = WF_ARRAY_NEW (WfPin);

  for (guint i = 0; i < n_stops; i++) {
    const WfStop stop = routed ? resolve_stop (trip, i) : stops[i];
    WfPin pin = {
      .index = i, .last = i == n_stops - 1, .on_marker = stop.type == WF_STOP_PLACE, .place = stop.id
    };

    if (wf_stop_locate (&stop, venue, &pin.floor, &pin.at))
      g_array_append_val (pins, pin);
  }
  return pins;
}

void
wf_paint_pin (cairo_t *cr, const WfScene *scene, const WfPin *pin)
{
  const WfPoint at = wf_pin_get_tip (pin, &scene->viewport);
  const WfColour colour = pin->index == 0 ? WF_COLOUR_START : pin->last ? WF_COLOUR_ROUTE : WF_COLOUR_INK;
  g_autofree char *text = wf_pin_dup_text (pin->index);

  if (pin->floor == scene->floor && wf_scene_shows (scene, at, 40))
    wf_marks_pin (scene->marks, cr, at, text, colour);
}

void
wf_paint_pin_note (cairo_t *cr, const WfScene *scene, const WfPin *pin, const char *text, WfLabelSpace *space)
{
  const WfPoint at = wf_pin_get_tip (pin, &scene->viewport);
  WfBox head = wf_marks_get_pin_box (at);
  WfPoint corner;

  if (pin->floor != scene->floor || !wf_scene_shows (scene, at, 0))
    return;
  head.y1 -= WF_MARKER_RADIUS_PX + 2;
  wf_label_space_take_beside (space, wf_box_grow (head, 2), wf_marks_measure_pill (scene->marks, text),
                              &corner);
  wf_marks_pill (scene->marks, cr, corner, text, WF_COLOUR_CLOSED);
}
