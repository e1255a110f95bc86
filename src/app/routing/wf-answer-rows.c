#include "app/routing/wf-answer-rows.h"

#include <glib/gi18n.h>

#include "app/places/wf-place-row.h"
#include "base/wf-text.h"
#include "render/drawing/wf-icon.h"

static void
describe_step (gpointer owner, guint index, WfListRow *row)
{
  const WfEditor *editor = owner;
  WfRouteSession *route_session = wf_editor_get_route_session (editor);
  const WfQueryStep *step = wf_route_query_get_step (wf_route_session_get_query (route_session), index);

  if (step == NULL)
    return;
  row->icon_name = wf_action_get_icon_name (step->step->action);
  row->title = wf_text_bind_numbers (step->step->text);
  if ((index == 0 || step[-1].route != step->route) &&
      wf_route_session_get_query (route_session)->trip->legs->len > 1) {
    g_autofree char *cost = wf_length_and_time_to_text (
        step->route->metres, step->route->seconds, wf_editor_get_units (editor), step->route->calibrated);

    row->subtitle = g_strdup_printf (_ ("This leg: %s"), cost);
  }
  row->current = index == wf_route_session_get_shown_step (route_session) ||
                 index == wf_editor_get_playback (editor)->step;
}

static void
show_step (gpointer owner, guint index)
{
  WfEditor *editor = owner;
  WfRouteSession *route_session = wf_editor_get_route_session (editor);
  const WfQueryStep *step = wf_route_query_get_step (wf_route_session_get_query (route_session), index);
  WfBox box = WF_BOX_EMPTY;

  if (wf_playback_is_open (wf_editor_get_playback (editor))) {
    wf_crowd_player_seek_step (wf_editor_get_crowd_player (editor), index);
    return;
  }
  if (step == NULL || wf_venue_get_floor (wf_editor_get_venue (editor), step->step->floor) == NULL)
    return;
  for (guint i = step->step->first; i <= step->step->last; i++) {
    if (wf_route_get_waypoint (step->route, i)->floor == step->step->floor)
      box = wf_box_include (box, wf_route_get_waypoint (step->route, i)->at);
  }
  wf_route_session_set_shown_step (route_session, index);
  wf_view_reveal (wf_editor_get_view (editor), step->step->floor, box);
}

const WfListOps wf_step_rows = { describe_step, show_step, .wraps = TRUE };

static const WfReachedPlace *
get_reached (const WfEditor *editor, guint index)
{
  WfRouteSession *route_session = wf_editor_get_route_session (editor);
  const WfReach *reach = wf_route_session_get_query (route_session) != NULL
                             ? wf_route_session_get_query (route_session)->reach
                             : NULL;

  return reach != NULL && index < reach->places->len ? &g_array_index (reach->places, WfReachedPlace, index)
                                                     : NULL;
}

static void
describe_reached (gpointer owner, guint index, WfListRow *row)
{
  const WfEditor *editor = owner;
  const WfReachedPlace *reached = get_reached (editor, index);

  if (reached == NULL)
    return;
  wf_place_row_describe (row, wf_editor_get_venue (editor), reached->place);
  if (wf_route_session_get_query (wf_editor_get_route_session (editor))->reach->calibrated)
    row->trailing = wf_duration_to_text (reached->seconds);
}

static void
show_reached (gpointer owner, guint index)
{
  const WfReachedPlace *reached = get_reached (owner, index);

  if (reached != NULL)
    wf_place_row_show (owner, reached->place);
}

const WfListOps wf_reach_rows = { describe_reached, show_reached };
