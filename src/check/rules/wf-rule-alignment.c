/* The rule for floors that are not aligned, which shows in the links between them. */

#include <glib/gi18n-lib.h>

#include "base/wf-array.h"
#include "check/rules/wf-rules.h"
#include "venue/model/wf-floor.h"

/* If the ends of a link between two floors are this near seen from above, the floors are aligned. */
#define MEETING_M 5.0
#define LONGEST_BRIDGE_M 250.0
#define LONGEST_FLIGHT_M 30.0

/* A link between two floors. */
typedef struct {
  const WfFloor *floors[2]; /* Sorted by id. */
  const WfLink *link;
  double span_m;
} Join;

static int
compare_floors (gconstpointer a, gconstpointer b)
{
  const Join *first = a;
  const Join *second = b;
  const int side = first->floors[0] == second->floors[0] ? 1 : 0;

  return wf_id_compare (&first->floors[side]->id, &second->floors[side]->id);
}

static GArray *
list_joins (const WfInventory *inventory)
{
  GArray *joins = WF_ARRAY_NEW (Join);

  for (guint i = 0; i < inventory->n_links; i++) {
    const WfNode *from = inventory->nodes[inventory->ends[i].tail];
    const WfNode *to = inventory->nodes[inventory->ends[i].head];

    if (from->floor == to->floor)
      continue;

    const WfFloor *a = wf_venue_get_floor (inventory->venue, from->floor);
    const WfFloor *b = wf_venue_get_floor (inventory->venue, to->floor);
    const Join join = {
      { a->id < b->id ? a : b, a->id < b->id ? b : a },
      inventory->links[i],
      wf_point_distance (wf_floor_to_metres (a, from->at), wf_floor_to_metres (b, to->at)),
    };

    g_array_append_val (joins, join);
  }
  g_array_sort (joins, compare_floors);
  return joins;
}

static gboolean
is_placed (const WfVenue *venue, const WfFloor *floor)
{
  return floor->rotation_deg != 0 || !wf_point_equal (floor->offset_m, (WfPoint){ 0, 0 }) ||
         wf_is_surveyed (venue, floor);
}

/* @joins are all those of one pair of floors. */
static gboolean
have_meeting (const Join *joins, guint n)
{
  for (guint i = 0; i < n; i++) {
    if (joins[i].span_m <= MEETING_M)
      return TRUE;
  }
  return FALSE;
}

static gboolean
are_calibrated (const WfFloor *const *floors)
{
  return wf_floor_is_calibrated (floors[0]) && wf_floor_is_calibrated (floors[1]);
}

/* The one of the two that is likelier to be out of place. */
static const WfFloor *
choose_stray (const WfVenue *venue, const WfFloor *const *floors)
{
  const int upper = wf_floor_get_elevation (floors[1]) >= wf_floor_get_elevation (floors[0]) ? 1 : 0;

  if (wf_floor_is_calibrated (floors[0]) != wf_floor_is_calibrated (floors[1]))
    return floors[wf_floor_is_calibrated (floors[0]) ? 1 : 0];
  return floors[wf_is_surveyed (venue, floors[upper]) && !wf_is_surveyed (venue, floors[1 - upper])
                    ? 1 - upper
                    : upper];
}

static gboolean
is_measured_across (const WfLink *link)
{
  return (link->kind == WF_KIND_WALK || link->kind == WF_KIND_TRAVELATOR) && isnan (link->length_m);
}

/* NULL if it is only counted. */
static WfProblem *
add_problem (const WfChecker *self, const WfFloor *stray, const WfLink *link)
{
  WfProblem *problem = wf_findings_add (self->findings, WF_CODE_FLOOR_NOT_ALIGNED, "%d", link->id);

  if (problem != NULL) {
    g_array_append_vals (problem->nodes, (WfId[]){ link->from, link->to }, 2);
    problem->floor = stray->id;
    wf_problem_frame_items (problem, self->inventory->venue);
  }
  return problem;
}

