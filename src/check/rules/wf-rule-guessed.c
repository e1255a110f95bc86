/* The rule that lists the links which a tracer guessed, and nobody has confirmed. */

#include <glib/gi18n-lib.h>

#include "check/rules/wf-rules.h"

void
wf_check_guessed_links (const WfChecker *self)
{
  const WfVenue *venue = self->inventory->venue;

  for (guint i = 0; i < self->inventory->n_links; i++) {
    const WfLink *link = self->inventory->links[i];
    WfProblem *problem =
        link->guessed ? wf_findings_add (self->findings, WF_CODE_GUESSED_LINK, "%d", link->id) : NULL;

    if (problem == NULL)
      continue;

    const WfNode *from = wf_venue_get_node (venue, link->from);

    g_array_append_val (problem->links, link->id);
    problem->fix = WF_FIX_CONFIRM;
    problem->floor = from->floor;
    problem->box = wf_link_changes_floor (venue, link) ? wf_box_around (from->at, 0)
                                                       : wf_item_get_box (venue, WF_ITEM_LINK, link);
    wf_findings_tell_where (self->findings, problem, _ ("A link is only guessed"));
  }
}
