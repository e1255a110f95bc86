#include <glib/gi18n-lib.h>

#include "check/wf-lift-reliance.h"
#include "check/wf-rules.h"

/* A goods lift is no use to a visitor, so a place that visitors can reach is judged under the venue's own
 * `avoid`. The other places are judged with every tag allowed. */
typedef enum {
  AUDIENCE_VISITORS,
  AUDIENCE_EVERYONE,
} Audience;

#define N_AUDIENCES (AUDIENCE_EVERYONE + 1)

static void
report_steps (const WfChecker *self, const WfHub *hub, const GPtrArray *places)
{
  const WfVenue *venue = self->inventory->venue;
  g_autoptr (GPtrArray) pockets = wf_hub_find_pockets (hub, self->inventory, places);

  for (guint i = 0; i < pockets->len; i++) {
    const WfPocket *pocket = pockets->pdata[i];
    WfProblem *problem = wf_findings_add (self->findings, WF_CODE_NO_STEP_FREE_ROUTE, "%s",
                                          wf_pocket_get_first_place (pocket, venue)->text_id);

    if (problem == NULL)
      continue;

    g_autofree char *names = wf_findings_name_places (self->findings, pocket->places);

    wf_pocket_fill_problem (pocket, venue, problem);
    problem->message =
        g_strdup_printf (pocket->ways == WF_WAYS_IN ? _ ("There is no step-free route back from %s")
                                                    : _ ("There is no step-free route to %s"),
                         names);
  }
}

static void
describe_lift (const WfChecker *self, const GPtrArray *reliances, guint32 lift, WfProblem *problem)
{
  const WfVenue *venue = self->inventory->venue;
  const char *name = self->inventory->links[lift]->name;

  for (guint i = 0; i < reliances->len; i++)
    wf_lift_reliance_list_places (reliances->pdata[i], lift, problem->places);
  g_array_sort (problem->places, wf_id_compare);

  g_autofree char *names = wf_findings_name_places (self->findings, problem->places);

  wf_problem_frame_items (problem, venue);
  problem->message =
      name != NULL ? g_strdup_printf (_ ("The step-free route to %s depends on one lift, “%s”"), names, name)
                   : g_strdup_printf (_ ("The step-free route to %s depends on one lift"), names);
}

static gboolean
is_needed (const GPtrArray *reliances, guint32 lift)
{
  for (guint i = 0; i < reliances->len; i++) {
    if (wf_lift_reliance_is_needed (reliances->pdata[i], lift))
      return TRUE;
  }
  return FALSE;
}

static void
report_lifts (const WfChecker *self, const guint32 *lifts, const GPtrArray *reliances)
{
  const WfInventory *inventory = self->inventory;
  g_autofree WfProblem **problems = g_new0 (WfProblem *, inventory->n_links + 1); /* By lift. */
  g_autofree gboolean *is_listed = g_new0 (gboolean, inventory->n_nodes + 1);

  for (guint32 i = 0; i < inventory->n_links; i++) {
    const guint32 ends[] = { inventory->ends[i].tail, inventory->ends[i].head };

    if (lifts[i] == i && is_needed (reliances, i))
      problems[i] = wf_findings_add (self->findings, WF_CODE_SINGLE_LIFT, "%d", inventory->links[i]->id);
    if (lifts[i] == WF_NO_VERTEX || problems[lifts[i]] == NULL)
      continue;
    g_array_append_val (problems[lifts[i]]->links, inventory->links[i]->id);
    for (gsize end = 0; end < G_N_ELEMENTS (ends); end++) {
      if (!is_listed[ends[end]])
        g_array_append_val (problems[lifts[i]]->nodes, inventory->nodes[ends[end]]->id);
      is_listed[ends[end]] = TRUE;
    }
  }
  for (guint32 i = 0; i < inventory->n_links && wf_inventory_can_go_on (inventory); i++) {
    if (problems[i] != NULL)
      describe_lift (self, reliances, i, problems[i]);
  }
}

/* Leaves out places that have an error, and those that say themselves that they have steps. */
static GPtrArray *
list_places (const WfChecker *self, const WfHub *open, Audience audience)
{
  const WfInventory *inventory = self->inventory;
  GPtrArray *places = g_ptr_array_new ();

  for (guint i = 0; i < inventory->n_places; i++) {
    const WfPlace *place = inventory->places[i];
    const gboolean is_for_visitors = wf_request_admits_place (&(WfRequest){ 0 }, inventory->venue, place) &&
                                     wf_hub_get_ways (open, inventory, place) == WF_WAYS_BOTH;

    if (place->step_free && is_for_visitors == (audience == AUDIENCE_VISITORS) &&
        wf_hub_get_ways (self->main, inventory, place) == WF_WAYS_BOTH)
      g_ptr_array_add (places, (gpointer) place);
  }
  return places;
}

void
wf_check_step_free (const WfChecker *self)
{
  const WfInventory *inventory = self->inventory;
  gboolean has_steps = FALSE;
  gboolean has_lifts = FALSE;

  for (guint i = 0; i < inventory->n_links; i++) {
    has_steps = has_steps || !wf_link_is_step_free (inventory->links[i]);
    has_lifts = has_lifts || inventory->links[i]->kind == WF_KIND_LIFT;
  }
  if (!has_steps && !has_lifts)
    return;

  g_autoptr (WfHub) narrowed = wf_venue_get_header (inventory->venue)->avoid != NULL
                                   ? wf_hub_new (inventory, &(WfHubRules){ 0 }, self->main)
                                   : NULL;
  const WfHub *open = narrowed != NULL ? narrowed : self->main;
  g_autofree guint32 *lifts = wf_find_lifts (inventory);
  g_autoptr (GPtrArray) reliances = g_ptr_array_new_with_free_func ((GDestroyNotify) wf_lift_reliance_free);

  for (Audience audience = 0; audience < N_AUDIENCES && wf_inventory_can_go_on (inventory); audience++) {
    const WfHubRules rules = {
      .request = { .step_free = TRUE, .allow_every_tag = audience == AUDIENCE_EVERYONE },
      .from_the_street = TRUE,
    };
    g_autoptr (GPtrArray) places = list_places (self, open, audience);

    if (places->len == 0)
      continue;

    g_autoptr (WfHub) hub = wf_hub_new (inventory, &rules, audience == AUDIENCE_VISITORS ? open : self->main);

    report_steps (self, hub, places);
    if (has_lifts && wf_inventory_can_go_on (inventory))
      g_ptr_array_add (reliances, wf_lift_reliance_new (inventory, lifts, &rules, hub, places));
  }
  report_lifts (self, lifts, reliances);
}
