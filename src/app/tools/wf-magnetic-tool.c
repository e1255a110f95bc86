#include "app/tools/wf-magnetic-tool.h"

#include <glib/gi18n.h>

#include "app/system/wf-job.h"
#include "app/system/wf-workers.h"
#include "app/tools/wf-magnetic-work.h"
#include "app/tools/wf-trace-memory.h"
#include "app/tools/wf-traced-line.h"
#include "base/wf-array.h"
#include "render/map/wf-paint-picture.h"

/* A click that waits for the worker, so that none is lost however quickly they come. */
typedef struct {
  WfPointer pointer;
  double pick_radius;
  gboolean ends_line;
} Click;

typedef struct {
  WfTool tool;
  WfTracedLine line;
  WfJob *job;
  GArray *clicks; /* The first is being worked on. */

  WfPicture *picture; /* The picture that `colours` were taken from. */
  WfPathColours *colours;
  GArray *sample_states; /* For each sample, the document's state after the click that took it. */

  WfMagneticWork *preview; /* Nullable. */
  gboolean has_moved;      /* Since the preview was asked for. */
} MagneticTool;

static void start_work (MagneticTool *self);

static const WfNode *
get_anchor (const MagneticTool *self)
{
  return wf_traced_line_get_anchor (&self->line, self->tool.editor);
}

static guint
count_clicks (const MagneticTool *self)
{
  return self->clicks != NULL ? self->clicks->len : 0;
}

static void
keep_samples (MagneticTool *self, guint n)
{
  g_autoptr (WfPathColours) old = self->colours;
  const WfTraceMemory *memory = wf_trace_memory_peek (self->tool.editor);

  self->colours = wf_path_colours_new (
      old->samples, n,
      memory != NULL && wf_trace_inputs_mark_a_path (memory->inputs) ? memory->inputs : NULL);
  g_array_set_size (self->sample_states, n);
}

static void
drop_work (MagneticTool *self)
{
  if (self->job == NULL)
    return;
  wf_job_cancel (self->job);
  g_array_set_size (self->clicks, 0);
  g_clear_pointer (&self->preview, wf_magnetic_work_free);
  self->has_moved = TRUE;
}

static void
end_line (MagneticTool *self)
{
  wf_traced_line_clear (&self->line);
  g_clear_pointer (&self->preview, wf_magnetic_work_free);
}

static void
keep (MagneticTool *self, const WfMagneticWork *work)
{
  WfEditor *editor = self->tool.editor;

  wf_editor_select (editor, WF_NO_REF);

  WfVenue *venue = wf_editor_begin (editor, _ ("Magnetic Trace"));
  const guint n_added = wf_conflate_line (venue, wf_editor_get_floor_id (editor), work->line, &work->joining);

  wf_traced_line_commit (
      &self->line, editor,
      wf_conflate_point (venue, wf_editor_get_floor_id (editor), work->aim.at, &work->joining));
  g_clear_pointer (&self->preview, wf_magnetic_work_free);
  self->has_moved = TRUE;
  if (work->took_colour) {
    g_array_set_size (self->sample_states, self->colours->samples->len);
    WF_ARRAY_LAST (guint, self->sample_states) = wf_document_get_state (wf_editor_get_document (editor));
  }
  if (work->outcome == WF_MAGNETIC_ON_BACKGROUND)
    wf_editor_report (editor, _ ("That is the ground beside the paths, so the line went straight"));
  else if (work->outcome == WF_MAGNETIC_NO_PATH)
    wf_editor_report (editor, _ ("No path leads there, so the line went straight"));
  else if (n_added == 0 && work->anchor != WF_NO_ID)
    wf_editor_say (
        editor, _ ("That way is traced already. For a hidden path, go back with Backspace and Shift+click"));
}

/* Something else may have edited the venue meanwhile. */
static gboolean
is_current (const MagneticTool *self, const WfMagneticWork *work)
{
  const WfNode *anchor = get_anchor (self);

  return work->picture == wf_editor_peek_picture (self->tool.editor) &&
         (anchor != NULL ? anchor->id == work->anchor && wf_point_equal (anchor->at, work->from)
                         : work->anchor == WF_NO_ID);
}

static void
done_cb (gpointer owner, gpointer data, const GError *error)
{
  MagneticTool *self = owner;
  WfMagneticWork *work = data;

  if (error != NULL) {
    wf_editor_say (self->tool.editor, "%s", error->message);
    g_array_set_size (self->clicks, 0);
  } else if (!is_current (self, work)) {
    self->has_moved = TRUE;
  } else {
    wf_path_colours_free (self->colours);
    self->colours = wf_path_colours_copy (work->colours);
    if (work->is_click) {
      g_array_remove_index (self->clicks, 0);
      keep (self, work);
    } else {
      g_clear_pointer (&self->preview, wf_magnetic_work_free);
      self->preview = wf_magnetic_work_copy (work);
    }
  }
  start_work (self);
  wf_editor_queue_redraw (self->tool.editor);
}

