#include "app/tools/wf-distances-tool.h"

#include <glib/gi18n.h>

#include "app/tools/wf-points-tool.h"
#include "venue/edit/wf-calibration.h"
#include "venue/model/wf-floor.h"

/* With fewer, the fit is partly a guess. */
#define ENOUGH_DISTANCES 5
#define MAX_MISFIT 0.05

/* How far along its line a label is. Lines often cross at their middles. */
#define LABEL_AT 0.4

static gsize
count_distances (const WfTool *tool)
{
  return wf_editor_get_floor (tool->editor)->perspective.measurements.n;
}

static void
click (WfTool *tool)
{
  wf_points_tool_take_pair ((WfPointsTool *) tool, WF_DIALOG_ADD_DISTANCE);
}

static gboolean
key (WfTool *tool, WfKey pressed)
{
  WfEditor *editor = tool->editor;

  if (pressed == WF_KEY_ENTER && count_distances (tool) > 0) {
    wf_editor_leave_tool (editor);
    return TRUE;
  }
  if (pressed != WF_KEY_BACKSPACE || ((WfPointsTool *) tool)->n > 0 || count_distances (tool) == 0)
    return wf_points_tool_key (tool, pressed);
  wf_calibration_remove_distance (wf_editor_begin (editor, _ ("Remove Distance")),
                                  wf_editor_get_floor_id (editor));
  wf_editor_commit (editor);
  return TRUE;
}

static WfColour
choose_colour (const WfMeasurement *distance, const WfFloor *floor)
{
  return fabs (wf_floor_measure (floor, distance->from, distance->to) / distance->metres - 1) <= MAX_MISFIT
             ? WF_COLOUR_HINT
             : WF_COLOUR_CLOSED;
}

static void
draw_label (cairo_t *cr, const WfScene *scene, const WfMeasurement *distance, WfUnits units)
{
  const WfFloor *floor = wf_venue_get_floor (scene->venue, scene->floor);
  const WfColour colour = choose_colour (distance, floor);
  const WfPoint middle =
      wf_viewport_to_screen (&scene->viewport, wf_point_lerp (distance->from, distance->to, LABEL_AT));
  g_autofree char *given = wf_length_to_text (distance->metres, units, TRUE);
  g_autofree char *found =
      wf_length_to_text (wf_floor_measure (floor, distance->from, distance->to), units, TRUE);
  /* Translators: two lengths. */
  g_autofree char *text =
      colour == WF_COLOUR_HINT ? g_strdup (given) : g_strdup_printf (_ ("%s, fitted as %s"), given, found);

  if (wf_scene_shows (scene, middle, 100))
    wf_marks_pill (
        scene->marks, cr,
        wf_point_subtract (middle, wf_point_scale (wf_marks_measure_pill (scene->marks, text), 0.5)), text,
        colour);
}

static void
draw (WfTool *tool, cairo_t *cr, const WfScene *scene)
{
  const WfFloor *floor = wf_venue_get_floor (scene->venue, scene->floor);
  const WfMeasurements distances = floor->perspective.measurements;

  for (gsize i = 0; i < distances.n; i++) {
    wf_pen_segment (cr, &scene->viewport, distances.items[i].from, distances.items[i].to);
    wf_pen_stroke_cased (cr, choose_colour (&distances.items[i], floor), 2);
  }
  for (gsize i = 0; i < distances.n; i++)
    draw_label (cr, scene, &distances.items[i], wf_editor_get_units (tool->editor));
  wf_points_tool_draw (tool, cr, scene);
}

static const char *
hint (WfTool *tool)
{
  const guint n_points = ((WfPointsTool *) tool)->n;

  if (n_points > 0)
    return n_points == 1 ? _ ("Click its other end") : _ ("Type the distance between the two points");
  if (count_distances (tool) == 0)
    return _ ("Click one end of a distance that you know");
  return count_distances (tool) < ENOUGH_DISTANCES
             ? _ ("Give more distances: across and up the map, near and far")
             : _ ("Give another distance, or press Enter to finish");
}

const WfToolOps wf_distances_tool = {
  .id = "distances",
  .cursor = "crosshair",
  .size = sizeof (WfPointsTool),
  .keeps_work = TRUE,
  .click = click,
  .key = key,
  .cancel = wf_points_tool_restart,
  .draw = draw,
  .hint = hint,
};
