#include "app/tools/wf-trace-tool.h"

#include <glib/gi18n.h>

#include "app/editor/wf-pick.h"
#include "app/tools/wf-traced-line.h"
#include "venue/edit/wf-edit.h"

#define ANGLE_STEP (15 * WF_DEGREE)

typedef struct {
  WfTool tool;
  WfTracedLine line;
} TraceTool;

static const WfNode *
get_anchor (const TraceTool *self)
{
  return wf_traced_line_get_anchor (&self->line, self->tool.editor);
}

static WfSnap
lock_angle (const WfEditor *editor, const WfNode *anchor, WfPoint pointer)
{
  const WfVenue *venue = wf_editor_get_venue (editor);
  const double free = wf_point_heading (anchor->at, pointer);
  const double locked = round (free / ANGLE_STEP) * ANGLE_STEP;
  const double reach = wf_point_distance (anchor->at, pointer) * cos (free - locked);
  const WfPoint along = { cos (locked), sin (locked) };
  const WfPoint at = wf_point_add (anchor->at, wf_point_scale (along, reach));
  WfSnap snap = wf_pick_snap (editor, at, anchor->id);

  /* On a link, the nearest point would bend the line; the crossing keeps it straight. */
  if (snap.on.type == WF_ITEM_LINK) {
    const WfLink *link = wf_venue_get_link (venue, snap.on.id);
    const WfPoint overshoot = wf_point_scale (along, 2 * wf_pick_get_radius (editor));

    wf_segment_cross (wf_venue_get_node (venue, link->from)->at, wf_venue_get_node (venue, link->to)->at,
                      wf_point_subtract (at, overshoot), wf_point_add (at, overshoot), &snap.at);
  }
  return snap;
}

static WfSnap
aim (const TraceTool *self)
{
  const WfPointer *pointer = &self->tool.pointer;
  const WfNode *anchor = get_anchor (self);
  const WfSnap snap = wf_pick_snap (self->tool.editor, pointer->at, WF_NO_ID);

  if (anchor == NULL || snap.on.type == WF_ITEM_NODE || !(pointer->shift || pointer->control))
    return snap;
  return lock_angle (self->tool.editor, anchor, pointer->at);
}

static void
finish (WfTool *tool)
{
  wf_traced_line_clear (&((TraceTool *) tool)->line);
}

static void
click (WfTool *tool)
{
  TraceTool *self = (TraceTool *) tool;
  WfEditor *editor = tool->editor;
  const WfId anchor = get_anchor (self) != NULL ? get_anchor (self)->id : WF_NO_ID;
  const WfSnap snap = aim (self);

  if (anchor != WF_NO_ID &&
      (tool->pointer.double_click || wf_ref_equal (snap.on, (WfRef){ WF_ITEM_NODE, anchor }))) {
    finish (tool);
    return;
  }
  wf_editor_select (editor, WF_NO_REF);

  WfVenue *venue = wf_editor_begin (editor, _ ("Trace"));
  const WfId node = wf_snap_make_node (&snap, venue, wf_editor_get_floor_id (editor));

  if (anchor != WF_NO_ID)
    wf_edit_link (venue, anchor, node);
  wf_traced_line_commit (&self->line, editor, node);
}

static gboolean
key (WfTool *tool, WfKey pressed)
{
  TraceTool *self = (TraceTool *) tool;

  if (get_anchor (self) == NULL)
    return FALSE;
  if (pressed != WF_KEY_BACKSPACE)
    finish (tool);
  else
    wf_traced_line_take_back (&self->line, tool->editor);
  return TRUE;
}

static void
follow_history (WfTool *tool)
{
  wf_traced_line_follow_history (&((TraceTool *) tool)->line, tool->editor);
}

static void
draw (WfTool *tool, cairo_t *cr, const WfScene *scene)
{
  const TraceTool *self = (TraceTool *) tool;
  const WfNode *anchor = get_anchor (self);

  if (tool->has_pointer) {
    const WfSnap snap = aim (self);

    if (anchor != NULL)
      wf_pen_segment (cr, &scene->viewport, anchor->at, snap.at);
    wf_pen_stroke_cased (cr, WF_COLOUR_HINT, 2);
    wf_snap_draw (&snap, cr, scene);
  }
  wf_traced_line_draw_anchor (&self->line, tool->editor, cr, scene);
}

static const char *
hint (WfTool *tool)
{
  const TraceTool *self = (TraceTool *) tool;
  const WfNode *anchor = get_anchor (self);
  const WfRef on = tool->has_pointer ? aim (self).on : WF_NO_REF;

  if (tool->has_pointer && aim (self).is_on_edge)
    return _ ("Click to join the path to this area");
  if (anchor == NULL && on.type == WF_ITEM_NODE)
    return _ ("Click to start a path from this node");
  if (anchor == NULL)
    return on.type == WF_ITEM_LINK ? _ ("Click to start a path from this link") : _ ("Click to start a path");
  if (wf_ref_equal (on, (WfRef){ WF_ITEM_NODE, anchor->id }))
    return _ ("Click again to end the path here, or move on to extend it");
  if (on.type == WF_ITEM_NODE)
    return _ ("Click to join this node · Esc ends the path");
  if (on.type == WF_ITEM_LINK)
    return _ ("Click to split this link and join it · Esc ends the path");
  return _ ("Click to extend the path · Shift locks the angle · Backspace takes back · Esc ends");
}

const WfToolOps wf_trace_tool = {
  .id = "trace",
  .label = N_ ("Trace"),
  .description = N_ ("Trace Paths"),
  .icon_name = "wf-tool-trace-symbolic",
  .accel = "t",
  .cursor = "crosshair",
  .size = sizeof (TraceTool),
  .click = click,
  .key = key,
  .cancel = finish,
  .follow_history = follow_history,
  .draw = draw,
  .hint = hint,
  .clear = finish,
};
