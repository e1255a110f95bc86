#include "app/tools/wf-refit-tool.h"

#include <glib/gi18n.h>

#include "app/editor/wf-floor-picture.h"
#include "app/editor/wf-pick.h"
#include "app/tools/wf-points-tool.h"
#include "venue/edit/wf-refit.h"

/* The clicks alternate between the new picture alone and the graph on its old picture. After the fourth, the
 * graph is shown over the fitted picture until that is accepted. */
typedef struct {
  WfPointsTool points;
  char *path;
  WfFloorPicture loose;
  WfFloorPicture reference; /* Without a path if there is no old picture. */
  WfFloorPicture fitted;
} RefitTool;

static gboolean
is_on_new_picture (const RefitTool *self)
{
  return self->points.n % 2 == 0 && self->points.n < WF_MAX_TOOL_POINTS;
}

static gboolean
is_previewing (const RefitTool *self)
{
  return self->points.n == WF_MAX_TOOL_POINTS;
}

static void
show_stage (RefitTool *self)
{
  WfEditor *editor = self->points.tool.editor;

  self->points.tool.can_accept = is_previewing (self);
  wf_view_set_stand_in (wf_editor_get_view (editor),
                        is_previewing (self)       ? &self->fitted
                        : is_on_new_picture (self) ? &self->loose
                                                   : &self->reference,
                        is_on_new_picture (self));
}

void
wf_refit_tool_start (WfEditor *editor, const WfFloorPicture *placement, const WfFloorPicture *reference)
{
  wf_editor_leave_tool (editor);
  wf_editor_set_tool (editor, &wf_refit_tool);

  RefitTool *self = (RefitTool *) wf_editor_get_tool (editor);

  self->reference = reference != NULL ? *reference : wf_default_floor.picture;
  self->loose = *placement;
  self->loose.path = self->path = g_strdup (placement->path);
  wf_editor_select (editor, WF_NO_REF);
  show_stage (self);
  wf_view_fit (wf_editor_get_view (editor));
}

static void
fit (RefitTool *self)
{
  const WfPoint *points = self->points.points;
  g_autoptr (GError) error = NULL;

  self->fitted = self->loose;
  if (!wf_refit_by_points (&self->fitted, (WfPoint[]){ points[0], points[2] },
                           (WfPoint[]){ points[1], points[3] }, &error)) {
    wf_editor_say (self->points.tool.editor, "%s", error->message);
    self->points.n--;
  }
}

static void
click (WfTool *tool)
{
  RefitTool *self = (RefitTool *) tool;
  const WfSnap snap = wf_pick_snap (tool->editor, tool->pointer.at, WF_NO_ID);

  if (self->path == NULL || is_previewing (self))
    return;
  if (!is_on_new_picture (self) && snap.on.type == WF_ITEM_NODE)
    tool->pointer.at = snap.at;
  if (!wf_points_tool_take (&self->points, 2))
    return;
  if (is_previewing (self))
    fit (self);
  show_stage (self);
  wf_view_fit (wf_editor_get_view (tool->editor));
}

static gboolean
key (WfTool *tool, WfKey pressed)
{
  RefitTool *self = (RefitTool *) tool;
  WfEditor *editor = tool->editor;

  if (pressed == WF_KEY_ENTER && is_previewing (self)) {
    wf_floor_picture_set (editor, &self->fitted, _ ("Fit Picture"));
    wf_editor_leave_tool (editor);
    wf_view_fit (wf_editor_get_view (editor));
    return TRUE;
  }
  if (self->path == NULL || !wf_points_tool_key (tool, pressed))
    return FALSE;
  show_stage (self);
  return TRUE;
}

static void
cancel (WfTool *tool)
{
  /* The new picture was meant for this floor only, so fitting cannot go on. */
  g_clear_pointer (&((RefitTool *) tool)->path, g_free);
  wf_points_tool_restart (tool);
  tool->can_accept = FALSE;
  wf_view_set_stand_in (wf_editor_get_view (tool->editor), NULL, FALSE);
}

static void
draw (WfTool *tool, cairo_t *cr, const WfScene *scene)
{
  const RefitTool *self = (RefitTool *) tool;

  if (self->points.n >= 2 && !is_previewing (self))
    wf_points_tool_draw_pin (cr, scene, self->points.points[self->points.n - 2], 0);
}

static const char *
hint (WfTool *tool)
{
  static const char *const hints[WF_MAX_TOOL_POINTS + 1] = {
    N_ ("1 of 4: to fit this picture to the graph, click a landmark on it"),
    N_ ("2 of 4: click the same spot on the floor as it was"),
    N_ ("3 of 4: click a second landmark, far from the first"),
    N_ ("4 of 4: click that spot on the floor as it was"),
    N_ ("Does the graph sit right? Backspace takes back a click"),
  };
  const RefitTool *self = (RefitTool *) tool;

  if (self->path == NULL)
    return _ ("Fitting has stopped, and the picture is as it was");
  if (self->points.n % 2 == 1 && self->reference.path == NULL)
    return self->points.n == 1 ? _ ("2 of 4: click where that spot belongs on the graph, such as its node")
                               : _ ("4 of 4: click where that spot belongs on the graph");
  return _ (hints[self->points.n]);
}

static void
clear (WfTool *tool)
{
  g_free (((RefitTool *) tool)->path);
}

const WfToolOps wf_refit_tool = {
  .id = "refit",
  .cursor = "crosshair",
  .size = sizeof (RefitTool),
  .click = click,
  .key = key,
  .cancel = cancel,
  .draw = draw,
  .hint = hint,
  .clear = clear,
};
