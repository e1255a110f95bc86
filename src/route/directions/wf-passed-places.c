#include "route/directions/wf-passed-places.h"

#include "base/wf-array.h"
#include "route/directions/wf-phrases.h"
#include "route/directions/wf-sights.h"
#include "venue/model/wf-area.h"
#include "venue/model/wf-floor.h"

/* The range is a share of the floor's extent, since things are larger and further apart out of doors. */
#define RANGE_SHARE 0.07
#define MIN_RANGE_M 25.0
#define MAX_RANGE_M 40.0

/* A place is beside a link if it is at least this many times further across than ahead or behind. */
#define MIN_ACROSS 1.7

typedef struct {
  const char *name;
  WfSide side;
  double rank, metres; /* Since the start of the walk. */
} Landmark;

guint
wf_passed_places_find (const WfGraph *graph, const WfLink *link, WfPassedPlace passed[WF_MAX_PASSED_PLACES])
{
  const WfNode *from = wf_venue_get_node (graph->venue, link->from);
  const WfNode *to = wf_venue_get_node (graph->venue, link->to);
  const WfPoint heading = wf_point_direction (from->at, to->at);
  guint n = 0;

  if (link->kind != WF_KIND_WALK || from->floor != to->floor ||
      wf_area_expansion_made (graph->expansion, WF_ITEM_LINK, link->id))
    return 0;

  const double range = RANGE_SHARE * wf_floor_guess_extent (graph->venue, from->floor);
  g_autoptr (GArray) sights = wf_sights_list (graph, from, to, CLAMP (range, MIN_RANGE_M, MAX_RANGE_M));

  WF_ARRAY_FOREACH (const WfSight, sight, sights) {
    const WfPoint offset = wf_point_subtract (sight->at, wf_point_lerp (from->at, to->at, sight->fraction));
    const double across = wf_point_cross (heading, offset);

    /* The numbers are rounded to keep the site's data small. */
    if (n < WF_MAX_PASSED_PLACES &&
        fabs (across) > MIN_ACROSS * fabs (wf_point_dot (heading, offset)) + WF_ON_EDGE)
      passed[n++] = (WfPassedPlace){ sight->place, across > 0 ? WF_SIDE_RIGHT : WF_SIDE_LEFT,
                                     round (1000 * sight->fraction) / 1000, round (10 * sight->rank) };
  }
  return n;
}

/* Returns the length of the walk. */
static double
list_landmarks (GArray *landmarks, const WfGraph *graph, const WfRoute *route, guint first, guint last)
{
  const double scale = wf_floor_guess_scale (graph->venue, wf_route_get_waypoint (route, first)->floor);
  double metres = 0;

  for (const WfWaypoint *from = wf_route_get_waypoint (route, first); first++ < last; from++) {
    const WfLink *link = wf_venue_get_link (graph->venue, from[1].link);
    const double length = wf_point_distance (from->at, from[1].at) * scale;
    const gboolean is_forward = from->node == link->from || from[1].node == link->to;
    const WfPoint start = wf_venue_get_node (graph->venue, is_forward ? link->from : link->to)->at;
    const WfPoint end = wf_venue_get_node (graph->venue, is_forward ? link->to : link->from)->at;
    WfPassedPlace passed[WF_MAX_PASSED_PLACES];

    /* A walk may begin or end partway along a link, but if it does both, its direction is not known here. */
    const guint n =
        from->node != WF_NO_ID || from[1].node != WF_NO_ID ? wf_passed_places_find (graph, link, passed) : 0;

    for (const WfPassedPlace *place = passed; place < passed + n; place++) {
      const double along =
          (is_forward ? place->fraction : 1 - place->fraction) * (wf_point_distance (start, end) * scale) -
          wf_point_distance (start, from->at) * scale;
      const Landmark landmark = { wf_place_get_label (place->place),
                                  is_forward ? place->side : wf_side_reverse (place->side), place->rank,
                                  metres + along };

      if (along >= 0 && along <= length)
        g_array_append_val (landmarks, landmark);
    }
    metres += length;
  }
  return metres;
}

/* The best that is left, and the first of equals. @other may be NULL. */
static const Landmark *
take_best (const GArray *landmarks, double metres, const Landmark *other, GHashTable *named)
{
  const Landmark *best = NULL;

  WF_ARRAY_FOREACH (const Landmark, landmark, landmarks) {
    if ((best == NULL || landmark->rank < best->rank) && !g_hash_table_contains (named, landmark->name) &&
        MIN (landmark->metres, metres - landmark->metres) >= WF_PASSED_APART_M &&
        (other == NULL || fabs (landmark->metres - other->metres) >= WF_PASSED_APART_M))
      best = landmark;
  }
  if (best != NULL)
    g_hash_table_add (named, (gpointer) best->name);
  return best;
}

void
wf_passed_places_say (GString *out, const WfGraph *graph, const WfRoute *route, guint first, guint last,
                      GHashTable *named)
{
  g_autoptr (GArray) landmarks = WF_ARRAY_NEW (Landmark);
  const double metres = list_landmarks (landmarks, graph, route, first, last);
  const Landmark *best = metres >= WF_ONE_PASSED_M ? take_best (landmarks, metres, NULL, named) : NULL;
  const Landmark *next =
      best != NULL && metres >= WF_TWO_PASSED_M ? take_best (landmarks, metres, best, named) : NULL;

  if (next != NULL && next->metres < best->metres)
    wf_say_pass (out, next->name, next->side, best->name, best->side);
  else if (best != NULL)
    wf_say_pass (out, best->name, best->side, next != NULL ? next->name : NULL,
                 next != NULL ? next->side : WF_SIDE_NONE);
}
