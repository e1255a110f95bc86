#include "app/tools/wf-place-tool.h"

#include <glib/gi18n.h>

#include "app/editor/wf-pick.h"
#include "app/tools/wf-entrance-tool.h"
#include "venue/edit/wf-edit.h"
#include "venue/edit/wf-tie.h"

static const WfPlace *
get_selected_place (const WfTool *self)
{
  return wf_venue_get_place (wf_editor_get_venue (self->editor),
                             wf_item_set_get_only (wf_editor_get_selected (self->editor), WF_ITEM_PLACE));
}

static gboolean
picks_entrance (const WfTool *self)
{
  return self->pointer.shift && get_selected_place (self) != NULL;
}

static void
move (WfTool *self)
{
  const WfRef under =
      self->has_pointer && !picks_entrance (self) ? wf_pick (self->editor, self->pointer.at) : WF_NO_REF;

  wf_selection_set_hover (wf_editor_get_selection (self->editor),
                          under.type == WF_ITEM_PLACE ? under : WF_NO_REF);
}

static WfId
add_place (WfEditor *editor, WfPoint at, guint series)
{
  const WfSnap snap = wf_pick_snap (editor, at, WF_NO_ID);
  WfVenue *venue = wf_editor_begin (editor, _ ("Add Place"));
  WfPlace place = wf_default_place;

  place.name = _ ("New Place");
  place.floor = wf_editor_get_floor_id (editor);

  /* A click on a path puts the place exactly on it. If it were a pixel aside, directions would begin with a
   * turn on to the path. */
  place.at = wf_edit_position (snap.on.id != WF_NO_ID ? snap.at : at);

  const WfId id = wf_venue_put (venue, WF_ITEM_PLACE, &place);

  if (snap.on.id != WF_NO_ID)
    wf_edit_tie_place_on_path (venue, id, wf_pick_get_radius (editor));
  else
    wf_edit_tie_place (venue, id, wf_pick_get_radius (editor));
  wf_document_commit_series (wf_editor_get_document (editor), series);
  return id;
}

static void
click (WfTool *self)
{
  WfEditor *editor = self->editor;
  const WfRef under = wf_pick (editor, self->pointer.at);

  if (picks_entrance (self)) {
    wf_tool_toggle_entrance (self, get_selected_place (self)->id);
    return;
  }

  /* The name that is typed next joins this step. */
  const guint series = under.type == WF_ITEM_PLACE ? 0 : wf_editor_new_series ();
  const WfId place = series != 0 ? add_place (editor, self->pointer.at, series) : under.id;

  wf_editor_select (editor, (WfRef){ WF_ITEM_PLACE, place });
  wf_editor_ask_name (editor, place, series);
}

static void
draw (WfTool *self, cairo_t *cr, const WfScene *scene)
{
  if (!self->has_pointer || wf_selection_get_hover (wf_editor_get_selection (self->editor)).id != WF_NO_ID)
    return;
  if (picks_entrance (self)) {
    wf_tool_draw_tie (self, cr, scene, get_selected_place (self)->at);
    return;
  }
  wf_tool_draw_tie (self, cr, scene, self->pointer.at);
  wf_pen_circle (cr, wf_viewport_to_screen (&scene->viewport, self->pointer.at), WF_MARKER_RADIUS_PX - 1);
  wf_pen_stroke_cased (cr, WF_COLOUR_HINT, 1.5);
}

static const char *
hint (WfTool *self)
{
  if (picks_entrance (self))
    return _ ("Click a path to give the selected place an entrance there, or an entrance to remove it");
  if (wf_selection_get_hover (wf_editor_get_selection (self->editor)).type == WF_ITEM_PLACE)
    return _ ("Click to rename this place");
  if (get_selected_place (self) != NULL)
    return _ ("Click to add a place · Shift+click a path gives the selected place another entrance");
  return _ ("Click to add a place, then type its name");
}

const WfToolOps wf_place_tool = {
  .id = "place",
  .label = N_ ("Place"),
  .description = N_ ("Add Places"),
  .icon_name = "wf-tool-place-symbolic",
  .accel = "p",
  .cursor = "crosshair",
  .size = sizeof (WfTool),
  .click = click,
  .move = move,
  .draw = draw,
  .hint = hint,
};
