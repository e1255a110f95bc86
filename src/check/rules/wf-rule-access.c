/* The rule for places that are tied to no path, only to a closed one, through a wall, or to one that is far
 * away. */

#include <glib/gi18n-lib.h>

#include "check/rules/wf-rules.h"
#include "check/rules/wf-safe-ties.h"
#include "venue/edit/wf-tie.h"
#include "venue/edit/wf-walls.h"

static void
offer_tie (WfSafeTies *ties, WfProblem *problem, const WfPlace *place, double max_distance)
{
  problem->tie.on = wf_safe_ties_find (ties, place, max_distance, &problem->tie.at);
  if (problem->tie.on.id != WF_NO_ID)
    problem->fix = WF_FIX_TIE;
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

static gboolean
is_walled_in (const WfVenue *venue, const WfPlace *place)
{
  WfPoint at = place->at;

  return wf_edit_find_tie (venue, place->floor, place->at, 0, &at).id != WF_NO_ID &&
         wf_walls_shut_in (venue, place, at);
}

static void
report_no_access (const WfChecker *self, WfSafeTies *ties, const WfPlace *place)
{
  WfProblem *problem = add_problem (self, WF_CODE_NO_ACCESS, place);

  if (problem == NULL)
    return;
  problem->message = g_strdup_printf (_ ("“%s” is not tied to any path"), wf_place_get_label (place));
  offer_tie (ties, problem, place, INFINITY);
  if (problem->fix != WF_FIX_NONE)
    return;
  if (is_walled_in (self->inventory->venue, place)) {
    problem->hint = _ ("Walls lie between it and the paths. Trace a path to its door, and it can be tied.");
    return;
  }
  problem->hint =
      wf_query_count (self->inventory->venue, WF_ITEM_NODE, place->floor, WF_BOX_ALL) == 0
          ? _ ("Its floor has no paths. Trace one to it and join the floor to the others, or delete the place.")
          : _ ("No open path on its floor is joined to the main network. Join one, and it can be tied.");
}

gboolean
wf_checker_is_on_closed_path (const WfChecker *self, const WfPlace *place)
{
  const WfPlaceGroups *groups = self->public_nodes->groups;

  for (gsize i = 0; i < place->access.n; i++) {
    if (!wf_place_groups_is_closed_node (groups, place->access.ids[i]))
      return FALSE;
  }
  return place->access.n > 0 && wf_request_admits_place (groups->request, groups->venue, place);
}

static void
report_closed_path (const WfChecker *self, WfSafeTies *ties, const WfPlace *place)
{
  WfProblem *problem = add_problem (self, WF_CODE_TIED_TO_CLOSED, place);

  if (problem == NULL)
    return;
  problem->message =
      g_strdup_printf (_ ("“%s” is open, but is tied only to a closed path"), wf_place_get_label (place));

  /* Moving it off a node that it shares with other places could put steps between it and them. */
  if (place->access.n == 1 && wf_venue_count_access (self->inventory->venue, place->access.ids[0]) == 1)
    offer_tie (ties, problem, place, wf_inventory_get_tolerances (self->inventory, place->floor)->far_place);
}

/* The distance to the nearest access node, or INFINITY if they are all on other floors. */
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
check_distance (const WfChecker *self, WfSafeTies *ties, const WfPlace *place)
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
    offer_tie (ties, problem, place, limit);
}

/* Says whether a tie of the place crosses a wall. */
static gboolean
check_walls (const WfChecker *self, WfSafeTies *ties, const WfPlace *place)
{
  const WfVenue *venue = self->inventory->venue;
  const WfNode *node = NULL;

  for (gsize i = 0; i < place->access.n && node == NULL; i++) {
    const WfNode *access = wf_venue_get_node (venue, place->access.ids[i]);

    if (access->floor == place->floor && wf_walls_shut_in (venue, place, access->at))
      node = access;
  }

  WfProblem *problem = node != NULL ? add_problem (self, WF_CODE_TIE_THROUGH_WALL, place) : NULL;

  if (problem != NULL) {
    const WfPlace *room = wf_walls_find_crossed (venue, place, node->at);

    g_array_set_size (problem->nodes, 0);
    g_array_append_val (problem->nodes, node->id);
    problem->message = room != NULL ? g_strdup_printf (_ ("“%s” is tied through a wall of “%s”"),
                                                       wf_place_get_label (place), wf_place_get_label (room))
                                    : g_strdup_printf (_ ("“%s” is tied through a wall of the plan"),
                                                       wf_place_get_label (place));
    if (place->access.n == 1)
      offer_tie (ties, problem, place,
                 wf_inventory_get_tolerances (self->inventory, place->floor)->far_place);
  }
  return node != NULL;
}

void
wf_check_access (const WfChecker *self)
{
  g_autoptr (WfSafeTies) ties = wf_safe_ties_new (self);

  for (guint i = 0; i < self->inventory->n_places && wf_inventory_can_go_on (self->inventory); i++) {
    const WfPlace *place = self->inventory->places[i];

    if (place->access.n == 0)
      report_no_access (self, ties, place);
    else if (wf_checker_is_on_closed_path (self, place))
      report_closed_path (self, ties, place);
    else if (!check_walls (self, ties, place))
      check_distance (self, ties, place);
  }
}
