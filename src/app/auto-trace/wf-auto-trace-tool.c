#include "app/auto-trace/wf-auto-trace-tool.h"

#include <glib/gi18n.h>

#include "base/wf-array.h"
#include "render/map/wf-paint-picture.h"

#define DEFAULT_BRUSH_PX 10.0
#define LOUPE_RADIUS_PX 30.0
#define LOUPE_POWER 4.0
#define STROKE_STEP_PX 3.0
#define MIN_BOX_PX 14.0

static void
drop_gesture (WfAutoTraceTool *self)
{
  g_clear_pointer (&self->stroke, g_array_unref);
  wf_outline_clear (&self->outline);
  self->is_boxing = FALSE;
}

static WfAutoTraceTool *
bring_up_to_date (WfTool *tool)
{
  WfAutoTraceTool *self = (WfAutoTraceTool *) tool;

  if (self->trace != NULL && wf_auto_trace_sync (self->trace))
    return self;
  drop_gesture (self);
  g_clear_pointer (&self->trace, wf_auto_trace_free);
  self->trace = wf_auto_trace_new (tool->editor);
  self->mode = WF_AUTO_TRACE_SAMPLE;
  self->brush_px = DEFAULT_BRUSH_PX;
  return self;
}

WfAutoTraceTool *
wf_auto_trace_tool_get (WfEditor *editor)
{
  return wf_editor_get_tool (editor)->ops == &wf_auto_trace_tool
             ? bring_up_to_date (wf_editor_get_tool (editor))
             : NULL;
}

void
wf_auto_trace_tool_set_mode (WfAutoTraceTool *self, WfAutoTraceMode mode)
{
  drop_gesture (self);
  self->mode = mode;
  wf_editor_queue_redraw (self->tool.editor);
}

void
wf_auto_trace_tool_set_brush (WfAutoTraceTool *self, double brush_px)
{
  if (brush_px == self->brush_px)
    return;
  self->brush_px = brush_px;
  wf_editor_queue_redraw (self->tool.editor);
}

const char *
wf_auto_trace_tool_explain_no_picture (const WfAutoTraceTool *self)
{
  WfEditor *editor = self->tool.editor;
  const WfFloorPicture *placement = &wf_editor_get_floor (editor)->picture;

  if (self->trace->picture != NULL)
    return NULL;
  if (placement->path == NULL)
    return _ ("Auto-trace finds paths by their colour, so this floor needs a picture first");
  return wf_pictures_get_error (wf_editor_get_pictures (editor), placement) != NULL
             ? _ ("The floor’s picture could not be loaded")
             : _ ("The picture is still loading");
}

static gboolean
is_brushing (const WfAutoTraceTool *self)
{
  return self->mode == WF_AUTO_TRACE_ADD || self->mode == WF_AUTO_TRACE_ERASE;
}

static gboolean
takes_drags (WfTool *tool)
{
  const WfAutoTraceTool *self = bring_up_to_date (tool);

  return self->trace->picture != NULL &&
         (is_brushing (self) || (self->mode == WF_AUTO_TRACE_REGION && self->outline.corners == NULL));
}

/* FALSE while the drag is no more than an unsteady click. */
static gboolean
get_box (const WfAutoTraceTool *self, WfPoint corners[4])
{
  const WfPoint from = self->box_start, to = self->tool.pointer.at;

  corners[0] = from;
  corners[1] = (WfPoint){ to.x, from.y };
  corners[2] = to;
  corners[3] = (WfPoint){ from.x, to.y };
  return self->is_boxing && MIN (fabs (to.x - from.x), fabs (to.y - from.y)) *
                                    wf_editor_get_viewport (self->tool.editor)->zoom >=
                                MIN_BOX_PX;
}

static void
set_region (WfAutoTraceTool *self, WfRing region)
{
  wf_auto_trace_set_region (self->trace, region);
  wf_auto_trace_tool_set_mode (self, WF_AUTO_TRACE_SAMPLE);
}

static void
end_box (WfAutoTraceTool *self)
{
  WfPoint corners[4];

  if (get_box (self, corners))
    set_region (self, (WfRing){ corners, G_N_ELEMENTS (corners) });
  else
    wf_outline_click (&self->outline, &self->tool, self->box_start);
  self->is_boxing = FALSE;
}

