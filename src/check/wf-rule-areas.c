#include <glib/gi18n-lib.h>

#include "base/wf-array.h"
#include "check/wf-rules.h"

static WfProblem *
add_problem (const WfChecker *self, WfCode code, const WfArea *area)
{
  WfProblem *problem = wf_findings_add (self->findings, code, "%s", area->text_id);

  if (problem != NULL) {
    g_array_append_val (problem->areas, area->id);
    g_array_append_vals (problem->nodes, area->access.ids, (guint) area->access.n);
    problem->floor = area->floor;
    problem->box = wf_item_get_box (self->inventory->venue, WF_ITEM_AREA, area);
  }
  return problem;
}

static void
check_area (const WfChecker *self, const WfArea *area)
{
  const WfLines *lines = wf_paving_get_lines (self->inventory->paving, area->id);
  const guint n_doors = wf_paving_count_doors (self->inventory->paving, area->id);
  const WfCode code = lines->is_too_complex ? WF_CODE_AREA_TOO_COMPLEX
                      : lines->is_divided   ? WF_CODE_AREA_DIVIDED
                                            : WF_CODE_AREA_NOT_JOINED;
  WfProblem *problem = code != WF_CODE_AREA_NOT_JOINED || n_doors < 2 ? add_problem (self, code, area) : NULL;

  if (problem == NULL)
    return;
  if (code == WF_CODE_AREA_TOO_COMPLEX)
    wf_findings_tell_where (self->findings, problem,
                            _ ("No route crosses an open area that has over %d corners or %d entrances"),
                            WF_AREA_MAX_CORNERS, WF_AREA_MAX_DOORS);
  else if (code == WF_CODE_AREA_DIVIDED)
    wf_findings_tell_where (self->findings, problem,
                            _ ("Holes cut some entrances of an open area off from the others"));
  else if (n_doors == 0)
    wf_findings_tell_where (self->findings, problem, _ ("No path leads to an open area"));
  else
    wf_findings_tell_where (self->findings, problem,
                            _ ("No route crosses an open area that has only one entrance"));
}

void
wf_check_areas (const WfChecker *self)
{
  const WfVenue *drawn = self->inventory->paving->drawn;
  g_autoptr (GArray) areas = wf_venue_list (drawn, WF_ITEM_AREA);

  WF_ARRAY_FOREACH (const WfId, id, areas)
    check_area (self, wf_venue_get_area (drawn, *id));
}