static const WfJobOps job_ops = { wf_magnetic_work_run, done_cb, wf_magnetic_work_free };

/* Sets the tool up for the floor's picture, and forgets the colours of any earlier one. FALSE if there is no
 * picture. */
static gboolean
prepare (MagneticTool *self)
{
  WfPicture *picture = wf_editor_peek_picture (self->tool.editor);

  if (self->job == NULL) {
    self->job = wf_job_new (&job_ops, self);
    self->clicks = WF_ARRAY_NEW (Click);
    self->sample_states = WF_ARRAY_NEW (guint);
    self->colours = wf_path_colours_new (NULL, 0, NULL);
  }
  if (picture != self->picture) {
    drop_work (self);
    keep_samples (self, 0);
    wf_free_on_worker (self->picture, (GDestroyNotify) wf_picture_unref);
    self->picture = picture != NULL ? wf_picture_ref (picture) : NULL;
  }
  return picture != NULL;
}

static void
submit (MagneticTool *self, const WfPointer *pointer, double pick_radius, gboolean is_click)
{
  WfEditor *editor = self->tool.editor;
  const WfFloorPicture placement =
      wf_placement_complete (&wf_editor_get_floor (editor)->picture, self->picture);
  const WfNode *anchor = get_anchor (self);
  const WfMagneticWork work = {
    .picture = wf_picture_ref (self->picture),
    .transform = wf_picture_transform_make (&placement, wf_picture_get_info (self->picture)),
    .colours = wf_path_colours_copy (self->colours),
    .anchor = anchor != NULL ? anchor->id : WF_NO_ID,
    .from = anchor != NULL ? anchor->at : pointer->at,
    .aim = wf_pick_snap (editor, pointer->at, WF_NO_ID),
    .pick_radius = pick_radius,
    .is_click = is_click,
    .is_straight = pointer->shift,
  };

  wf_job_submit (self->job, g_memdup2 (&work, sizeof work));
}

static gboolean
is_on_anchor (const MagneticTool *self, WfPoint at)
{
  const WfNode *anchor = get_anchor (self);

  return anchor != NULL && wf_ref_equal (wf_pick_snap (self->tool.editor, at, WF_NO_ID).on,
                                         (WfRef){ WF_ITEM_NODE, anchor->id });
}

/* A move never cancels the preview under way, or a pointer that kept moving would never get one. */
static void
start_work (MagneticTool *self)
{
  if (!prepare (self) || wf_job_is_busy (self->job))
    return;
  while (self->clicks->len > 0) {
    const Click *click = WF_ARRAY_DATA (Click, self->clicks);

    if (!click->ends_line && !is_on_anchor (self, click->pointer.at)) {
      submit (self, &click->pointer, click->pick_radius, TRUE);
      return;
    }
    g_array_remove_index (self->clicks, 0);
    end_line (self);
  }
  if (self->has_moved && self->tool.has_pointer &&
      (get_anchor (self) != NULL || self->colours->samples->len > 0 || self->colours->taught != NULL)) {
    self->has_moved = FALSE;
    submit (self, &self->tool.pointer, wf_pick_get_radius (self->tool.editor), FALSE);
  }
}

static void
queue_click (MagneticTool *self, gboolean ends_line)
{
  const Click click = { self->tool.pointer, wf_pick_get_radius (self->tool.editor), ends_line };

  if (!prepare (self)) {
    end_line (self);
    return;
  }
  if (self->clicks->len == 0)
    wf_job_cancel (self->job);
  g_array_append_val (self->clicks, click);
  self->has_moved = TRUE;
  start_work (self);
}

static gboolean
is_tracing (const MagneticTool *self)
{
  return count_clicks (self) > 0 ? !WF_ARRAY_LAST (Click, self->clicks).ends_line : get_anchor (self) != NULL;
}

static void
click (WfTool *tool)
{
  MagneticTool *self = (MagneticTool *) tool;

  queue_click (self, tool->pointer.double_click && is_tracing (self));
}

static void
move (WfTool *tool)
{
  MagneticTool *self = (MagneticTool *) tool;

  self->has_moved = TRUE;
  start_work (self);
}

static void
take_back (MagneticTool *self)
{
  if (count_clicks (self) > 1) {
    g_array_set_size (self->clicks, self->clicks->len - 1);
    return;
  }
  if (count_clicks (self) == 0)
    wf_traced_line_take_back (&self->line, self->tool.editor);
  drop_work (self);
  start_work (self);
}

static gboolean
key (WfTool *tool, WfKey pressed)
{
  MagneticTool *self = (MagneticTool *) tool;

  if (!is_tracing (self))
    return FALSE;
  if (pressed == WF_KEY_BACKSPACE)
    take_back (self);
  else
    queue_click (self, TRUE);
  return TRUE;
}

static void
cancel (WfTool *tool)
{
  drop_work ((MagneticTool *) tool);
  end_line ((MagneticTool *) tool);
}

