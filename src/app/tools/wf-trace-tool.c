#include <glib/gi18n.h>

#include "app/tools/wf-tool.h"
#include "app/wf-pick.h"
#include "base/wf-array.h"
#include "venue/wf-edit.h"

#define ANGLE_STEP (15 * WF_DEGREE)

/* A click of the trace, with the point in history that it led to. */
typedef struct {
  WfId node;
  guint state;
  gboolean made_step;
} Point;

typedef struct {
  WfTool tool;
  GArray *trail; /* It keeps undone points for a redo. */
  guint n_live;
} TraceTool;

static const Point *
get_last (const TraceTool *self)
{
  return self->n_live > 0 ? &g_array_index (self->trail, Point, self->n_live - 1) : NULL;
}

/* The node that the next click links from, or NULL. */
static const WfNode *
get_anchor (const TraceTool *self)
{
  const WfEditor *editor = self->tool.editor;
  const WfNode *node = self->n_live > 0 ? wf_venue_get_node (editor->venue, get_last (self)->node) : NULL;

  return node != NULL && node->floor == editor->floor ? node : NULL;
}

static WfSnap
lock_angle (const WfEditor *editor, const WfNode *anchor, WfPoint pointer)
{
  const double free = wf_point_heading (anchor->at, pointer);
  const double locked = round (free / ANGLE_STEP) * ANGLE_STEP;
  const double reach = wf_point_distance (anchor->at, pointer) * cos (free - locked);
  const WfPoint along = { cos (locked), sin (locked) };
  const WfPoint at = wf_point_add (anchor->at, wf_point_scale (along, reach));
  WfSnap snap = wf_pick_snap (editor, at, anchor->id);

  /* On a link, the nearest point would bend the line; the crossing keeps it straight. */
  if (snap.on.type == WF_ITEM_LINK) {
    const WfLink *link = wf_venue_get_link (editor->venue, snap.on.id);
    const WfPoint overshoot = wf_point_scale (along, 2 * wf_pick_get_radius (editor));

    wf_segment_cross (wf_venue_get_node (editor->venue, link->from)->at,
                      wf_venue_get_node (editor->venue, link->to)->at, wf_point_subtract (at, overshoot),
                      wf_point_add (at, overshoot), &snap.at);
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
keep_points (TraceTool *self, guint n)
{
  self->n_live = n;
  if (self->trail != NULL)
    g_array_set_size (self->trail, n);
}

static void
finish (WfTool *tool)
{
  keep_points ((TraceTool *) tool, 0);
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
  if (self->trail == NULL)
    self->trail = WF_ARRAY_NEW (Point);
  keep_points (self, anchor != WF_NO_ID ? self->n_live : 0);
  wf_editor_select (editor, WF_NO_REF);

  WfVenue *venue = wf_editor_begin (editor, _ ("Trace"));
  Point point = { .node = wf_snap_make_node (&snap, venue, editor->floor) };

  if (anchor != WF_NO_ID)
    wf_edit_link (venue, anchor, point.node);
  point.made_step = wf_document_commit (editor->document);
  point.state = wf_document_get_state (editor->document);
  g_array_append_val (self->trail, point);
  self->n_live++;
}

static gboolean
key (WfTool *tool, WfKey pressed)
{
  TraceTool *self = (TraceTool *) tool;
  const Point *last = get_last (self);

  if (get_anchor (self) == NULL)
    return FALSE;
  if (pressed != WF_KEY_BACKSPACE)
    finish (tool);
  else if (last->made_step && last->state == wf_document_get_state (tool->editor->document))
    wf_editor_undo (tool->editor);
  else
    keep_points (self, self->n_live - 1);
  return TRUE;
}

static void
follow_history (WfTool *tool)
{
  TraceTool *self = (TraceTool *) tool;
  const guint state = wf_document_get_state (tool->editor->document);

  while (self->n_live > 0 && get_last (self)->state > state)
    self->n_live--;
  while (self->trail != NULL && self->n_live < self->trail->len &&
         g_array_index (self->trail, Point, self->n_live).state == state)
    self->n_live++;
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
  if (anchor != NULL && wf_scene_shows (scene, wf_scene_locate_node (scene, anchor->id), 10))
    wf_marks_node (scene->marks, cr, wf_scene_locate_node (scene, anchor->id), 7, WF_COLOUR_HINT);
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

static void
clear (WfTool *tool)
{
  g_clear_pointer (&((TraceTool *) tool)->trail, g_array_unref);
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
  .clear = clear,
};
