#include "route/search/wf-reach.h"

#include "base/wf-array.h"
#include "route/graph/wf-cost.h"
#include "route/search/wf-dijkstra.h"
#include "venue/model/wf-floor.h"

typedef struct {
  const WfVenue *venue;
  const WfRequest *request;
  double seconds;
  const WfTerminal *start; /* The first, which is the only one if it is partway along a link. */
  const WfDijkstra *spread;
} Survey;

struct WfReachTimes {
  Survey survey; /* Of the longest time. */
  GArray *starts;
  WfDijkstra *spread;
};

/* Part of a link, in shares of it from its `from`. */
typedef struct {
  double low, high;
} Interval;

static double
time_passage (const WfLink *link, gboolean forward, gconstpointer data)
{
  const Survey *survey = data;

  if (!wf_request_admits_passage (survey->request, survey->venue, link, forward))
    return INFINITY;
  return wf_link_get_cost (survey->venue, link, WF_BY_TIME).seconds;
}

static double
time_node (const Survey *survey, WfId node)
{
  const double seconds = wf_dijkstra_get_cost (survey->spread, wf_terminal_at_node (node));

  return seconds <= survey->seconds ? seconds : INFINITY;
}

/* The share of the link that can be walked in the time left after @spent. */
static double
get_share_in_reach (const Survey *survey, const WfLink *link, gboolean forward, double spent)
{
  if (isinf (spent))
    return 0;

  const double whole = time_passage (link, forward, survey);

  return spent + whole <= survey->seconds ? 1 : (survey->seconds - spent) / whole;
}

static void
add_stretch (WfReach *self, const WfNode *from, const WfNode *to, Interval part)
{
  const WfReachedStretch stretch = {
    from->floor,
    wf_point_lerp (from->at, to->at, part.low),
    part.high < 1 ? wf_point_lerp (from->at, to->at, part.high) : to->at,
  };

  if (part.high > part.low)
    g_array_append_val (self->stretches, stretch);
}

static void
add_link (WfReach *self, const Survey *survey, const WfLink *link)
{
  const WfNode *from = wf_venue_get_node (survey->venue, link->from);
  const WfNode *to = wf_venue_get_node (survey->venue, link->to);

  if (from->floor != to->floor)
    return;

  const Interval tail = { 1 - get_share_in_reach (survey, link, FALSE, time_node (survey, to->id)), 1 };
  Interval part = { 0, get_share_in_reach (survey, link, TRUE, time_node (survey, from->id)) };

  if (survey->start->link == link->id) {
    const double at = survey->start->fraction;
    const Interval middle = { MAX (0, at - get_share_in_reach (survey, link, FALSE, 0)),
                              MIN (1, at + get_share_in_reach (survey, link, TRUE, 0)) };

    if (middle.low > part.high) {
      add_stretch (self, from, to, part);
      part = middle;
    }
    part.high = MAX (part.high, middle.high);
  }
  if (tail.low > part.high) {
    add_stretch (self, from, to, part);
    part = tail;
  }
  add_stretch (self, from, to, (Interval){ part.low, 1 });
}

static void
add_place (WfReach *self, const Survey *survey, const WfPlace *place)
{
  WfReachedPlace reached = { place->id, INFINITY };

  for (gsize i = 0; i < place->access.n; i++)
    reached.seconds = fmin (reached.seconds, time_node (survey, place->access.ids[i]));
  if (isfinite (reached.seconds) && wf_request_admits_place (survey->request, survey->venue, place))
    g_array_append_val (self->places, reached);
}

static int
compare_reached (gconstpointer first, gconstpointer second)
{
  const WfReachedPlace *a = first;
  const WfReachedPlace *b = second;

  if (a->seconds != b->seconds)
    return a->seconds < b->seconds ? -1 : 1;
  return wf_id_compare (&a->place, &b->place);
}

static gboolean
is_all_calibrated (const WfReach *self, const Survey *survey)
{
  WF_ARRAY_FOREACH (const WfReachedStretch, stretch, self->stretches) {
    if (!wf_floor_is_calibrated (wf_venue_get_floor (survey->venue, stretch->floor)))
      return FALSE;
  }
  WF_FOREACH (WfNode, node, survey->venue, WF_ITEM_NODE) {
    if (isfinite (time_node (survey, node->id)) &&
        !wf_floor_is_calibrated (wf_venue_get_floor (survey->venue, node->floor)))
      return FALSE;
  }
  return TRUE;
}

WfReachTimes *
wf_reach_times_new (const WfVenue *venue, const WfRequest *request, const WfStop *from, double max_seconds,
                    const WfProgress *progress)
{
  WfReachTimes *self = g_new (WfReachTimes, 1);

  self->starts = wf_stop_list_terminals_under (from, venue, request, WF_STOP_LEAVING, NULL);
  self->survey = (Survey){ venue, request, max_seconds, WF_ARRAY_DATA (WfTerminal, self->starts) };
  self->survey.spread = self->spread =
      wf_dijkstra_new (venue, self->starts, max_seconds, time_passage, &self->survey, progress);
  if (wf_progress_cancelled (progress, NULL))
    g_clear_pointer (&self, wf_reach_times_free);
  return self;
}

void
wf_reach_times_free (WfReachTimes *self)
{
  wf_dijkstra_free (self->spread);
  g_array_unref (self->starts);
  g_free (self);
}

WfReach *
wf_reach_look_up (const WfReachTimes *times, double seconds)
{
  WfReach *self = g_new (WfReach, 1);
  Survey survey = times->survey;

  *self = (WfReach){ WF_ARRAY_NEW (WfReachedPlace), WF_ARRAY_NEW (WfReachedStretch), TRUE };
  if (times->starts->len == 0)
    return self;
  survey.seconds = seconds;
  WF_FOREACH (WfLink, link, survey.venue, WF_ITEM_LINK)
    add_link (self, &survey, link);
  WF_FOREACH (WfPlace, place, survey.venue, WF_ITEM_PLACE)
    add_place (self, &survey, place);
  g_array_sort (self->places, compare_reached);
  self->calibrated = is_all_calibrated (self, &survey);
  return self;
}

WfReach *
wf_reach_new (const WfVenue *venue, const WfRequest *request, const WfStop *from, double seconds)
{
  g_autoptr (WfAreaExpansion) expansion = wf_area_expansion_new (venue, NULL);
  WfReachTimes *times = wf_reach_times_new (expansion->expanded, request, from, seconds, NULL);
  WfReach *self = wf_reach_look_up (times, seconds);

  wf_reach_times_free (times);
  return self;
}

void
wf_reach_free (WfReach *self)
{
  g_array_unref (self->places);
  g_array_unref (self->stretches);
  g_free (self);
}