static void
close_region (WfAutoTraceTool *self)
{
  if (wf_outline_check (&self->outline, self->tool.editor))
    set_region (self, wf_outline_get_ring (&self->outline));
}

static void
click (WfTool *tool)
{
  WfAutoTraceTool *self = bring_up_to_date (tool);

  if (self->trace->picture == NULL)
    return;
  if (self->mode == WF_AUTO_TRACE_SAMPLE && !tool->pointer.double_click)
    wf_auto_trace_add_sample (self->trace, tool->pointer.at);
  else if (self->mode == WF_AUTO_TRACE_REGION &&
           wf_outline_click (&self->outline, tool, tool->pointer.at) == WF_OUTLINE_CLOSES)
    close_region (self);
}

static void
press (WfTool *tool)
{
  WfAutoTraceTool *self = (WfAutoTraceTool *) tool;

  if (!takes_drags (tool))
    return;
  drop_gesture (self);
  self->is_boxing = !is_brushing (self);
  self->box_start = tool->pointer.at;
  if (is_brushing (self))
    self->stroke = g_array_append_vals (WF_ARRAY_NEW (WfPoint), &tool->pointer.at, 1);
}

static void
move (WfTool *tool)
{
  WfAutoTraceTool *self = bring_up_to_date (tool);

  if (self->stroke != NULL && wf_point_distance (WF_ARRAY_LAST (WfPoint, self->stroke), tool->pointer.at) *
                                      wf_editor_get_viewport (tool->editor)->zoom >=
                                  STROKE_STEP_PX)
    g_array_append_val (self->stroke, tool->pointer.at);
}

static void
release (WfTool *tool)
{
  WfAutoTraceTool *self = bring_up_to_date (tool);

  if (self->is_boxing)
    end_box (self);
  if (self->stroke == NULL)
    return;
  move (tool);

  g_autoptr (GArray) stroke = g_steal_pointer (&self->stroke);

  wf_auto_trace_brush (self->trace, wf_ring_from_array (stroke),
                       self->brush_px / 2 / wf_editor_get_viewport (tool->editor)->zoom,
                       self->mode == WF_AUTO_TRACE_ADD);
}

static gboolean
is_mid_gesture (const WfAutoTraceTool *self)
{
  return self->stroke != NULL || self->is_boxing || self->outline.corners != NULL;
}

static gboolean
has_draft (WfTool *tool)
{
  const WfAutoTraceTool *self = bring_up_to_date (tool);

  return is_mid_gesture (self) || self->trace->earlier_inputs->len > 0;
}

static gboolean
key (WfTool *tool, WfKey pressed)
{
  WfAutoTraceTool *self = bring_up_to_date (tool);

  if (self->outline.corners != NULL && pressed == WF_KEY_ENTER)
    close_region (self);
  else if (self->outline.corners != NULL && pressed == WF_KEY_BACKSPACE)
    wf_outline_take_back (&self->outline);
  else if (is_mid_gesture (self))
    drop_gesture (self);
  else if (pressed == WF_KEY_ENTER)
    wf_auto_trace_accept (self->trace);
  else if (pressed == WF_KEY_BACKSPACE)
    wf_auto_trace_take_back (self->trace);
  else
    wf_editor_leave_tool (tool->editor);
  return TRUE;
}

static void
cancel (WfTool *tool)
{
  drop_gesture ((WfAutoTraceTool *) tool);
}

