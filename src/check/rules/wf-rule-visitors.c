/* The rule for places that the venue's own `avoid` closes off from visitors. These are only warnings, since a
 * wing behind a staff door is often meant to be private. */

#include <glib/gi18n-lib.h>

#include "base/wf-array.h"
#include "check/rules/wf-rules.h"

static void
report_doubt (const WfChecker *self)
{
  const GPtrArray *groups = self->public_nodes->groups->groups;
  g_autoptr (GArray) places = WF_ARRAY_NEW (WfId);
  g_autofree guint8 *is_led = g_new0 (guint8, self->public_nodes->groups->n_nodes + 1); /* By network. */
  g_autoptr (GHashTable) listed = g_hash_table_new (NULL, NULL);

  /* The first group of each network is most of the venue, so only the others are listed. */
  for (guint i = 0; i < groups->len; i++) {
    const WfPlaceGroup *group = groups->pdata[i];
    const gboolean leads = !is_led[group->network];

    is_led[group->network] = TRUE;
    for (guint j = 0; j < group->places->len && !leads && self->public_nodes->is_in_doubt[group->network];
         j++) {
      if (g_hash_table_add (listed, group->places->pdata[j]))
        g_array_append_val (places, ((const WfPlace *) group->places->pdata[j])->id);
    }
  }

  WfProblem *problem = wf_findings_add (self->findings, WF_CODE_STARTS_UNKNOWN, "%u", places->len);

  g_array_append_vals (problem->places, places->data, places->len);
  wf_problem_frame_items (problem, self->inventory->venue);
  if (self->public_nodes->doubt == WF_DOUBT_PARTED && problem->places->len > 0) {
    g_autofree char *names = wf_findings_locate_places (self->findings, problem->places);

    problem->message = g_strdup_printf (
        _ ("Only closed paths join %s to the rest, and nothing says which side is public"), names);
  } else {
    problem->message = g_strdup (wf_doubt_describe (self->public_nodes->doubt));
  }
}

static gboolean
is_closed_off (const WfChecker *self, const WfMainComponent *main_component, const WfPlace *place)
{
  const WfInventory *inventory = self->inventory;
  const WfPlaceGroups *groups = self->public_nodes->groups;

  if (place->access.n == 0 || !wf_request_admits_place (groups->request, inventory->venue, place) ||
      !wf_main_component_serves (self->main, inventory, place) || wf_checker_is_on_closed_path (self, place))
    return FALSE;
  if (self->public_nodes
          ->is_in_doubt[groups->networks[wf_place_groups_get_node (groups, place->access.ids[0])]])
    return FALSE;
  return !wf_public_nodes_shows_place (self->public_nodes, place) ||
         !wf_main_component_serves (main_component, inventory, place);
}

static void
report_pocket (const WfChecker *self, const WfPocket *pocket)
{
  const WfVenue *venue = self->inventory->venue;

  /* The count is in the key so that a mark on a staff wing does not silence a place that joins it later. */
  WfProblem *problem =
      wf_findings_add (self->findings, WF_CODE_CLOSED_OFF, "%s,%u",
                       wf_pocket_get_first_place (pocket, venue)->text_id, pocket->places->len);

  if (problem == NULL)
    return;

  g_autofree char *names = wf_findings_locate_places (self->findings, pocket->places);

  wf_pocket_fill_problem (pocket, venue, problem);
  if (!wf_public_nodes_shows_place (self->public_nodes, wf_pocket_get_first_place (pocket, venue)))
    problem->message = g_strdup_printf (_ ("Visitors cannot reach %s: only closed paths lead there"), names);
  else if (pocket->connection == WF_CONNECTION_IN)
    problem->message = g_strdup_printf (_ ("Visitors can reach %s, but only closed paths lead back"), names);
  else
    problem->message =
        g_strdup_printf (_ ("Only closed paths lead to %s from the other public places"), names);
}

void
wf_check_visitors (const WfChecker *self)
{
  const WfInventory *inventory = self->inventory;
  const WfHeader *header = wf_venue_get_header (inventory->venue);

  if (header->avoid == NULL && header->visitor_starts == NULL)
    return;

  /* This has only the main public zone, so that any other zone is reported as having no route to it. */
  g_autoptr (WfMainComponent) main_component =
      wf_main_component_new (inventory, &(WfComponentRules){ 0 }, self->visitors);
  g_autoptr (GPtrArray) places = g_ptr_array_new ();

  if (self->public_nodes->doubt != WF_DOUBT_NONE)
    report_doubt (self);
  for (guint i = 0; i < inventory->n_places; i++) {
    if (is_closed_off (self, main_component, inventory->places[i]))
      g_ptr_array_add (places, (gpointer) inventory->places[i]);
  }

  g_autoptr (GPtrArray) pockets = wf_main_component_find_pockets (main_component, inventory, places);

  for (guint i = 0; i < pockets->len; i++)
    report_pocket (self, pockets->pdata[i]);
}
