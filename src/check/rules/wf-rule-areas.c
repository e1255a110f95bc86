/* The rule for areas that no route can cross, or that paths drawn inside them bypass. */

#include <glib/gi18n-lib.h>

#include "base/wf-array.h"
#include "check/rules/wf-rules.h"
#include "venue/model/wf-area.h"
#include "venue/model/wf-tags.h"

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
  const WfAreaPaths *paths = wf_area_expansion_get_paths (self->inventory->expansion, area->id);
  const guint n_doors = wf_area_expansion_count_doors (self->inventory->expansion, area->id);
  const WfCode code = paths->is_too_complex ? WF_CODE_AREA_TOO_COMPLEX
                      : paths->is_divided   ? WF_CODE_AREA_DIVIDED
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

/* Whether the link lets routes go where the area would not: through a hole, or past one of its tags. */
static gboolean
bypasses (const WfVenue *venue, const WfLink *link, const WfArea *area, double margin)
{
  const WfPoint from = wf_venue_get_node (venue, link->from)->at;
  const WfPoint middle = wf_point_lerp (from, wf_venue_get_node (venue, link->to)->at, 0.5);

  if (link->kind != WF_KIND_WALK || !wf_ring_encloses (area->outline, middle) ||
      wf_point_distance (middle, wf_area_project_to_edge (area, middle)) <= margin)
    return FALSE;
  for (WfTexts tag = area->tags; tag != NULL && *tag != NULL; tag++) {
    if (!wf_tags_contain (link->tags, *tag))
      return TRUE;
  }
  return !wf_area_holds (area, middle, 0);
}

static void
check_paths_inside (const WfChecker *self, const WfArea *area)
{
  WfInventory *inventory = self->inventory;
  const double margin = wf_inventory_get_tolerances (inventory, area->floor)->snap;
  g_autoptr (GArray) nearby = WF_ARRAY_NEW (guint32);
  g_autoptr (GArray) links = WF_ARRAY_NEW (WfId);

  wf_inventory_list_links (inventory, area->floor, wf_item_get_box (inventory->venue, WF_ITEM_AREA, area),
                           nearby);
  WF_ARRAY_FOREACH (const guint32, rank, nearby) {
    if (bypasses (inventory->venue, inventory->links[*rank], area, margin))
      g_array_append_val (links, inventory->links[*rank]->id);
  }

  WfProblem *problem = links->len > 0 ? add_problem (self, WF_CODE_AREA_BYPASSED, area) : NULL;

  if (problem == NULL)
    return;
  g_array_set_size (problem->nodes, 0);
  g_array_append_vals (problem->links, links->data, links->len);
  if (area->tags != NULL)
    wf_findings_tell_where (
        self->findings, problem,
        _ ("Paths inside an open area ignore its tags or holes; delete them or tag them too"));
  else
    wf_findings_tell_where (self->findings, problem, _ ("A path runs through a hole in an open area"));
}

void
wf_check_areas (const WfChecker *self)
{
  const WfVenue *drawn = self->inventory->expansion->drawn;
  g_autoptr (GArray) areas = wf_venue_list (drawn, WF_ITEM_AREA);

  WF_ARRAY_FOREACH (const WfId, id, areas) {
    check_area (self, wf_venue_get_area (drawn, *id));
    if (!wf_area_expansion_get_paths (self->inventory->expansion, *id)->is_too_complex &&
        wf_inventory_can_go_on (self->inventory))
      check_paths_inside (self, wf_venue_get_area (drawn, *id));
  }
  if (areas->len > 0 && !wf_inventory_can_go_on (self->inventory))
    wf_findings_give_up (self->findings, WF_CODE_AREA_BYPASSED);
}
