#include "cli/wf-trip-json.h"

#include "base/wf-array.h"
#include "base/wf-json-writer.h"
#include "route/directions/wf-directions.h"

/* Of the nodes or the links on the way, but not of those that only stand for an area. */
static void
add_ids (GString *out, const char *key, const WfRoute *route, const WfAreaExpansion *expansion,
         WfItemType type)
{
  wf_json_open_array (out, key);
  WF_ARRAY_FOREACH (const WfWaypoint, waypoint, route->waypoints) {
    const WfId id = type == WF_ITEM_NODE ? waypoint->node : waypoint->link;

    if (id != WF_NO_ID && !wf_area_expansion_made (expansion, type, id))
      wf_json_add_number (out, NULL, id);
  }
  g_string_append_c (out, ']');
}

static void
add_points (GString *out, const WfRoute *route, const WfVenue *venue)
{
  wf_json_open_array (out, "points");
  WF_ARRAY_FOREACH (const WfWaypoint, waypoint, route->waypoints) {
    wf_json_open_object (out, NULL);
    wf_json_add_text (out, "floor", wf_venue_get_floor (venue, waypoint->floor)->text_id);
    wf_json_add_number (out, "x", waypoint->at.x);
    wf_json_add_number (out, "y", waypoint->at.y);
    g_string_append_c (out, '}');
  }
  g_string_append_c (out, ']');
}

/* The keys that a whole trip and each of its legs have. */
static void
add_route (GString *out, const WfRoute *route, guint settled, const WfGraph *graph)
{
  wf_json_add_boolean (out, "found", TRUE);
  wf_json_add_number (out, "cost", route->cost);
  wf_json_add_number (out, "metres", route->metres);
  wf_json_add_number (out, "seconds", route->seconds);
  wf_json_add_boolean (out, "calibrated", route->calibrated);
  wf_json_add_number (out, "settled", settled);
  add_ids (out, "nodes", route, graph->expansion, WF_ITEM_NODE);
  add_ids (out, "links", route, graph->expansion, WF_ITEM_LINK);
  add_points (out, route, graph->venue);
}

static void
add_step (GString *out, const WfStep *step, const WfVenue *venue)
{
  wf_json_open_object (out, NULL);
  wf_json_add_text (out, "action", wf_action_get_name (step->action));
  wf_json_add_text (out, "text", step->text);
  wf_json_add_number (out, "metres", step->metres);
  wf_json_add_number (out, "seconds", step->seconds);
  wf_json_add_text (out, "floor", wf_venue_get_floor (venue, step->floor)->text_id);
  g_string_append_c (out, '}');
}

static void
add_steps (GString *out, const GArray *steps, const WfVenue *venue)
{
  wf_json_open_array (out, "steps");
  WF_ARRAY_FOREACH (const WfStep, step, steps)
    add_step (out, step, venue);
  g_string_append_c (out, ']');
}

static void
add_ends (GString *out, const WfLeg *leg, const WfVenue *venue)
{
  g_autofree char *from = wf_stop_to_text (&leg->from, venue);
  g_autofree char *to = wf_stop_to_text (&leg->to, venue);

  wf_json_add_text (out, "from", from);
  wf_json_add_text (out, "to", to);
}

static void
add_legs (GString *out, const WfTrip *trip, WfUnits units)
{
  wf_json_open_array (out, "legs");
  WF_ARRAY_FOREACH (const WfLeg, leg, trip->legs) {
    g_autoptr (GArray) steps = wf_directions_new (trip->graph, leg->route, &leg->from, &leg->to, units);

    wf_json_open_object (out, NULL);
    add_ends (out, leg, trip->graph->venue);
    add_route (out, leg->route, leg->settled, trip->graph);
    add_steps (out, steps, trip->graph->venue);
    g_string_append_c (out, '}');
  }
  g_string_append_c (out, ']');
}

static void
add_failure (GString *out, const WfTrip *trip, WfUnits units)
{
  g_autoptr (WfNoRoute) obstacle = wf_trip_find_obstacle (trip, units, NULL);

  wf_json_add_boolean (out, "found", FALSE);
  wf_json_add_text (out, "reason", wf_reason_get_name (obstacle->reason));
  wf_json_add_text (out, "message", obstacle->message);
  add_ends (out, &WF_ARRAY_LAST (WfLeg, trip->legs), trip->graph->venue);
  wf_json_add_number (out, "settled", trip->settled);
}

void
wf_trip_append_json (const WfTrip *trip, WfUnits units, GString *out)
{
  g_string_append_c (out, '{');
  if (trip->route != NULL) {
    g_autoptr (GArray) steps = wf_trip_list_steps (trip, units);

    add_route (out, trip->route, trip->settled, trip->graph);
    add_steps (out, steps, trip->graph->venue);
    add_legs (out, trip, units);
  } else {
    add_failure (out, trip, units);
  }
  g_string_append (out, "}\n");
}
