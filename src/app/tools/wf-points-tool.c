#include "app/tools/wf-points-tool.h"

#include <glib/gi18n.h>

#define MIN_SPAN_PX 8.0

gboolean
wf_points_tool_take (WfPointsTool *self, guint back)
{
  WfEditor *editor = self->tool.editor;
  const WfPoint at = self->tool.pointer.at;

  if (self->n >= back &&
      wf_point_distance (self->points[self->n - back], at) * wf_editor_get_viewport (editor)->zoom <
          MIN_SPAN_PX) {
    wf_editor_say (editor, _ ("That is on top of the first point; pick one far from it"));
    return FALSE;
  }
  self->points[self->n] = at;
  self->floors[self->n++] = wf_editor_get_floor_id (editor);
  return TRUE;
}

void
wf_points_tool_take_pair (WfPointsTool *self, WfDialogKind dialog)
{
  if (self->n < 2 && wf_points_tool_take (self, 1) && self->n == 2)
    wf_editor_request_dialog (self->tool.editor,
                              (WfDialogRequest){ dialog, { self->points[0], self->points[1] } });
}

void
wf_points_tool_restart (WfTool *tool)
{
  ((WfPointsTool *) tool)->n = 0;
}

gboolean
wf_points_tool_key (WfTool *tool, WfKey key)
{
  WfPointsTool *self = (WfPointsTool *) tool;

  if (key != WF_KEY_BACKSPACE)
    return FALSE;
  if (self->n > 0 && wf_venue_get_floor (wf_editor_get_venue (tool->editor), self->floors[--self->n]) != NULL)
    wf_view_set_floor (wf_editor_get_view (tool->editor), self->floors[self->n]);
  return TRUE;
}

void
wf_points_tool_draw_pin (cairo_t *cr, const WfScene *scene, WfPoint at, guint index)
{
  const WfPoint pixel = wf_viewport_to_screen (&scene->viewport, at);

  if (wf_scene_shows (scene, pixel, 40))
    wf_marks_pin (scene->marks, cr, pixel, index == 0 ? "1" : "2", WF_COLOUR_HINT);
}

void
wf_points_tool_draw (WfTool *tool, cairo_t *cr, const WfScene *scene)
{
  const WfPointsTool *self = (WfPointsTool *) tool;
  WfPoint here[WF_MAX_TOOL_POINTS];
  guint n = 0;

  for (guint i = 0; i < self->n; i++) {
    if (self->floors[i] == scene->floor)
      here[n++] = self->points[i];
  }
  if (n > 1 || (n == 1 && tool->has_pointer)) {
    wf_pen_segment (cr, &scene->viewport, here[0], n > 1 ? here[1] : tool->pointer.at);
    wf_pen_stroke_dashed (cr, WF_COLOUR_HINT, 2, 6, 6);
  }
  for (guint i = 0; i < n; i++)
    wf_points_tool_draw_pin (cr, scene, here[i], i);
}
