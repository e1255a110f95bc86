#include "app/tools/wf-entrance-tool.h"

#include <glib/gi18n.h>

#include "app/editor/wf-pick.h"
#include "venue/edit/wf-edit.h"
#include "venue/edit/wf-tie.h"

typedef struct {
  WfTool tool;
  WfId place; /* Kept here, since a change of floor clears the selection. */
} EntranceTool;

static WfSnap
find_tie (const WfTool *self)
{
  const WfEditor *editor = self->editor;
  WfSnap snap = { WF_NO_REF, self->pointer.at };

  snap.on = wf_edit_find_tie (wf_editor_get_venue (editor), wf_editor_get_floor_id (editor), self->pointer.at,
                              wf_pick_get_radius (editor), &snap.at);
  return snap;
}

void
wf_tool_toggle_entrance (WfTool *self, WfId place)
{
  WfEditor *editor = self->editor;
  const WfSnap snap = find_tie (self);

  if (snap.on.id == WF_NO_ID) {
    wf_editor_say (editor, _ ("An entrance goes on a path; trace one first"));
    return;
  }

  const gboolean removing =
      snap.on.type == WF_ITEM_NODE &&
      wf_ids_contain (wf_venue_get_place (wf_editor_get_venue (editor), place)->access, snap.on.id);
  WfVenue *venue = wf_editor_begin (editor, removing ? _ ("Remove Entrance") : _ ("Add Entrance"));

  wf_edit_set_access (venue, place, wf_snap_make_node (&snap, venue, wf_editor_get_floor_id (editor)),
                      !removing);
  wf_editor_commit (editor);
}

void
wf_tool_draw_tie (WfTool *self, cairo_t *cr, const WfScene *scene, WfPoint from)
{
  wf_snap_draw_tie (find_tie (self), cr, scene, from);
}

void
wf_entrance_tool_start (WfEditor *editor)
{
  const WfId place = wf_item_set_get_only (wf_editor_get_selected (editor), WF_ITEM_PLACE);

  wf_editor_set_tool (editor, &wf_entrance_tool);
  ((EntranceTool *) wf_editor_get_tool (editor))->place = place;
}

static const WfPlace *
get_place (const WfTool *self)
{
  return wf_venue_get_place (wf_editor_get_venue (self->editor), ((const EntranceTool *) self)->place);
}

static void
click (WfTool *self)
{
  WfEditor *editor = self->editor;
  const WfId place = get_place (self) != NULL ? get_place (self)->id : WF_NO_ID;

  if (place != WF_NO_ID)
    wf_tool_toggle_entrance (self, place);
  wf_editor_leave_tool (editor);
  wf_editor_select (editor, (WfRef){ WF_ITEM_PLACE, place });
}

static void
draw (WfTool *self, cairo_t *cr, const WfScene *scene)
{
  const WfPlace *place = get_place (self);

  if (self->has_pointer && place != NULL)
    wf_tool_draw_tie (self, cr, scene, place->floor == scene->floor ? place->at : self->pointer.at);
}

static const char *
hint (WfTool *self)
{
  return _ ("Click the path where this place has an entrance");
}

const WfToolOps wf_entrance_tool = {
  .id = "entrance",
  .cursor = "crosshair",
  .size = sizeof (EntranceTool),
  .spans_floors = TRUE,
  .click = click,
  .draw = draw,
  .hint = hint,
};
