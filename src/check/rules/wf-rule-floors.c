/* The rule for floors that have no scale, or that no link joins to the others. */

#include <glib/gi18n-lib.h>

#include "base/wf-union-find.h"
#include "check/rules/wf-rules.h"
#include "venue/model/wf-floor.h"

static guint32
get_floor_of (const WfInventory *inventory, guint32 node)
{
  return wf_inventory_get_rank (inventory, WF_ITEM_FLOOR, inventory->nodes[node]->floor);
}

static WfProblem *
add_problem (const WfChecker *self, WfCode code, const WfFloor *floor)
{
  WfProblem *problem = wf_findings_add (self->findings, code, "%s", floor->text_id);

  if (problem != NULL)
    problem->floor = floor->id;
  return problem;
}

static void
check_calibration (const WfChecker *self, const WfFloor *floor)
{
  WfProblem *problem =
      wf_floor_is_calibrated (floor) ? NULL : add_problem (self, WF_CODE_FLOOR_NOT_CALIBRATED, floor);
  g_autofree char *name = wf_findings_name_floor (floor, WF_SENTENCE_START);

  if (problem != NULL)
    problem->message = g_strdup_printf (_ ("%s is not calibrated, so it has no distances or times"), name);
}

static void
report_not_joined (const WfChecker *self, const WfFloor *floor, guint n_others, const WfFloor *main_floor)
{
  WfProblem *problem = add_problem (self, WF_CODE_FLOOR_NOT_JOINED, floor);
  g_autofree char *name = wf_findings_name_floor (floor, WF_SENTENCE_START);
  g_autofree char *main_name = wf_findings_name_floor (main_floor, WF_MID_SENTENCE);

  if (problem == NULL)
    return;
  if (n_others == 0)
    problem->message = g_strdup_printf (_ ("%s is not joined to any other floor"), name);
  else
    problem->message = g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%s and %u other are not joined to %s",
                                                     "%s and %u others are not joined to %s", n_others),
                                        name, n_others, main_name);
}

static void
check_joins (const WfChecker *self)
{
  const WfInventory *inventory = self->inventory;
  const guint32 main_floor = get_floor_of (inventory, self->main->root);
  g_autofree guint32 *groups = wf_union_find_new (inventory->n_floors);
  g_autofree guint *sizes = g_new0 (guint, inventory->n_floors);

  for (guint i = 0; i < inventory->n_links; i++) {
    const WfArrow ends = inventory->ends[i];

    if (inventory->nodes[ends.tail]->floor != inventory->nodes[ends.head]->floor)
      wf_union_find_unite (groups, get_floor_of (inventory, ends.tail), get_floor_of (inventory, ends.head));
  }
  for (guint32 floor = 0; floor < inventory->n_floors; floor++) {
    self->is_joined[floor] = wf_union_find_find (groups, floor) == wf_union_find_find (groups, main_floor);
    sizes[wf_union_find_find (groups, floor)]++;
  }
  for (guint32 floor = 0; floor < inventory->n_floors; floor++) {
    if (!self->is_joined[floor] && sizes[floor] > 0)
      report_not_joined (self, inventory->floors[floor], sizes[floor] - 1, inventory->floors[main_floor]);
  }
}

void
wf_check_floors (const WfChecker *self)
{
  for (guint i = 0; i < self->inventory->n_floors; i++)
    check_calibration (self, self->inventory->floors[i]);
  if (self->main->root != WF_NO_VERTEX)
    check_joins (self);
}
