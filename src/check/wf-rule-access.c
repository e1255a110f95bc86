#include <glib/gi18n-lib.h>

#include "check/wf-rules.h"
#include "venue/wf-edit.h"

static void
offer_tie (const WfInventory *inventory, WfProblem *problem, const WfPlace *place, double max_distance)
{
  const double snap = wf_inventory_get_tolerances (inventory, place->floor)->snap;
  WfPoint at;

  if (wf_edit_find_tie (inventory->paving->drawn, place->floor, place->at, snap, &at).id == WF_NO_ID ||
      wf_point_distance (wf_edit_position (at), place->at) > max_distance)
    return;
  problem->fix = WF_FIX_TIE;
  problem->snap = snap;
}

static WfProblem *
add_problem (const WfChecker *self, WfCode code, const WfPlace *place)
{
  WfProblem *problem = wf_findings_add (self->findings, code, "%s", place->text_id);

  if (problem != NULL) {
    g_array_append_val (problem->places, place->id);
    g_array_append_vals (problem->nodes, place->access.ids, (guint) place->access.n);
    wf_problem_frame_items (problem, self->inventory->venue);
  }
  return problem;
}

static void
report_no_access (const WfChecker *self, const WfPlace *place)
{
  WfProblem *problem = add_problem (self, WF_CODE_NO_ACCESS, place);

  if (problem == NULL)
    return;
  problem->message = g_strdup_printf (_ ("“%s” is not tied to any path"), wf_place_get_label (place));
  offer_tie (self->inventory, problem, place, INFINITY);
}

/* INFINITY if they are all on other floors. */
static double
measure_to_access (const WfVenue *venue, const WfPlace *place)
{
  double nearest = INFINITY;

  for (gsize i = 0; i < place->access.n; i++) {
    const WfNode *node = wf_venue_get_node (venue, place->access.ids[i]);

    if (node->floor == place->floor)
      nearest = fmin (nearest, wf_point_distance (node->at, place->at));
  }
  return nearest;
}

static char *
describe_distance (const WfChecker *self, const WfPlace *place, double distance)
{
  const char *name = wf_place_get_label (place);
  g_autofree char *floor =
      wf_findings_name_floor (wf_venue_get_floor (self->inventory->venue, place->floor), WF_MID_SENTENCE);

  if (isinf (distance))
    return g_strdup_printf (_ ("“%s” is on %s, but is only tied to another floor"), name, floor);

  g_autofree char *length = wf_findings_format_length (self->findings, place->floor, distance);

  return g_strdup_printf (_ ("“%s” is %s from where it is tied to a path"), name, length);
}

static void
check_distance (const WfChecker *self, const WfPlace *place)
{
  const double limit = wf_inventory_get_tolerances (self->inventory, place->floor)->far_place;
  const double distance = measure_to_access (self->inventory->venue, place);

  if (isfinite (distance) && distance <= limit)
    return;

  WfProblem *problem = add_problem (self, WF_CODE_FAR_FROM_ACCESS, place);

  if (problem == NULL)
    return;
  problem->message = describe_distance (self, place, distance);

  /* Several doors were chosen on purpose, and one tie cannot stand for them. */
  if (place->access.n == 1)
    offer_tie (self->inventory, problem, place, limit);
}

void
wf_check_access (const WfChecker *self)
{
  for (guint i = 0; i < self->inventory->n_places && wf_inventory_can_go_on (self->inventory); i++) {
    const WfPlace *place = self->inventory->places[i];

    if (place->access.n == 0)
      report_no_access (self, place);
    else
      check_distance (self, place);
  }
}
