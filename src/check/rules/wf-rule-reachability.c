/* The rule for places that cannot be reached from the main component, or cannot reach it. */

#include <glib/gi18n-lib.h>

#include "check/rules/wf-rules.h"

static const WfCode codes[] = {
  [WF_CONNECTION_NONE] = WF_CODE_CUT_OFF,
  [WF_CONNECTION_IN] = WF_CODE_NO_WAY_OUT,
  [WF_CONNECTION_OUT] = WF_CODE_NO_WAY_IN,
};

static char *
describe (const WfPocket *pocket, const char *names)
{
  if (pocket->connection == WF_CONNECTION_IN)
    return g_strdup_printf (_ ("One-way links lead to %s, but not back"), names);
  if (pocket->connection == WF_CONNECTION_OUT)
    return g_strdup_printf (_ ("One-way links lead away from %s, but not there"), names);
  if (pocket->border->len > 0)
    return g_strdup_printf (_ ("One-way links cut %s off from the main network"), names);
  return g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "There are separate networks: %s is cut off from the main one",
                   "There are separate networks: %s are cut off from the main one", pocket->places->len),
      names);
}

void
wf_check_reachability (const WfChecker *self)
{
  const WfInventory *inventory = self->inventory;
  g_autoptr (GPtrArray) unserved = g_ptr_array_new ();

  for (guint i = 0; i < inventory->n_places; i++) {
    if (inventory->places[i]->access.n > 0 &&
        !wf_main_component_serves (self->main, inventory, inventory->places[i]))
      g_ptr_array_add (unserved, (gpointer) inventory->places[i]);
  }

  g_autoptr (GPtrArray) pockets = wf_main_component_find_pockets (self->main, inventory, unserved);

  for (guint i = 0; i < pockets->len; i++) {
    const WfPocket *pocket = pockets->pdata[i];
    WfProblem *problem = wf_findings_add (self->findings, codes[pocket->connection], "%s",
                                          wf_pocket_get_first_place (pocket, inventory->venue)->text_id);

    if (problem == NULL)
      continue;

    g_autofree char *names = wf_findings_locate_places (self->findings, pocket->places);

    wf_pocket_fill_problem (pocket, inventory->venue, problem);
    problem->message = describe (pocket, names);
  }
}
