#include "app/tools/wf-outline.h"

#include <glib/gi18n.h>

#include "app/editor/wf-pick.h"
#include "base/wf-array.h"
#include "venue/edit/wf-area-edit.h"

WfRing
wf_outline_get_ring (const WfOutline *self)
{
  return self->corners != NULL ? wf_ring_from_array (self->corners) : (WfRing){ NULL, 0 };
}

void
wf_outline_clear (WfOutline *self)
{
  g_clear_pointer (&self->corners, g_array_unref);
}

void
wf_outline_take_back (WfOutline *self)
{
  if (wf_outline_get_ring (self).n > 1)
    g_array_set_size (self->corners, self->corners->len - 1);
  else
    wf_outline_clear (self);
}

static GArray *
extend (const WfOutline *self, WfPoint at)
{
  const WfRing ring = wf_outline_get_ring (self);

  return g_array_append_vals (g_array_append_vals (WF_ARRAY_NEW (WfPoint), ring.points, (guint) ring.n), &at,
                              1);
}

static WfOutlineStep
predict_click (const WfOutline *self, const WfTool *tool, WfPoint at)
{
  const WfRing ring = wf_outline_get_ring (self);

  if (ring.n == 0)
    return WF_OUTLINE_OPEN;
  if (tool->pointer.double_click || wf_point_equal (at, ring.points[ring.n - 1]) ||
      (ring.n >= 3 &&
       wf_point_distance (tool->pointer.at, ring.points[0]) <= wf_pick_get_radius (tool->editor)))
    return WF_OUTLINE_CLOSES;

  g_autoptr (GArray) longer = extend (self, at);

  return wf_line_crosses_itself (wf_ring_from_array (longer)) ? WF_OUTLINE_CROSSES : WF_OUTLINE_OPEN;
}

WfOutlineStep
wf_outline_click (WfOutline *self, const WfTool *tool, WfPoint at)
{
  const WfOutlineStep step = predict_click (self, tool, at);

  if (step == WF_OUTLINE_OPEN) {
    GArray *longer = extend (self, at);

    wf_outline_clear (self);
    self->corners = longer;
  } else if (step == WF_OUTLINE_CROSSES) {
    wf_editor_say (tool->editor, _ ("An outline cannot cross itself; go round the edge in order"));
  }
  return step;
}

gboolean
wf_outline_check (const WfOutline *self, WfEditor *editor)
{
  const WfRing ring = wf_outline_get_ring (self);

  if (wf_ring_is_simple (ring))
    return TRUE;
  if (ring.n < 3)
    wf_editor_say (editor, _ ("An outline needs at least three corners"));
  else
    wf_editor_say (editor,
                   _ ("Closed here, the outline would cross itself; add a corner, or press Backspace"));
  return FALSE;
}

const char *
wf_outline_get_hint (const WfOutline *self, const WfTool *tool, WfPoint at)
{
  const gsize n_corners = wf_outline_get_ring (self).n;
  const WfOutlineStep step = tool->has_pointer ? predict_click (self, tool, at) : WF_OUTLINE_OPEN;

  if (n_corners == 0)
    return NULL;
  if (step == WF_OUTLINE_CROSSES)
    return _ ("An outline cannot cross itself · Backspace takes back a corner");
  if (n_corners < 3)
    return _ ("Click the next corner · Backspace takes back · Esc gives up");
  if (step == WF_OUTLINE_CLOSES)
    return _ ("Click to close the outline");
  return _ ("Click the next corner · Enter or the first corner closes · Backspace takes back");
}

void
wf_outline_draw (const WfOutline *self, const WfTool *tool, WfPoint at, cairo_t *cr, const WfScene *scene)
{
  const WfOutlineStep step = tool->has_pointer ? predict_click (self, tool, at) : WF_OUTLINE_CLOSES;
  const WfColour colour = step == WF_OUTLINE_CROSSES ? WF_COLOUR_CLOSED : WF_COLOUR_HINT;
  g_autoptr (GArray) corners = extend (self, at);
  const WfPoint *points = WF_ARRAY_DATA (WfPoint, corners);
  const guint n = corners->len - (step == WF_OUTLINE_CLOSES ? 1 : 0);

  if (n >= 3) {
    wf_pen_polygon (cr, &scene->viewport, points, n);
    wf_pen_set_colour (cr, colour, 0.18);
    cairo_fill (cr);
    wf_pen_segment (cr, &scene->viewport, points[n - 1], points[0]);
    wf_pen_stroke_dashed (cr, colour, 1.5, 4, 7);
  }
  for (guint i = 1; i < n; i++)
    wf_pen_segment (cr, &scene->viewport, points[i - 1], points[i]);
  wf_pen_stroke_cased (cr, colour, 2);
  for (guint i = 0; i < n; i++) {
    const WfPoint pixel = wf_viewport_to_screen (&scene->viewport, points[i]);

    if (wf_scene_shows (scene, pixel, 10))
      wf_marks_node (scene->marks, cr, pixel, i == 0 && n >= 3 ? 7 : WF_JUNCTION_RADIUS_PX, colour);
  }
}
