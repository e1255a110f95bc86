#include "route/wf-landmark.h"

#include "venue/wf-floor.h"
#include "venue/wf-query.h"

#define GUESSED_DIAGONAL_M 150.0

/* A large place is seen from further than a small one, and its marker is further from its door. */
#define DOOR_RANGE_M 6.0
#define MARKER_RANGE_M 40.0

typedef struct {
  const WfGraph *graph;
  WfPoint at;
  double door_range;
} Lookout;

double
wf_floor_guess_scale (const WfVenue *venue, WfId floor)
{
  if (wf_floor_is_calibrated (wf_venue_get_floor (venue, floor)))
    return wf_venue_get_floor (venue, floor)->scale;

  const WfBox box = wf_query_bounds (venue, floor);
  const double diagonal = wf_box_is_empty (box) ? 0 : hypot (box.x1 - box.x0, box.y1 - box.y0);

  return diagonal > 0 ? GUESSED_DIAGONAL_M / diagonal : 1;
}

static gboolean
is_open (const WfGraph *graph, WfTexts tags)
{
  return wf_request_find_closing_tag (graph->request, graph->venue, tags) == NULL;
}

static gboolean
has_open_link (const WfGraph *graph, WfId node)
{
  WF_FOREACH_LINK_AT (link, graph->venue, node) {
    if (is_open (graph, link->tags))
      return TRUE;
  }
  return FALSE;
}

static gboolean
is_in_sight_cb (const void *item, gpointer data)
{
  const WfPlace *place = item;
  const Lookout *lookout = data;

  if (!is_open (lookout->graph, place->tags))
    return FALSE;
  for (gsize i = 0; i < place->access.n; i++) {
    const WfNode *door = wf_venue_get_node (lookout->graph->venue, place->access.ids[i]);
    const double range = lookout->door_range + wf_point_distance (door->at, place->at);

    if (door->floor == place->floor && wf_point_distance (door->at, lookout->at) <= range &&
        has_open_link (lookout->graph, door->id))
      return TRUE;
  }
  return place->access.n == 0 && wf_point_distance (place->at, lookout->at) <= lookout->door_range;
}

const WfPlace *
wf_landmark_find (const WfGraph *graph, WfId floor, WfPoint at)
{
  const double scale = wf_floor_guess_scale (graph->venue, floor);

  return wf_query_nearest (graph->venue, WF_ITEM_PLACE, floor, at, MARKER_RANGE_M / scale, is_in_sight_cb,
                           &(Lookout){ graph, at, DOOR_RANGE_M / scale });
}
