#include "app/tools/wf-route-tool.h"

#include <glib/gi18n.h>

#include "app/editor/wf-pick.h"
#include "app/tools/wf-follow-connector.h"
#include "venue/edit/wf-edit.h"
#include "venue/model/wf-query.h"

/* Whether @under is an access node of the room, or a link to one. Other paths in it, such as the corridors of
 * a building, can still be aimed at. */
static gboolean
leads_to (const WfVenue *venue, WfRef under, const WfPlace *room)
{
  const WfLink *link = under.type == WF_ITEM_LINK ? wf_venue_get_link (venue, under.id) : NULL;

  return link != NULL ? wf_ids_contain (room->access, link->from) || wf_ids_contain (room->access, link->to)
                      : wf_ids_contain (room->access, under.id);
}

static WfStop
aim (const WfTool *self)
{
  const WfEditor *editor = self->editor;
  const WfVenue *venue = wf_editor_get_venue (editor);
  const WfRef under = self->has_pointer ? wf_pick (editor, self->pointer.at) : WF_NO_REF;
  const WfPlace *room = self->has_pointer ? wf_pick_room (editor, self->pointer.at) : NULL;

  if (under.type == WF_ITEM_PLACE)
    return (WfStop){ WF_STOP_PLACE, under.id };
  if (room != NULL && (under.id == WF_NO_ID || leads_to (venue, under, room)))
    return (WfStop){ WF_STOP_PLACE, room->id };
  if (under.type == WF_ITEM_NODE)
    return (WfStop){ WF_STOP_NODE, under.id };
  if (self->has_pointer && under.type != WF_ITEM_LINK &&
      wf_query_area_at (venue, wf_editor_get_floor_id (editor), self->pointer.at, 0) != NULL)
    return (WfStop){ WF_STOP_SPOT, wf_editor_get_floor_id (editor), wf_edit_position (self->pointer.at) };

  const WfLink *link = wf_query_nearest (venue, WF_ITEM_LINK, wf_editor_get_floor_id (editor),
                                         self->pointer.at, INFINITY, NULL, NULL);

  if (!self->has_pointer || link == NULL)
    return (WfStop){ WF_STOP_NONE };
  return (WfStop){ WF_STOP_SPOT, wf_editor_get_floor_id (editor),
                   wf_edit_position (wf_link_project (venue, link, self->pointer.at, NULL)) };
}

static gboolean
is_complete (const WfRouteSession *route_session)
{
  return wf_route_session_find_empty_stop (route_session) == wf_route_session_count_stops (route_session);
}

static void
move (WfTool *self)
{
  WfRouteSession *route_session = wf_editor_get_route_session (self->editor);
  const WfStop stop = aim (self);
  const WfRef item = { stop.type == WF_STOP_PLACE ? WF_ITEM_PLACE : WF_ITEM_NODE, stop.id };

  wf_selection_set_hover (wf_editor_get_selection (self->editor),
                          stop.type == WF_STOP_PLACE || stop.type == WF_STOP_NODE ? item : WF_NO_REF);
  if (!is_complete (route_session) && wf_route_session_get_reach (route_session) == 0)
    wf_route_session_set_preview (route_session, stop);
}

static void
click (WfTool *self)
{
  WfRouteSession *route_session = wf_editor_get_route_session (self->editor);
  const WfStop stop = aim (self);
  const WfId landing = wf_pick_connector (self->editor, self->pointer.at);

  if (landing != WF_NO_ID) {
    wf_follow_connector (self->editor, landing);
    return;
  }

  /* A new route would close the crowd player, so a plain click is ignored while that is open. */
  if (wf_playback_is_open (wf_editor_get_playback (self->editor)) && !self->pointer.shift)
    return;
  if (stop.type == WF_STOP_NONE) {
    wf_editor_say (self->editor, _ ("There are no paths here yet; trace some first"));
    return;
  }
  if (self->pointer.double_click)
    return;
  wf_editor_select (self->editor, WF_NO_REF);
  if (wf_route_session_get_reach (route_session) == 0 && is_complete (route_session) && !self->pointer.shift)
    wf_route_session_clear (route_session);
  wf_route_session_set_stop (
      route_session,
      wf_route_session_get_reach (route_session) > 0 ? 0 : wf_route_session_find_empty_stop (route_session),
      stop);
}

static void
cancel (WfTool *self)
{
  wf_route_session_set_preview (wf_editor_get_route_session (self->editor), (WfStop){ WF_STOP_NONE });
}

static gboolean
key (WfTool *self, WfKey pressed)
{
  WfRouteSession *route_session = wf_editor_get_route_session (self->editor);

  if (pressed != WF_KEY_ESCAPE || wf_route_session_is_blank (route_session))
    return FALSE;
  wf_route_session_clear (route_session);
  return TRUE;
}

static void
draw (WfTool *self, cairo_t *cr, const WfScene *scene)
{
  const WfStop stop = aim (self);
  const WfRouteSession *route_session = wf_editor_get_route_session (self->editor);

  if (stop.type == WF_STOP_SPOT && !wf_playback_is_open (wf_editor_get_playback (self->editor)) &&
      (is_complete (route_session) || wf_route_session_is_blank (route_session)))
    wf_snap_draw (&(WfSnap){ WF_NO_REF, stop.at }, cr, scene);
}

static const char *
hint (WfTool *self)
{
  const WfRouteSession *route_session = wf_editor_get_route_session (self->editor);
  const guint empty = wf_route_session_find_empty_stop (route_session);

  if (self->has_pointer && wf_pick_connector (self->editor, self->pointer.at) != WF_NO_ID)
    return _ ("Click to go to the other end");
  if (wf_playback_is_open (wf_editor_get_playback (self->editor)))
    return _ (
        "W plays or pauses · Comma and full stop skip · [ and ] change the speed · Esc closes the walk");
  if (empty == 0 || wf_route_session_get_reach (route_session) > 0)
    return _ ("Click the start: a place, a node or any point on a path");
  if (empty == wf_route_session_count_stops (route_session))
    return _ ("Click to start another route · Shift+click adds a stop · Esc clears");
  return empty == wf_route_session_count_stops (route_session) - 1 ? _ ("Click the end · Esc clears")
                                                                   : _ ("Click the next stop · Esc clears");
}

const WfToolOps wf_route_tool = {
  .id = "route",
  .label = N_ ("Route"),
  .description = N_ ("Find a Route"),
  .icon_name = "wf-tool-route-symbolic",
  .accel = "r",
  .cursor = "default",
  .size = sizeof (WfTool),
  .spans_floors = TRUE,
  .click = click,
  .move = move,
  .key = key,
  .cancel = cancel,
  .draw = draw,
  .hint = hint,
};
