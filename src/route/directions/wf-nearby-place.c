#include "route/directions/wf-nearby-place.h"

#include "base/wf-array.h"
#include "route/directions/wf-sights.h"
#include "venue/model/wf-floor.h"
#include "venue/model/wf-query.h"

/* The longest walk to a nearby place's door, and the greatest distance to its marker, which for a large place
 * is far from the door. */
#define DOOR_RANGE_M 8.0
#define MARKER_RANGE_M 40.0

/* A place with its door elsewhere must be this near, and the second times nearer than to any other
 * junction. */
#define SIGHT_RANGE_M 12.0
#define MIN_NEARER 1.5

#define MAX_LINKS_WALKED 100

typedef struct {
  WfId node;
  double metres; /* On foot. */
} Door;

typedef struct {
  const WfGraph *graph;
  const WfNode *node;
  double scale;
  GArray *doors; /* The nodes that are nearer to this one than to another junction. */
} DoorSearch;

static const WfNode *
get_far_end (const DoorSearch *self, const WfLink *link, const WfNode *node)
{
  return wf_venue_get_node (self->graph->venue, wf_link_get_other_end (link, node->id));
}

static gboolean
leads_across_floor (const DoorSearch *self, const WfLink *link, const WfNode *node)
{
  return link->from != link->to && link->kind != WF_KIND_LIFT &&
         get_far_end (self, link, node)->floor == node->floor;
}

/* Counts the links that lead on from @node, up to two. @next is the link that led there, and is set to one of
 * them. */
static guint
find_next_link (const DoorSearch *self, const WfNode *node, const WfLink **next)
{
  const WfLink *link_in = *next;
  guint count = 0;

  WF_FOREACH_LINK_AT (link, self->graph->venue, node->id) {
    if (link == link_in || !leads_across_floor (self, link, node))
      continue;
    *next = link;
    if (++count > 1)
      break;
  }
  return count;
}

/* Follows @link up to the next junction. Even a side door counts as one, or somebody told to turn at the
 * place opposite would walk in at that door. */
static void
add_doors_along (DoorSearch *self, const WfLink *link)
{
  const guint n_before = self->doors->len;
  const WfNode *node = self->node;
  gboolean open = TRUE;
  double metres = 0;
  guint n_next = 1;

  for (int i = 0; n_next == 1 && metres <= 2 * DOOR_RANGE_M && i < MAX_LINKS_WALKED; i++) {
    const WfNode *next = get_far_end (self, link, node);

    metres += wf_point_distance (node->at, next->at) * self->scale;

    /* What lies behind a one-way door may be private. */
    open = open && wf_request_admits_tags (self->graph->request, self->graph->venue, link->tags) &&
           (!link->oneway || link->from == node->id);
    if (open && metres <= DOOR_RANGE_M)
      g_array_append_vals (self->doors, &(Door){ next->id, metres }, 1);
    node = next;
    n_next = find_next_link (self, node, &link);
  }
  while (n_next > 1 && self->doors->len > n_before && WF_ARRAY_LAST (Door, self->doors).metres >= metres / 2)
    g_array_set_size (self->doors, self->doors->len - 1);
}

static gboolean
has_door_here_cb (const void *item, gpointer data)
{
  const WfPlace *place = item;
  const DoorSearch *self = data;

  WF_ARRAY_FOREACH (const Door, door, self->doors) {
    if (wf_ids_contain (place->access, door->node))
      return wf_request_admits_tags (self->graph->request, self->graph->venue, place->tags);
  }
  return FALSE;
}

static gboolean
is_other_junction_cb (const void *item, gpointer data)
{
  const DoorSearch *self = data;

  return item != self->node && wf_venue_get_degree (self->graph->venue, ((const WfNode *) item)->id) > 2;
}

static const WfPlace *
find_in_sight (DoorSearch *self)
{
  g_autoptr (GArray) sights = wf_sights_list (self->graph, self->node, self->node, SIGHT_RANGE_M);

  WF_ARRAY_FOREACH (const WfSight, sight, sights) {
    if (wf_query_nearest (self->graph->venue, WF_ITEM_NODE, self->node->floor, sight->at,
                          MIN_NEARER * wf_point_distance (sight->at, self->node->at), is_other_junction_cb,
                          self) == NULL)
      return sight->place;
  }
  return NULL;
}

const WfPlace *
wf_nearby_place_find (const WfGraph *graph, WfId id)
{
  const WfNode *node = wf_venue_get_node (graph->venue, id);

  if (node == NULL)
    return NULL;

  const double scale = wf_floor_guess_scale (graph->venue, node->floor);
  g_autoptr (GArray) doors = WF_ARRAY_NEW (Door);
  DoorSearch self = { graph, node, scale, doors };

  g_array_append_vals (doors, &(Door){ node->id, 0 }, 1);
  WF_FOREACH_LINK_AT (link, graph->venue, node->id) {
    if (leads_across_floor (&self, link, node))
      add_doors_along (&self, link);
  }

  const WfPlace *place = wf_query_nearest (graph->venue, WF_ITEM_PLACE, node->floor, node->at,
                                           MARKER_RANGE_M / scale, has_door_here_cb, &self);

  return place != NULL ? place : find_in_sight (&self);
}
