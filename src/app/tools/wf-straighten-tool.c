#include "app/tools/wf-straighten-tool.h"

#include <glib/gi18n.h>

#include "app/tools/wf-picture-replacement.h"
#include "trace/conflate/wf-picture-transform.h"
#include "trace/photo/wf-photo.h"
#include "trace/photo/wf-sheet-corners.h"

#define HANDLE_RADIUS_PX 7

/* Where the corners start if none are found, as a share of the picture's size. */
#define INSET 0.1

typedef struct {
  WfTool tool;
  WfJob *job;
  WfPicture *photo; /* NULL once the tool has stopped. */
  WfPictureTransform transform;
  WfQuadrilateral sheet; /* In picture units. */
  gboolean is_known;     /* Whether the corners were found or moved. */
  WfPoint *dragged;
} StraightenTool;

/* With no path, it only finds the corners. */
typedef struct {
  WfPicture *photo, *result;
  WfQuadrilateral sheet;
  gboolean is_found;
  char *path;
} Work;

static void
work_free (gpointer data)
{
  Work *work = data;

  wf_picture_unref (work->photo);
  g_clear_pointer (&work->result, wf_picture_unref);
  g_free (work->path);
  g_free (work);
}

static gboolean
run (gpointer data, WfProgress *progress, GError **error)
{
  Work *work = data;

  if (work->path == NULL) {
    work->is_found = wf_sheet_corners_find (work->photo, &work->sheet);
    return TRUE;
  }
  if (wf_photo_straighten (work->photo, &work->sheet, work->path, progress, error))
    work->result = wf_picture_load (work->path, 1, progress, error);
  return work->result != NULL;
}

static void
use_result (WfEditor *editor, const Work *work)
{
  WfFloorPicture fresh = wf_default_floor.picture;
  g_autofree char *name = g_filename_display_basename (work->path);

  fresh.path = work->path;
  fresh = wf_placement_complete (&fresh, work->result);
  wf_editor_leave_tool (editor);
  wf_picture_replacement_start (editor, &fresh, work->result);
  wf_editor_say (editor, _ ("Saved as “%s”, beside the photograph"), name);
}

static void
done (gpointer owner, gpointer data, const GError *error)
{
  StraightenTool *self = owner;
  const Work *work = data;

  if (error != NULL) {
    if (work != NULL)
      wf_editor_say (self->tool.editor, "%s", error->message);
  } else if (work->result != NULL) {
    use_result (self->tool.editor, work);
    return;
  } else if (work->is_found && !self->is_known) {
    self->sheet = work->sheet;
    self->is_known = TRUE;
  }
  wf_editor_queue_redraw (self->tool.editor);
}

static const WfJobOps job_ops = { run, done, work_free };

/* Takes @path. */
static void
submit (const StraightenTool *self, char *path)
{
  Work *work = g_new0 (Work, 1);

  work->photo = wf_picture_ref (self->photo);
  work->sheet = wf_quadrilateral_order (self->sheet.corners);
  work->path = path;
  wf_job_submit (self->job, work);
}

void
wf_straighten_tool_start (WfEditor *editor)
{
  wf_editor_leave_tool (editor);
  if (wf_editor_peek_picture (editor) == NULL) {
    wf_editor_say (editor, _ ("The picture is not loaded"));
    return;
  }
  wf_editor_select (editor, WF_NO_REF);
  wf_editor_set_tool (editor, &wf_straighten_tool);

  StraightenTool *self = (StraightenTool *) wf_editor_get_tool (editor);
  const WfPictureInfo *info = wf_picture_get_info (wf_editor_peek_picture (editor));

  self->photo = wf_picture_ref (wf_editor_peek_picture (editor));
  self->transform = wf_picture_transform_make (&wf_editor_get_floor (editor)->picture, info);
  self->job = wf_job_new (&job_ops, self);
  self->tool.can_accept = TRUE;
  wf_box_get_corners ((WfBox){ INSET * info->width, INSET * info->height, (1 - INSET) * info->width,
                               (1 - INSET) * info->height },
                      self->sheet.corners);
  submit (self, NULL);
  wf_view_fit (wf_editor_get_view (editor));
}

