/* The rule for places that have no step-free route, or one that depends on a single lift. */

#include <glib/gi18n-lib.h>

#include "base/wf-array.h"
#include "check/network/wf-lift-reliance.h"
#include "check/rules/wf-rules.h"
#include "venue/model/wf-floor.h"

/* A goods lift is no use to a visitor, so a place that visitors can reach is judged under the venue's own
 * `avoid`. The other places are judged with every tag allowed. */
typedef enum {
  AUDIENCE_VISITORS,
  AUDIENCE_EVERYONE,
} Audience;

#define N_AUDIENCES (AUDIENCE_EVERYONE + 1)

/* The warning about the places that a node gives access to. */
typedef struct {
  WfProblem *problem;
  WfConnection connection;
} Report;

/* The same steps often cut off both private and public rooms, and then one warning covers them all. */
static WfProblem *
find_report (const WfInventory *inventory, const Report *by_node, const WfPocket *pocket)
{
  WF_ARRAY_FOREACH (const WfId, node, pocket->nodes) {
    const Report *report = &by_node[wf_inventory_get_rank (inventory, WF_ITEM_NODE, *node)];

    if (report->problem != NULL && report->connection == pocket->connection)
      return report->problem;
  }
  return NULL;
}

static void
note_report (const WfInventory *inventory, Report *by_node, const WfPocket *pocket, WfProblem *problem)
{
  WF_ARRAY_FOREACH (const WfId, id, pocket->places) {
    const WfIds access = wf_venue_get_place (inventory->venue, *id)->access;

    for (gsize i = 0; i < access.n; i++)
      by_node[wf_inventory_get_rank (inventory, WF_ITEM_NODE, access.ids[i])] =
          (Report){ problem, pocket->connection };
  }
}

static const WfMainComponent *
get_component_with_steps (const WfChecker *self, Audience audience)
{
  return audience == AUDIENCE_VISITORS ? self->visitors : self->main;
}

static void
report_steps (const WfChecker *self, const WfMainComponent *main_component, const GPtrArray *places,
              Audience audience, Report *by_node)
{
  const WfVenue *venue = self->inventory->venue;
  g_autoptr (GPtrArray) lacking = g_ptr_array_new ();

  for (guint i = 0; i < places->len; i++) {
    if (wf_main_component_loses_connection (main_component, get_component_with_steps (self, audience),
                                            self->inventory, places->pdata[i]))
      g_ptr_array_add (lacking, places->pdata[i]);
  }

  g_autoptr (GPtrArray) pockets = wf_main_component_find_pockets (main_component, self->inventory, lacking);

  for (guint i = 0; i < pockets->len; i++) {
    const WfPocket *pocket = pockets->pdata[i];
    WfProblem *problem =
        audience == AUDIENCE_EVERYONE ? find_report (self->inventory, by_node, pocket) : NULL;

    if (problem != NULL) {
      g_array_append_vals (problem->places, pocket->places->data, pocket->places->len);
      wf_problem_frame_items (problem, venue);
    } else {
      problem = wf_findings_add (self->findings, WF_CODE_NO_STEP_FREE_ROUTE, "%s",
                                 wf_pocket_get_first_place (pocket, venue)->text_id);
      if (problem == NULL)
        continue;
      wf_pocket_fill_problem (pocket, venue, problem);
    }
    if (audience == AUDIENCE_VISITORS)
      note_report (self->inventory, by_node, pocket, problem);

    g_autofree char *names = wf_findings_name_places (self->findings, problem->places);

    g_free (problem->message);
    problem->message = g_strdup_printf (pocket->connection == WF_CONNECTION_IN
                                            ? _ ("There is no step-free route back from %s")
                                            : _ ("There is no step-free route to %s"),
                                        names);
  }
}

static const char *
find_lift_name (const WfVenue *venue, const GArray *links)
{
  WF_ARRAY_FOREACH (const WfId, id, links) {
    if (wf_venue_get_link (venue, *id)->name != NULL)
      return wf_venue_get_link (venue, *id)->name;
  }
  return NULL;
}

static double
get_elevation (const WfVenue *venue, const WfNode *node)
{
  return wf_floor_get_elevation (wf_venue_get_floor (venue, node->floor));
}

