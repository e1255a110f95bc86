#include "app/routing/wf-answer-rows.h"

#include <glib/gi18n.h>

#include "app/places/wf-place-row.h"
#include "app/state/wf-crowd-player.h"
#include "app/state/wf-route-session.h"
#include "app/state/wf-view.h"
#include "base/wf-text.h"
#include "render/drawing/wf-icon.h"

static void
describe_step (gpointer owner, guint index, WfListRow *row)
{
  const WfEditor *editor = owner;
  const WfQueryStep *step = wf_route_query_get_step (editor->route_session->query, index);

  if (step == NULL)
    return;
  row->icon_name = wf_action_get_icon_name (step->step->action);
  row->title = wf_text_bind_numbers (step->step->text);
  if ((index == 0 || step[-1].route != step->route) && editor->route_session->query->trip->legs->len > 1) {
    g_autofree char *cost = wf_length_and_time_to_text (step->route->metres, step->route->seconds,
                                                        editor->units, step->route->calibrated);

    row->subtitle = g_strdup_printf (_ ("This leg: %s"), cost);
  }
  row->current = index == editor->route_session->shown_step || index == editor->crowd_player->step;
}

static void
show_step (gpointer owner, guint index)
{
  WfEditor *editor = owner;
  const WfQueryStep *step = wf_route_query_get_step (editor->route_session->query, index);
  WfBox box = WF_BOX_EMPTY;

  if (wf_playback_is_open (editor->crowd_player)) {
    wf_crowd_player_seek_step (editor->crowd_player, index);
    return;
  }
  if (step == NULL || wf_venue_get_floor (editor->venue, step->step->floor) == NULL)
    return;
  for (guint i = step->step->first; i <= step->step->last; i++) {
    if (wf_route_get_waypoint (step->route, i)->floor == step->step->floor)
      box = wf_box_include (box, wf_route_get_waypoint (step->route, i)->at);
  }
  editor->route_session->shown_step = index;
  wf_view_reveal (editor, step->step->floor, box);
  wf_editor_notify (editor, WF_CHANGED_ROUTE);
}

const WfListOps wf_step_rows = { describe_step, show_step, .wraps = TRUE };

static const WfReachedPlace *
get_reached (const WfEditor *editor, guint index)
{
  const WfReach *reach = editor->route_session->query != NULL ? editor->route_session->query->reach : NULL;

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
  wf_place_row_describe (row, editor->venue, reached->place);
  if (editor->route_session->query->reach->calibrated)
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
