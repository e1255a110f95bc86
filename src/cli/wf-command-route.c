#include <glib/gi18n-lib.h>

#include "base/wf-array.h"
#include "cli/wf-console.h"
#include "cli/wf-input.h"
#include "cli/wf-itinerary.h"
#include "cli/wf-trip-json.h"
#include "route/wf-units.h"
#include "venue/wf-floor.h"

static char *
describe_effort (const WfRoute *route)
{
  return wf_format_effort (route->metres, route->seconds, WF_UNITS_METRIC, route->calibrated);
}

static void
append_floors (GString *out, const WfRoute *route, const WfVenue *venue)
{
  g_autoptr (GString) floors = g_string_new (NULL);
  WfId floor = WF_NO_ID;

  WF_ARRAY_FOREACH (const WfWaypoint, waypoint, route->waypoints) {
    if (waypoint->floor != floor)
      g_string_append_printf (floors, "%s%s", floor != WF_NO_ID ? " → " : "",
                              wf_floor_get_label (wf_venue_get_floor (venue, waypoint->floor)));
    floor = waypoint->floor;
  }
  g_string_append_printf (out, _ ("  Floors: %s\n"), floors->str);
}

static void
append_leg (GString *out, const WfLeg *leg, const WfVenue *venue)
{
  g_autofree char *from = wf_stop_describe (&leg->from, venue);
  g_autofree char *to = wf_stop_describe (&leg->to, venue);
  g_autofree char *effort = describe_effort (leg->route);

  g_string_append_printf (out, "%s → %s: %s\n", from, to, effort);
  if (wf_venue_count (venue, WF_ITEM_FLOOR) > 1)
    append_floors (out, leg->route, venue);
}

static void
append_trip (GString *out, const WfTrip *trip)
{
  g_autofree char *total = describe_effort (trip->route);

  WF_ARRAY_FOREACH (const WfLeg, leg, trip->legs)
    append_leg (out, leg, trip->graph->venue);
  if (trip->legs->len > 1)
    g_string_append_printf (out, _ ("Total: %s\n"), total);
  if (!trip->route->calibrated)
    g_string_append (out,
                     _ ("A floor on the way is not calibrated, so the metres and minutes are not known.\n"));
}

static WfExit
run (const WfArguments *arguments, GError **error)
{
  g_autoptr (WfVenue) venue = wf_input_load (arguments, error);
  g_autoptr (WfTrip) trip =
      venue != NULL ? wf_itinerary_plan (venue, &arguments->request, (WfTexts) arguments->operands + 1, error)
                    : NULL;
  g_autoptr (GString) out = g_string_new (NULL);

  if (trip == NULL)
    return WF_EXIT_FAILED;
  if (arguments->json)
    wf_trip_append_json (trip, out);
  else if (wf_itinerary_check (trip, error))
    append_trip (out, trip);
  wf_console_write (out);
  return trip->route != NULL ? WF_EXIT_DONE : WF_EXIT_NEGATIVE;
}

const WfCommand wf_command_route = {
  .name = "route",
  .synopsis = N_ ("VENUE FROM TO [TO…]"),
  .summary = N_ ("Find the best route from one place to another, or through several"),
  .min_operands = 3,
  .max_operands = G_MAXUINT,
  .flags = WF_COMMAND_ROUTES | WF_COMMAND_JSON,
  .explain = wf_itinerary_explain,
  .run = run,
};
