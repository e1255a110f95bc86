#include "formats/osm/wf-osm-ties.h"

#include "base/wf-array.h"
#include "base/wf-text.h"
#include "venue/wf-edit.h"
#include "venue/wf-query.h"

#define MAX_DISTANCE_M 100.0
#define SLACK_M 1.0
#define MAX_POINTS_TRIED 32

/* Marks the nodes whose network has been counted. */
#define COUNTED (WF_OSM_LEFT << 1)

struct WfOsmTies {
  WfOsmBuilder *builder;
  WfVenue *venue;
  GArray *marks; /* Of guint8, by node id. */
  guint wanted;  /* The marks that the search under way asks for. */
};

static guint8 *
get_marks (const WfOsmTies *self, WfId node)
{
  if ((guint) node >= self->marks->len)
    g_array_set_size (self->marks, (guint) node + 1);
  return &g_array_index (self->marks, guint8, node);
}

static gboolean
is_open (const WfOsmTies *self, const WfLink *link)
{
  for (WfTexts tag = link->tags; tag != NULL && *tag != NULL; tag++) {
    if (wf_texts_contain ((WfTexts) self->builder->avoided->pdata, *tag))
      return FALSE;
  }
  return TRUE;
}

/* Marks what can be reached from @start, what can reach it, or what two-way links join to it. Returns how
 * many. */
static guint
flood (WfOsmTies *self, WfId start, guint8 mark)
{
  g_autoptr (GArray) queue = WF_ARRAY_NEW (WfId);

  *get_marks (self, start) |= mark;
  g_array_append_val (queue, start);
  for (guint i = 0; i < queue->len; i++) {
    const WfId node = g_array_index (queue, WfId, i);

    WF_FOREACH_LINK_AT (link, self->venue, node) {
      const WfId next = wf_link_get_other_end (link, node);
      const gboolean is_passable =
          !link->oneway || mark == (link->from == node ? WF_OSM_REACHED : WF_OSM_LEFT);

      if (is_passable && is_open (self, link) && (*get_marks (self, next) & mark) == 0) {
        *get_marks (self, next) |= mark;
        g_array_append_val (queue, next);
      }
    }
  }
  return queue->len;
}

WfOsmTies *
wf_osm_ties_new (WfOsmBuilder *builder)
{
  WfOsmTies *self = g_new (WfOsmTies, 1);
  WfId hub = WF_NO_ID;
  guint largest = 0;

  *self = (WfOsmTies){ builder, builder->venue, WF_ARRAY_NEW (guint8), 0 };
  WF_FOREACH (WfNode, node, self->venue, WF_ITEM_NODE) {
    const guint size = *get_marks (self, node->id) == 0 ? flood (self, node->id, COUNTED) : 0;

    if (size > largest) {
      largest = size;
      hub = node->id;
    }
  }
  if (hub != WF_NO_ID) {
    flood (self, hub, WF_OSM_REACHED);
    flood (self, hub, WF_OSM_LEFT);
  }
  return self;
}

void
wf_osm_ties_free (WfOsmTies *self)
{
  g_array_unref (self->marks);
  g_free (self);
}

guint
wf_osm_ties_get_reach (const WfOsmTies *self, WfId node)
{
  return *get_marks (self, node) & WF_OSM_USABLE;
}

static guint
get_link_reach (const WfOsmTies *self, const WfLink *link)
{
  return wf_osm_ties_get_reach (self, link->from) & wf_osm_ties_get_reach (self, link->to);
}

static gboolean
will_do_cb (const void *item, gpointer data)
{
  const WfOsmTies *self = data;
  const WfLink *link = item;

  return wf_osm_builder_spend (self->builder, 1) &&
         (link->kind == WF_KIND_WALK || link->kind == WF_KIND_RAMP) && is_open (self, link) &&
         (get_link_reach (self, link) & self->wanted) == self->wanted;
}

static const WfLink *
find_nearest (WfOsmTies *self, WfId floor, const GArray *points, guint wanted, WfPoint *at)
{
  const WfLink *best = NULL;
  double distance = MAX_DISTANCE_M;

  self->wanted = wanted;
  for (guint i = 0; i < points->len && self->builder->error == NULL;
       i += 1 + points->len / MAX_POINTS_TRIED) {
    const WfPoint point = g_array_index (points, WfPoint, i);
    const WfLink *link =
        wf_query_nearest (self->venue, WF_ITEM_LINK, floor, point, distance, will_do_cb, self);

    if (link != NULL) {
      best = link;
      *at = wf_link_project (self->venue, link, point, NULL);
      distance = wf_point_distance (*at, point);
    }
  }
  return best;
}

WfId
wf_osm_ties_make (WfOsmTies *self, WfId floor, const GArray *points, gboolean usable_only)
{
  WfPoint at = { 0, 0 };
  const WfLink *link = find_nearest (self, floor, points, WF_OSM_USABLE, &at);

  if (link == NULL && !usable_only)
    link = find_nearest (self, floor, points, 0, &at);
  if (link == NULL)
    return WF_NO_ID;
  if (wf_point_distance (at, wf_venue_get_node (self->venue, link->from)->at) <= SLACK_M)
    return link->from;
  if (wf_point_distance (at, wf_venue_get_node (self->venue, link->to)->at) <= SLACK_M)
    return link->to;

  const guint reach = get_link_reach (self, link);
  const WfId node = wf_edit_split_link (self->venue, link->id, at);

  *get_marks (self, node) |= (guint8) reach;
  return node;
}