/* A narrow path is easily missed, so what a click would pick is shown enlarged beside the pointer. */
static void
draw_loupe (const WfAutoTraceTool *self, cairo_t *cr, const WfScene *scene)
{
  const WfPoint at = self->tool.pointer.at;
  const WfPoint pixel = wf_viewport_to_screen (&scene->viewport, at);
  const double aside = LOUPE_RADIUS_PX + 6;
  const WfPoint centre = { pixel.x + (pixel.x + 2 * aside > scene->viewport.width_px ? -aside : aside),
                           pixel.y + (pixel.y + 2 * aside > scene->viewport.height_px ? -aside : aside) };
  WfViewport enlarged = scene->viewport;

  enlarged.zoom *= LOUPE_POWER;
  enlarged.origin = wf_point_subtract (at, wf_point_scale (centre, 1 / enlarged.zoom));
  wf_pen_disc (cr, centre, LOUPE_RADIUS_PX + 2, WF_COLOUR_WHITE, WF_COLOUR_INK, 1);
  cairo_save (cr);
  wf_pen_circle (cr, centre, LOUPE_RADIUS_PX);
  cairo_clip (cr);
  wf_paint_picture (cr, &enlarged, &wf_editor_get_floor (self->tool.editor)->picture, self->trace->picture,
                    WF_QUALITY_QUICK);
  cairo_restore (cr);
  wf_pen_circle (cr, centre, LOUPE_POWER);
  wf_pen_stroke_cased (cr, WF_COLOUR_INK, 1);
}

static void
draw (WfTool *tool, cairo_t *cr, const WfScene *scene)
{
  const WfAutoTraceTool *self = bring_up_to_date (tool);
  WfPoint box[4];

  wf_auto_trace_draw (self->trace, cr, scene);
  if (self->mode == WF_AUTO_TRACE_SAMPLE && tool->has_pointer && self->trace->picture != NULL)
    draw_loupe (self, cr, scene);
  if (get_box (self, box)) {
    wf_pen_polygon (cr, &scene->viewport, box, G_N_ELEMENTS (box));
    wf_pen_stroke_cased (cr, WF_COLOUR_HINT, 2);
  } else if (self->mode == WF_AUTO_TRACE_REGION) {
    wf_outline_draw (&self->outline, tool, tool->pointer.at, cr, scene);
  }
  for (guint i = 0; self->stroke != NULL && i < self->stroke->len; i++)
    wf_pen_segment (cr, &scene->viewport, g_array_index (self->stroke, WfPoint, i > 0 ? i - 1 : 0),
                    g_array_index (self->stroke, WfPoint, i));
  wf_auto_trace_stroke_brush (cr, self->brush_px / 2, self->mode == WF_AUTO_TRACE_ADD);
  if (tool->has_pointer && is_brushing (self) && takes_drags (tool)) {
    wf_pen_circle (cr, wf_viewport_to_screen (&scene->viewport, tool->pointer.at), self->brush_px / 2);
    wf_pen_stroke_cased (cr, WF_COLOUR_INK, 1);
  }
}

static const char *
hint (WfTool *tool)
{
  const WfAutoTraceTool *self = bring_up_to_date (tool);

  if (self->trace->picture == NULL)
    return wf_auto_trace_tool_explain_no_picture (self);
  if (self->outline.corners != NULL)
    return wf_outline_get_hint (&self->outline, tool, tool->pointer.at);
  if (self->mode == WF_AUTO_TRACE_REGION)
    return _ ("Drag a box round the region to stay within, or click its corners");
  if (self->mode == WF_AUTO_TRACE_ADD)
    return _ ("Drag along a path that was missed · Ctrl+Z takes back · Enter accepts");
  if (self->mode == WF_AUTO_TRACE_ERASE)
    return _ ("Drag over what is not a path · Ctrl+Z takes back · Enter accepts");
  if (self->trace->inputs->samples->len == 0)
    return _ ("Click the middle of a path to find all the paths of that colour");
  return _ ("Enter accepts · Click a path of another colour to add it · Esc cancels");
}

static void
clear (WfTool *tool)
{
  cancel (tool);
  g_clear_pointer (&((WfAutoTraceTool *) tool)->trace, wf_auto_trace_free);
}

const WfToolOps wf_auto_trace_tool = {
  .id = "auto-trace",
  .label = N_ ("Auto"),
  .description = N_ ("Auto-Trace the Picture"),
  .icon_name = "wf-tool-auto-trace-symbolic",
  .accel = "u",
  .cursor = "crosshair",
  .size = sizeof (WfAutoTraceTool),
  .has_panel = TRUE,
  .click = click,
  .takes_drags = takes_drags,
  .press = press,
  .release = release,
  .move = move,
  .key = key,
  .cancel = cancel,
  .has_draft = has_draft,
  .draw = draw,
  .hint = hint,
  .clear = clear,
};
