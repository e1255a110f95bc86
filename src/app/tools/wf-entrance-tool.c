#include <glib/gi18n.h>

#include "app/tools/wf-tool.h"
#include "app/wf-pick.h"
#include "venue/wf-edit.h"

static WfSnap
find_tie (const WfTool *self)
{
  const WfEditor *editor = self->editor;
  WfSnap snap = { WF_NO_REF, self->pointer.at };

  snap.on = wf_edit_find_tie (editor->venue, editor->floor, self->pointer.at, wf_pick_get_radius (editor),
                              &snap.at);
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

  const gboolean removing = snap.on.type == WF_ITEM_NODE &&
                            wf_ids_contain (wf_venue_get_place (editor->venue, place)->access, snap.on.id);
  WfVenue *venue = wf_editor_begin (editor, removing ? _ ("Remove Entrance") : _ ("Add Entrance"));

  wf_edit_set_access (venue, place, wf_snap_make_node (&snap, venue, editor->floor), !removing);
  wf_document_commit (editor->document);
}

void
wf_tool_draw_tie (WfTool *self, cairo_t *cr, const WfScene *scene, WfPoint from)
{
  const WfSnap snap = find_tie (self);

  if (snap.on.id == WF_NO_ID)
    return;
  wf_pen_segment (cr, &scene->viewport, from, snap.at);
  wf_pen_stroke_dashed (cr, WF_COLOUR_HINT, 2.5, 0, 5);
  wf_snap_draw (&snap, cr, scene);
}

static const WfPlace *
get_place (const WfTool *self)
{
  return wf_venue_get_place (self->editor->venue,
                             wf_item_set_get_only (self->editor->selection, WF_ITEM_PLACE));
}

static void
click (WfTool *self)
{
  if (get_place (self) != NULL)
    wf_tool_toggle_entrance (self, get_place (self)->id);
  wf_editor_set_tool (self->editor, &wf_select_tool);
}

static void
draw (WfTool *self, cairo_t *cr, const WfScene *scene)
{
  if (self->has_pointer && get_place (self) != NULL)
    wf_tool_draw_tie (self, cr, scene, get_place (self)->at);
}

static const char *
hint (WfTool *self)
{
  return _ ("Click the path where this place has an entrance");
}

const WfToolOps wf_entrance_tool = {
  .id = "entrance",
  .cursor = "crosshair",
  .size = sizeof (WfTool),
  .click = click,
  .draw = draw,
  .hint = hint,
};
