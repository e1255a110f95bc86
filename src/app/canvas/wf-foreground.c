#include "app/canvas/wf-foreground.h"

#include <glib/gi18n.h>

#include "app/editor/wf-tool.h"
#include "app/state/wf-crowd-player.h"
#include "app/state/wf-route-session.h"
#include "base/wf-array.h"
#include "render/map/wf-paint-answers.h"
#include "render/map/wf-paint-crowd.h"
#include "render/map/wf-paint-highlight.h"
#include "render/map/wf-paint-overlay.h"
#include "render/map/wf-paint-scale.h"

/* Something larger than this is plain to see without a ring. */
#define MAX_BEACON_PX 40

static GArray *
list_favoured_places (const WfEditor *editor)
{
  const WfTrip *trip = wf_route_session_get_trip (editor->route_session);
  const WfId selected = wf_item_set_get_only (editor->selection, WF_ITEM_PLACE);
  GArray *places = WF_ARRAY_NEW (WfId);

  g_array_append_val (places, selected);
  if (editor->hover.type == WF_ITEM_PLACE)
    g_array_append_val (places, editor->hover.id);
  for (guint i = 0; trip != NULL && i < trip->legs->len; i++) {
    const WfLeg *leg = &g_array_index (trip->legs, WfLeg, i);

    if (leg->from.type == WF_STOP_PLACE)
      g_array_append_val (places, leg->from.id);
    if (leg->to.type == WF_STOP_PLACE)
      g_array_append_val (places, leg->to.id);
  }
  return places;
}

static char *
summarise (const WfEditor *editor)
{
  const WfRoute *route = wf_route_session_get_route (editor->route_session);

  /* A group takes longer than the route says. */
  if (wf_playback_is_group (editor->crowd_player))
    return NULL;
  if (route == NULL)
    return wf_route_session_get_trip (editor->route_session) != NULL ? g_strdup (_ ("No route")) : NULL;
  return wf_length_and_time_to_text (route->metres, route->seconds, editor->units, route->calibrated);
}

static void
draw_crowd (const WfCrowdPlayer *crowd_player, cairo_t *cr, const WfScene *scene)
{
  const WfWalker first = wf_crowd_get_walker (crowd_player->crowd, 0);

  if (!wf_playback_is_group (crowd_player) || first.state != WF_WALKER_ARRIVED)
    wf_paint_walker (cr, scene, &first);
}

static void
draw_venue (WfEditor *editor, cairo_t *cr, const WfScene *scene, WfDeclutter *declutter,
            gboolean with_selection)
{
  const WfRouteQuery *query = editor->route_session->query;
  const WfQueryStep *step = wf_route_query_get_step (query, editor->route_session->shown_step);
  g_autoptr (GArray) pins = wf_route_session_list_pins (editor->route_session);
  g_autoptr (GArray) favoured = list_favoured_places (editor);
  g_autofree char *summary = summarise (editor);

  if (query != NULL && query->no_route != NULL)
    wf_paint_obstacle (cr, scene, query->no_route);
  wf_paint_overlay (
      cr, scene,
      &(WfOverlay){ wf_route_session_get_route (editor->route_session),
                    summary,
                    pins,
                    { WF_ARRAY_DATA (WfId, favoured), favoured->len },
                    .group = wf_playback_is_group (editor->crowd_player) ? editor->crowd_player->crowd : NULL,
                    .holdups = wf_playback_get_shown_holdups (editor->crowd_player),
                    .thinning = declutter });
  if (step != NULL)
    wf_paint_step (cr, scene, step->route, step->step);
  if (editor->crowd_player->crowd != NULL)
    draw_crowd (editor->crowd_player, cr, scene);
  if (!wf_box_is_empty (editor->beacon) &&
      MAX (editor->beacon.x1 - editor->beacon.x0, editor->beacon.y1 - editor->beacon.y0) *
              scene->viewport.zoom <
          MAX_BEACON_PX)
    wf_paint_beacon (cr, scene, wf_box_centre (editor->beacon), WF_COLOUR_CLOSED);
  wf_paint_scale_bar (cr, scene, editor->units);
  if (!wf_item_set_has (editor->selection, editor->hover.type, editor->hover.id))
    wf_paint_highlight (cr, scene, editor->hover, WF_COLOUR_HINT);
  if (with_selection)
    wf_paint_highlights (cr, scene, editor->selection, WF_COLOUR_SELECTION);
}

void
wf_foreground_draw (WfEditor *editor, cairo_t *cr, const WfScene *scene, WfDeclutter *declutter,
                    gboolean with_selection)
{
  if (!editor->hides_graph)
    draw_venue (editor, cr, scene, declutter, with_selection);
  if (editor->tool->ops->draw != NULL)
    editor->tool->ops->draw (editor->tool, cr, scene);
}