/* The floor or its picture may have changed since the tool started. */
static gboolean
is_current (const StraightenTool *self)
{
  return self->photo != NULL && self->photo == wf_editor_peek_picture (self->tool.editor);
}

static void
move (WfTool *tool)
{
  const StraightenTool *self = (StraightenTool *) tool;

  if (self->dragged != NULL && tool->has_pointer)
    *self->dragged = wf_picture_transform_to_picture (&self->transform, tool->pointer.at);
}

static void
press (WfTool *tool)
{
  StraightenTool *self = (StraightenTool *) tool;

  if (!is_current (self))
    return;

  const WfPoint at = wf_picture_transform_to_picture (&self->transform, tool->pointer.at);

  wf_job_cancel (self->job);
  self->is_known = TRUE;
  self->dragged = self->sheet.corners;
  for (WfPoint *corner = self->sheet.corners; corner < self->sheet.corners + 4; corner++)
    self->dragged =
        wf_point_distance (*corner, at) < wf_point_distance (*self->dragged, at) ? corner : self->dragged;
  *self->dragged = at;
}

static void
release (WfTool *tool)
{
  move (tool);
  ((StraightenTool *) tool)->dragged = NULL;
}

static gboolean
key (WfTool *tool, WfKey pressed)
{
  const StraightenTool *self = (StraightenTool *) tool;

  if (pressed != WF_KEY_ENTER || !is_current (self))
    return FALSE;
  if (!wf_job_is_busy (self->job)) {
    submit (self, wf_photo_suggest_path (wf_editor_get_floor (tool->editor)->picture.path));
    wf_editor_show_job (tool->editor, self->job, _ ("Straightening the photograph"));
  }
  return TRUE;
}

static void
cancel (WfTool *tool)
{
  StraightenTool *self = (StraightenTool *) tool;

  self->dragged = NULL;
  if (self->job != NULL)
    wf_job_cancel (self->job);
}

static void
draw (WfTool *tool, cairo_t *cr, const WfScene *scene)
{
  const StraightenTool *self = (StraightenTool *) tool;
  WfQuadrilateral shown = wf_quadrilateral_order (self->sheet.corners);

  if (!is_current (self))
    return;
  for (int i = 0; i < 4; i++)
    shown.corners[i] = wf_picture_transform_to_floor (&self->transform, shown.corners[i]);
  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, scene->viewport.width_px, scene->viewport.height_px);
  wf_pen_polygon (cr, &scene->viewport, shown.corners, 4);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  wf_pen_set_colour (cr, WF_COLOUR_INK, 0.35);
  cairo_fill (cr);
  cairo_restore (cr);
  wf_pen_polygon (cr, &scene->viewport, shown.corners, 4);
  wf_pen_stroke_cased (cr, WF_COLOUR_HINT, 2);
  for (int i = 0; i < 4; i++) {
    const WfPoint pixel = wf_viewport_to_screen (&scene->viewport, shown.corners[i]);

    if (wf_scene_shows (scene, pixel, HANDLE_RADIUS_PX))
      wf_pen_disc (cr, pixel, HANDLE_RADIUS_PX, WF_COLOUR_HINT, WF_COLOUR_WHITE, 2);
  }
}

static const char *
hint (WfTool *tool)
{
  const StraightenTool *self = (StraightenTool *) tool;

  if (!is_current (self))
    return _ ("Straightening has stopped, and the picture is as it was");
  return self->is_known               ? _ ("Are these the corners of the map? Click or drag to move one")
         : wf_job_is_busy (self->job) ? _ ("Looking for the map’s corners…")
                                      : _ ("The map’s corners were not found. Click each of the four");
}

static void
clear (WfTool *tool)
{
  StraightenTool *self = (StraightenTool *) tool;

  g_clear_pointer (&self->job, wf_job_close);
  g_clear_pointer (&self->photo, wf_picture_unref);
}

const WfToolOps wf_straighten_tool = {
  .id = "straighten",
  .cursor = "crosshair",
  .size = sizeof (StraightenTool),
  .press = press,
  .release = release,
  .move = move,
  .key = key,
  .cancel = cancel,
  .draw = draw,
  .hint = hint,
  .clear = clear,
};