static char *
with_lift_whereabouts (const WfChecker *self, const char *message, const GArray *landings)
{
  const WfVenue *venue = self->inventory->venue;
  const WfNode *lowest = wf_venue_get_node (venue, g_array_index (landings, WfId, 0));
  const WfNode *highest = lowest;

  WF_ARRAY_FOREACH (const WfId, id, landings) {
    const WfNode *node = wf_venue_get_node (venue, *id);

    if (get_elevation (venue, node) < get_elevation (venue, lowest))
      lowest = node;
    if (get_elevation (venue, node) >= get_elevation (venue, highest))
      highest = node;
  }

  g_autofree char *near = wf_findings_with_nearby_place (self->findings, message, lowest->floor, lowest->at);

  if (lowest->floor == highest->floor)
    return wf_findings_with_floor (self->findings, near, lowest->floor);

  g_autofree char *floors = wf_findings_name_floors (wf_venue_get_floor (venue, lowest->floor),
                                                     wf_venue_get_floor (venue, highest->floor));

  /* Translators: a problem with a lift, and two floors. */
  return g_strdup_printf (_ ("%s, which joins %s"), near, floors);
}

static void
describe_lift (const WfChecker *self, const GPtrArray *reliances, guint32 lift, WfProblem *problem)
{
  const WfVenue *venue = self->inventory->venue;
  const char *name = find_lift_name (venue, problem->links);

  for (guint i = 0; i < reliances->len; i++)
    wf_lift_reliance_list_places (reliances->pdata[i], lift, problem->places);
  g_array_sort (problem->places, wf_id_compare);

  g_autofree char *names = wf_findings_name_places (self->findings, problem->places);

  if (name != NULL) {
    problem->message =
        g_strdup_printf (_ ("The step-free route to %s depends on one lift, “%s”"), names, name);
  } else {
    g_autofree char *what = g_strdup_printf (_ ("The step-free route to %s depends on one lift"), names);

    problem->message = with_lift_whereabouts (self, what, problem->nodes);
  }
  wf_problem_frame_items (problem, venue);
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

static Audience
find_audience (const WfChecker *self, const WfPlace *place)
{
  return wf_public_nodes_shows_place (self->public_nodes, place) &&
                 wf_main_component_serves (self->visitors, self->inventory, place)
             ? AUDIENCE_VISITORS
             : AUDIENCE_EVERYONE;
}

/* Leaves out places that have an error, and those that are marked as not step-free. */
static GPtrArray *
list_places (const WfChecker *self, Audience audience)
{
  const WfInventory *inventory = self->inventory;
  GPtrArray *places = g_ptr_array_new ();

  for (guint i = 0; i < inventory->n_places; i++) {
    const WfPlace *place = inventory->places[i];

    if (place->step_free && wf_main_component_serves (self->main, inventory, place) &&
        find_audience (self, place) == audience)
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

  g_autofree Report *reports = g_new0 (Report, inventory->n_nodes + 1);
  g_autofree guint32 *lifts = wf_find_lifts (inventory);
  g_autoptr (GPtrArray) reliances = g_ptr_array_new_with_free_func ((GDestroyNotify) wf_lift_reliance_free);

  for (Audience audience = 0; audience < N_AUDIENCES && wf_inventory_can_go_on (inventory); audience++) {
    const WfComponentRules rules = {
      .request = { .step_free = TRUE, .allow_every_tag = audience == AUDIENCE_EVERYONE },
      .from_the_street = TRUE,
      .public_nodes = audience == AUDIENCE_VISITORS ? self->public_nodes : NULL,
    };
    g_autoptr (GPtrArray) places = list_places (self, audience);

    if (places->len == 0)
      continue;

    g_autoptr (WfMainComponent) main_component =
        wf_main_component_new (inventory, &rules, get_component_with_steps (self, audience));

    report_steps (self, main_component, places, audience, reports);
    if (has_lifts && wf_inventory_can_go_on (inventory))
      g_ptr_array_add (reliances, wf_lift_reliance_new (inventory, lifts, &rules, main_component, places));
  }
  report_lifts (self, lifts, reliances);
}