/* Undoing a click also forgets the colour that it sampled. */
static void
follow_history (WfTool *tool)
{
  MagneticTool *self = (MagneticTool *) tool;
  const guint state = wf_document_get_state (wf_editor_get_document (tool->editor));

  wf_traced_line_follow_history (&self->line, tool->editor);
  drop_work (self);
  prepare (self);
  while (self->sample_states->len > 0 && WF_ARRAY_LAST (guint, self->sample_states) > state)
    keep_samples (self, self->sample_states->len - 1);
  start_work (self);
}

static void
draw_preview (const MagneticTool *self, cairo_t *cr, const WfScene *scene)
{
  const WfEditor *editor = self->tool.editor;
  const WfPoint *points = WF_ARRAY_DATA (WfPoint, self->preview->line);
  WfSnap end = { .at = WF_ARRAY_LAST (WfPoint, self->preview->line) };

  for (guint i = 1; i < self->preview->line->len; i++)
    wf_pen_segment (cr, &scene->viewport, points[i - 1], points[i]);
  if (self->preview->outcome == WF_MAGNETIC_FOLLOWED || self->preview->outcome == WF_MAGNETIC_STRAIGHT)
    wf_pen_stroke_cased (cr, WF_COLOUR_HINT, 3);
  else
    wf_pen_stroke_dashed (cr, WF_COLOUR_CLOSED, 2, 5, 7);
  end.on = wf_conflate_preview_point (wf_editor_get_venue (editor), wf_editor_get_floor_id (editor), &end.at,
                                      &self->preview->joining);
  wf_snap_draw (&end, cr, scene);
}

static void
draw (WfTool *tool, cairo_t *cr, const WfScene *scene)
{
  const MagneticTool *self = (MagneticTool *) tool;

  if (tool->has_pointer && self->preview != NULL)
    draw_preview (self, cr, scene);
  for (guint i = 0; i < count_clicks (self); i++) {
    const WfPoint at =
        wf_viewport_to_screen (&scene->viewport, g_array_index (self->clicks, Click, i).pointer.at);

    if (wf_scene_shows (scene, at, 10))
      wf_pen_disc (cr, at, 5, WF_COLOUR_WHITE, WF_COLOUR_HINT, 2);
  }
  wf_traced_line_draw_anchor (&self->line, tool->editor, cr, scene);
}

static const char *
explain_missing_picture (WfEditor *editor)
{
  const WfFloorPicture *placement = &wf_editor_get_floor (editor)->picture;

  if (placement->path == NULL)
    return _ ("Magnetic trace follows the paths in a picture · Drop one here, or press T to trace by hand");
  if (wf_pictures_get_error (wf_editor_get_pictures (editor), placement) != NULL)
    return _ ("Magnetic trace needs this floor’s picture, which did not load");
  return _ ("Loading the picture…");
}

static const char *
hint (WfTool *tool)
{
  const MagneticTool *self = (MagneticTool *) tool;
  const WfMagneticOutcome outcome =
      tool->has_pointer && self->preview != NULL ? self->preview->outcome : WF_MAGNETIC_FOLLOWED;

  if (wf_editor_peek_picture (tool->editor) == NULL)
    return explain_missing_picture (tool->editor);
  if (count_clicks (self) > 0)
    return _ ("Finding the paths…");
  if (get_anchor (self) == NULL)
    return outcome == WF_MAGNETIC_OFF_PATH ? _ ("Click to start on a path of this colour")
                                           : _ ("Click on a path in the picture to start following it");
  if (tool->has_pointer && is_on_anchor (self, tool->pointer.at))
    return _ ("Move along the path, or click again to end it here");
  if (outcome == WF_MAGNETIC_OFF_PATH)
    return _ ("No path here · Click to follow this colour too · Shift+click goes straight · Esc ends");
  if (outcome == WF_MAGNETIC_NO_PATH)
    return _ ("No way found along the paths · Click to go straight · Esc ends");
  return _ ("Click to keep the line · Shift goes straight · Backspace takes back · Esc ends");
}

static void
clear (WfTool *tool)
{
  MagneticTool *self = (MagneticTool *) tool;

  end_line (self);
  g_clear_pointer (&self->job, wf_job_close);
  g_clear_pointer (&self->clicks, g_array_unref);
  g_clear_pointer (&self->sample_states, g_array_unref);
  g_clear_pointer (&self->colours, wf_path_colours_free);
  wf_free_on_worker (self->picture, (GDestroyNotify) wf_picture_unref);
}

const WfToolOps wf_magnetic_tool = {
  .id = "magnetic",
  .label = N_ ("Magnetic"),
  .description = N_ ("Follow Paths in the Picture"),
  .icon_name = "wf-tool-magnetic-symbolic",
  .accel = "m",
  .cursor = "crosshair",
  .size = sizeof (MagneticTool),
  .click = click,
  .move = move,
  .key = key,
  .cancel = cancel,
  .follow_history = follow_history,
  .draw = draw,
  .hint = hint,
  .clear = clear,
};
