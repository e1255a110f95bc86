#include <glib/gi18n.h>

#include "app/state/wf-route-session-private.h"
#include "base/wf-array.h"
#include "route/trip/wf-stop-order.h"

static gboolean
order_run (gpointer work, WfProgress *progress, GError **error)
{
  WfPlan *plan = work;
  g_autoptr (WfSearch) search = wf_search_new (wf_plan_get_graph (plan));

  return wf_tour_order (search, WF_ARRAY_DATA (WfStop, plan->stops), plan->stops->len, progress, error);
}

static void
order_done (gpointer owner, gpointer work, const GError *error)
{
  WfJourney *self = owner;
  const WfPlan *plan = work;

  if (error != NULL) {
    wf_editor_say (self->editor, "%s", error->message);
    return;
  }
  if (wf_plan_has_stops (plan, self->stops))
    wf_editor_say (self->editor, _ ("No better order was found"));
  else
    wf_journey_set_stops (self, plan->stops);
}

const WfJobOps wf_journey_ordering_ops = { order_run, order_done, (GDestroyNotify) wf_plan_unref };

gboolean
wf_journey_can_order (const WfJourney *self)
{
  return self->reach_s == 0 && self->stops->len > 3 && wf_journey_find_empty_stop (self) == self->stops->len;
}

void
wf_journey_order (WfJourney *self)
{
  wf_job_submit (self->ordering, wf_journey_make_plan (self));
  wf_busy_watch (self->editor->busy, self->ordering, _ ("Finding the best order…"), WF_BUSY_CANCELLABLE);
}
