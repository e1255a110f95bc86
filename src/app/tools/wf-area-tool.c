#include "app/tools/wf-area-tool.h"

#include <glib/gi18n.h>

#include "app/editor/wf-area-parts.h"
#include "app/tools/wf-outline.h"
#include "venue/edit/wf-area-edit.h"
#include "venue/edit/wf-edit.h"
#include "venue/model/wf-query.h"

typedef struct {
  WfTool tool;
  WfOutline outline;
} AreaTool;

static WfPoint
aim (const WfTool *tool)
{
  return tool->pointer.control ? wf_edit_position (tool->pointer.at)
                               : wf_area_parts_snap (tool->editor, tool->pointer.at, WF_NO_REF);
}

/* The area that @ring is drawn inside, or NULL. A ring that only shares its edges is not inside it. */
static const WfArea *
find_host (const WfEditor *editor, WfRing ring)
{
  const WfArea *host = NULL;

  for (gsize i = 0; i < ring.n && host == NULL; i++) {
    host =
        wf_query_area_at (wf_editor_get_venue (editor), wf_editor_get_floor_id (editor), ring.points[i], 0);
    if (host != NULL &&
        wf_point_distance (ring.points[i], wf_area_project_to_edge (host, ring.points[i])) <= WF_ON_EDGE)
      host = NULL;
  }
  for (gsize i = 0; i < ring.n && host != NULL; i++) {
    if (!wf_area_holds (&(WfArea){ .outline = host->outline }, ring.points[i], WF_ON_EDGE))
      host = NULL;
  }
  return host;
}

static void
cancel (WfTool *tool)
{
  wf_outline_clear (&((AreaTool *) tool)->outline);
}

static gboolean
has_draft (WfTool *tool)
{
  return ((AreaTool *) tool)->outline.corners != NULL;
}

static void
finish (AreaTool *self)
{
  WfEditor *editor = self->tool.editor;
  const WfRing ring = wf_outline_get_ring (&self->outline);

  if (!wf_outline_check (&self->outline, editor))
    return;

  const WfArea *host = find_host (editor, ring);
  WfArea area = host != NULL ? *host : wf_default_area;

  if (host == NULL) {
    area.floor = wf_editor_get_floor_id (editor);
    area.outline = ring;
    area.id = wf_venue_put (wf_editor_begin (editor, _ ("Add Area")), WF_ITEM_AREA, &area);
  } else if (wf_area_takes_ring (host, wf_area_count_rings (host), ring)) {
    wf_edit_set_ring (wf_editor_begin (editor, _ ("Add Hole")), area.id, wf_area_count_rings (&area), ring);
  } else {
    wf_editor_say (editor, _ ("A hole must keep clear of the area’s edge and of its other holes"));
    return;
  }
  wf_editor_commit (editor);
  cancel (&self->tool);
  wf_editor_select (editor, (WfRef){ WF_ITEM_AREA, area.id });
}

static void
click (WfTool *tool)
{
  AreaTool *self = (AreaTool *) tool;

  /* The first half of a double click may have closed the outline. */
  if (tool->pointer.double_click && !has_draft (tool))
    return;
  if (wf_outline_click (&self->outline, tool, aim (tool)) == WF_OUTLINE_CLOSES)
    finish (self);
  else
    wf_editor_select (tool->editor, WF_NO_REF);
}

static gboolean
key (WfTool *tool, WfKey pressed)
{
  AreaTool *self = (AreaTool *) tool;

  if (!has_draft (tool))
    return FALSE;
  if (pressed == WF_KEY_ENTER)
    finish (self);
  else if (pressed == WF_KEY_BACKSPACE)
    wf_outline_take_back (&self->outline);
  else
    cancel (tool);
  return TRUE;
}

static void
draw (WfTool *tool, cairo_t *cr, const WfScene *scene)
{
  wf_outline_draw (&((AreaTool *) tool)->outline, tool, aim (tool), cr, scene);
}

static const char *
hint (WfTool *tool)
{
  const WfEditor *editor = tool->editor;
  const WfPoint at = aim (tool);
  const char *going_on = wf_outline_get_hint (&((AreaTool *) tool)->outline, tool, at);

  if (going_on != NULL)
    return going_on;
  if (tool->has_pointer && find_host (editor, (WfRing){ &at, 1 }) != NULL)
    return _ ("Click the first corner of a hole in this area, such as a fountain or a stall");
  return _ ("Click the first corner of a plaza or a hall");
}

const WfToolOps wf_area_tool = {
  .id = "area",
  .label = N_ ("Area"),
  .description = N_ ("Draw Open Areas"),
  .icon_name = "wf-tool-area-symbolic",
  .accel = "o",
  .cursor = "crosshair",
  .size = sizeof (AreaTool),
  .click = click,
  .key = key,
  .cancel = cancel,
  .has_draft = has_draft,
  .draw = draw,
  .hint = hint,
  .clear = cancel,
};
