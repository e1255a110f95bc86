#include "app/commands/wf-toolbox.h"

const WfToolOps *const wf_tools[] = {
  &wf_select_tool,
  &wf_add_tool,
  &wf_trace_tool,
  &wf_magnetic_tool,
  &wf_auto_trace_tool,
  &wf_area_tool,
  &wf_place_tool,
  &wf_connect_tool,
  &wf_route_tool,
  &wf_entrance_tool,
  &wf_calibrate_tool,
  &wf_align_tool,
  &wf_earth_tool,
  &wf_refit_tool,
  &wf_room_tool,
  &wf_read_plan_tool,
  &wf_distances_tool,
  &wf_straighten_tool,
  NULL,
};

const WfToolOps *
wf_toolbox_find (const char *id)
{
  const WfToolOps *const *ops = wf_tools;

  while (*ops != NULL && !g_str_equal ((*ops)->id, id))
    ops++;
  return *ops;
}

WfEditor *
wf_toolbox_new_editor (const WfVenue *venue)
{
  WfEditor *editor = wf_editor_new (venue, &wf_select_tool);

  if (wf_venue_count (venue, WF_ITEM_NODE) == 0)
    wf_editor_set_tool (editor, &wf_trace_tool);
  return editor;
}
