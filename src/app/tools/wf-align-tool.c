#include "app/tools/wf-align-tool.h"

#include <glib/gi18n.h>

#include "app/tools/wf-points-tool.h"
#include "venue/edit/wf-alignment.h"
#include "venue/edit/wf-calibration.h"
#include "venue/edit/wf-floor-edit.h"
#include "venue/model/wf-floor.h"

/* The clicks alternate between the floor that moves and the one that it is aligned to. */
typedef struct {
  WfPointsTool points;
  char *hint;
} AlignTool;

void
wf_align_tool_start (WfEditor *editor)
{
  if (wf_alignment_choose_reference (wf_editor_get_venue (editor), wf_editor_get_floor_id (editor)) !=
      WF_NO_ID)
    wf_editor_set_tool (editor, &wf_align_tool);
  else
    wf_editor_say (editor, _ ("Calibrate another floor first; this one can then be aligned to it"));
}

static void
finish (const WfPointsTool *self)
{
  WfEditor *editor = self->tool.editor;
  const WfId floor = self->floors[0];
  const WfId reference = self->floors[1];
  g_autoptr (GError) error = NULL;

  wf_calibration_align (wf_editor_begin (editor, _ ("Align Floor")), floor,
                        (WfPoint[]){ self->points[0], self->points[2] }, reference,
                        (WfPoint[]){ self->points[1], self->points[3] }, &error);
  wf_editor_commit (editor);
  wf_editor_leave_tool (editor);
  wf_view_set_floor (wf_editor_get_view (editor), floor);

  /* Showing the floor below lets the user judge the alignment at once. */
  if (error == NULL && wf_floors_find_below (wf_editor_get_venue (editor), floor) == reference)
    wf_view_preview_floor_below (wf_editor_get_view (editor));
  if (error != NULL)
    wf_editor_say (editor, "%s", error->message);
  else
    wf_editor_report (editor, _ ("“%s” is aligned to “%s”, and has its scale from it"),
                      wf_floor_get_label (wf_editor_get_floor (editor)),
                      wf_floor_get_label (wf_venue_get_floor (wf_editor_get_venue (editor), reference)));
}

/* The floor that the next click is meant for. The user may overrule it for the second. */
static WfId
get_next_floor (const WfPointsTool *self)
{
  if (self->n == 0)
    return wf_editor_get_floor_id (self->tool.editor);
  return self->n == 1
             ? wf_alignment_choose_reference (wf_editor_get_venue (self->tool.editor), self->floors[0])
             : self->floors[self->n - 2];
}

static void
click (WfTool *tool)
{
  WfPointsTool *self = (WfPointsTool *) tool;
  WfEditor *editor = tool->editor;

  for (guint i = 0; i < self->n; i++) {
    if (wf_venue_get_floor (wf_editor_get_venue (editor), self->floors[i]) == NULL)
      wf_points_tool_restart (tool);
  }
  if (self->n == 1 ? wf_editor_get_floor_id (editor) != self->floors[0]
                   : wf_editor_get_floor_id (editor) == get_next_floor (self))
    wf_points_tool_take (self, 2);
  if (self->n == WF_MAX_TOOL_POINTS)
    finish (self);
  else if (get_next_floor (self) != WF_NO_ID)
    wf_view_set_floor (wf_editor_get_view (editor), get_next_floor (self));
}

static const char *
hint (WfTool *tool)
{
  AlignTool *self = (AlignTool *) tool;
  const char *floor = wf_floor_get_label (wf_editor_get_floor (tool->editor));

  g_free (self->hint);
  if (self->points.n == 0)
    self->hint =
        g_strdup_printf (_ ("On “%s”, click something that other floors have too, such as a lift"), floor);
  else if (self->points.n == 1)
    self->hint = g_strdup_printf (_ ("Click the same spot on “%s”, or switch to another floor first"), floor);
  else if (self->points.n == 2)
    self->hint = g_strdup_printf (_ ("On “%s” again, click a second spot, far from the first"), floor);
  else
    self->hint = g_strdup_printf (_ ("Click that second spot on “%s”"), floor);
  return self->hint;
}

static void
clear (WfTool *tool)
{
  g_free (((AlignTool *) tool)->hint);
}

const WfToolOps wf_align_tool = {
  .id = "align",
  .cursor = "crosshair",
  .size = sizeof (AlignTool),
  .spans_floors = TRUE,
  .click = click,
  .key = wf_points_tool_key,
  .cancel = wf_points_tool_restart,
  .draw = wf_points_tool_draw,
  .hint = hint,
  .clear = clear,
};
