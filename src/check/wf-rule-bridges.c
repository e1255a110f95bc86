#include <glib/gi18n-lib.h>

#include "base/wf-array.h"
#include "check/wf-rules.h"
#include "venue/wf-floor.h"

/* Seen from above, ends this near show that two floors share their coordinates. */
#define MEETING_M 5.0
#define LONGEST_BRIDGE_M 250.0

/* A link between two floors. */
typedef struct {
  const WfFloor *floors[2]; /* By id. */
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

/* A floor with no picture, in a venue that is on the Earth, was imported where it belongs. */
static gboolean
is_placed (const WfVenue *venue, const WfFloor *floor)
{
  return floor->rotation_deg != 0 || !wf_point_equal (floor->offset_m, (WfPoint){ 0, 0 }) ||
         (floor->picture.path == NULL && !isnan (wf_venue_get_header (venue)->origin.lat));
}

/* @joins are all those of one pair of floors. */
static gboolean
seem_aligned (const WfVenue *venue, const Join *joins, guint n)
{
  const WfFloor *const *floors = joins->floors;
  gboolean aligned = is_placed (venue, floors[0]) || is_placed (venue, floors[1]);

  for (guint i = 0; i < n; i++)
    aligned = aligned || joins[i].span_m <= MEETING_M;
  return aligned && wf_floor_is_calibrated (floors[0]) && wf_floor_is_calibrated (floors[1]);
}

static gboolean
is_measured_across (const WfLink *link)
{
  return (link->kind == WF_KIND_WALK || link->kind == WF_KIND_TRAVELATOR) && isnan (link->length_m);
}

static void
check_pair (const WfChecker *self, const Join *joins, guint n)
{
  const WfVenue *venue = self->inventory->venue;
  const gboolean aligned = seem_aligned (venue, joins, n);
  g_autoptr (GArray) bridges = WF_ARRAY_NEW (WfId);

  for (guint i = 0; i < n; i++) {
    if (is_measured_across (joins[i].link) && (!aligned || joins[i].span_m > LONGEST_BRIDGE_M))
      g_array_append_val (bridges, joins[i].link->id);
  }
  if (bridges->len == 0)
    return;

  const WfLink *first = wf_venue_get_link (venue, g_array_index (bridges, WfId, 0));
  WfProblem *problem = wf_findings_add (self->findings, WF_CODE_FLOOR_NOT_ALIGNED, "%d", first->id);

  if (problem == NULL)
    return;
  g_array_append_vals (problem->links, bridges->data, bridges->len);
  g_array_append_vals (problem->nodes, (WfId[]){ first->from, first->to }, 2);
  wf_problem_frame_items (problem, venue);

  g_autofree char *one = wf_findings_name_floor (joins->floors[0], WF_SENTENCE_START);
  g_autofree char *other = wf_findings_name_floor (joins->floors[1], WF_MID_SENTENCE);

  problem->message = g_strdup_printf (
      _ ("%s and %s are not aligned, so the walk between them has no true length"), one, other);
}

void
wf_check_bridges (const WfChecker *self)
{
  g_autoptr (GArray) all = list_joins (self->inventory);
  const Join *joins = WF_ARRAY_DATA (Join, all);

  for (guint start = 0, end = 0; start < all->len; start = end) {
    while (end < all->len && compare_floors (&joins[start], &joins[end]) == 0)
      end++;
    check_pair (self, joins + start, end - start);
  }
}