/* Says whether there were any to report. */
static gboolean
check_walks (const WfChecker *self, const Join *joins, guint n, const WfFloor *stray)
{
  const WfVenue *venue = self->inventory->venue;
  const WfFloor *const *floors = joins->floors;
  const gboolean aligned =
      are_calibrated (floors) &&
      (is_placed (venue, floors[0]) || is_placed (venue, floors[1]) || have_meeting (joins, n));
  g_autoptr (GArray) bridges = WF_ARRAY_NEW (WfId);

  for (guint i = 0; i < n; i++) {
    if (is_measured_across (joins[i].link) && (!aligned || joins[i].span_m > LONGEST_BRIDGE_M))
      g_array_append_val (bridges, joins[i].link->id);
  }
  if (bridges->len == 0)
    return FALSE;

  WfProblem *problem = add_problem (self, stray, wf_venue_get_link (venue, g_array_index (bridges, WfId, 0)));
  g_autofree char *names = wf_findings_name_floors (floors[0], floors[1]);

  if (problem != NULL) {
    g_array_append_vals (problem->links, bridges->data, bridges->len);
    problem->message =
        g_strdup_printf (_ ("The walk between %s has no true length, as they are not aligned"), names);
  }
  return TRUE;
}

/* A lift is vertical and a flight of steps is short, so landings that lie far apart suggest that the floors
 * are not aligned. */
static const Join *
find_misaligned (const WfVenue *venue, const Join *joins, guint n)
{
  const WfFloor *const *floors = joins->floors;

  if (!are_calibrated (floors) || have_meeting (joins, n) ||
      (wf_is_surveyed (venue, floors[0]) && wf_is_surveyed (venue, floors[1])))
    return NULL;
  for (guint i = 0; i < n; i++) {
    const WfKind kind = joins[i].link->kind;

    if (isnan (joins[i].link->length_m) &&
        (kind == WF_KIND_LIFT ||
         ((kind == WF_KIND_STAIRS || kind == WF_KIND_ESCALATOR) && joins[i].span_m > LONGEST_FLIGHT_M)))
      return &joins[i];
  }
  return NULL;
}

static void
report_misaligned (const WfChecker *self, const Join *join, const WfFloor *stray)
{
  WfProblem *problem = add_problem (self, stray, join->link);

  if (problem == NULL)
    return;

  g_autofree char *names = wf_findings_name_floors (join->floors[0], join->floors[1]);
  g_autofree char *span = wf_findings_format_length (self->findings, stray->id, join->span_m / stray->scale);

  g_array_append_val (problem->links, join->link->id);
  problem->message = g_strdup_printf (
      join->link->kind == WF_KIND_LIFT
          ? _ ("A lift’s landings on %s are %s apart, so the floors may not be aligned")
          : _ ("The ends of the steps between %s are %s apart, so the floors may not be aligned"),
      names, span);
}

void
wf_check_alignment (const WfChecker *self)
{
  const WfInventory *inventory = self->inventory;
  g_autoptr (GArray) all = list_joins (inventory);
  const Join *joins = WF_ARRAY_DATA (Join, all);

  /* By floor. A lift joins a floor to every other, and one warning will do. */
  g_autofree gboolean *is_reported = g_new0 (gboolean, inventory->n_floors + 1);

  for (guint start = 0, end = 0; start < all->len; start = end) {
    while (end < all->len && compare_floors (&joins[start], &joins[end]) == 0)
      end++;

    const WfFloor *stray = choose_stray (inventory->venue, joins[start].floors);
    const guint32 rank = wf_inventory_get_rank (inventory, WF_ITEM_FLOOR, stray->id);
    const Join *misaligned = find_misaligned (inventory->venue, joins + start, end - start);

    if (check_walks (self, joins + start, end - start, stray)) {
      is_reported[rank] = TRUE;
    } else if (misaligned != NULL && !is_reported[rank]) {
      report_misaligned (self, misaligned, stray);
      is_reported[rank] = TRUE;
    }
  }
}
