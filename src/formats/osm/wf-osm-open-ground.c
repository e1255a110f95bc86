#include <glib/gi18n-lib.h>

#include "base/wf-array.h"
#include "formats/osm/wf-osm-stages.h"
#include "venue/wf-edit.h"
#include "venue/wf-query.h"

typedef struct {
  WfPoint a, b;
} Side;

typedef struct {
  WfOsmBuilder *builder;
  WfOsmProperties properties; /* Those of the links along its edge. */
} Ground;

/* Of the paths from @first up to @end; none if the file lacks a corner. */
static GArray *
list_sides (const WfOsmBuilder *builder, const WfOsmPath *first, const WfOsmPath *end)
{
  GArray *sides = WF_ARRAY_NEW (Side);

  for (const WfOsmPath *path = first; path < end; path++) {
    for (guint i = 1; i < path->way->n_members; i++) {
      const WfOsmElement *a = path->way->members[i - 1].element;
      const WfOsmElement *b = path->way->members[i].element;

      if (a == NULL || b == NULL)
        return g_array_set_size (sides, 0);

      const Side side = { wf_osm_builder_get_vertex (builder, a)->at,
                          wf_osm_builder_get_vertex (builder, b)->at };

      g_array_append_val (sides, side);
    }
  }
  return sides;
}

/* By counting crossings, which needs the sides in no order and allows for holes. */
static gboolean
is_inside (const GArray *sides, WfPoint point)
{
  gboolean inside = FALSE;

  WF_ARRAY_FOREACH (const Side, side, sides) {
    if ((side->a.y > point.y) != (side->b.y > point.y) &&
        point.x < wf_point_lerp (side->a, side->b, (point.y - side->a.y) / (side->b.y - side->a.y)).x)
      inside = !inside;
  }
  return inside;
}

/* Whether nothing leads on from the node: it is the end of one way, or has only lifts and stairs. */
static gboolean
is_loose_end (WfOsmBuilder *builder, WfId node)
{
  guint n_links = 0;

  WF_FOREACH_LINK_AT (link, builder->venue, node) {
    if (!wf_osm_builder_spend (builder, 1) || (link->kind != WF_KIND_LIFT && ++n_links > 1))
      return FALSE;
  }
  return TRUE;
}

static gboolean
is_on_edge_cb (const void *link, gpointer data)
{
  const Ground *ground = data;

  return wf_osm_builder_spend (ground->builder, 1) &&
         g_strcmp0 (((const WfLink *) link)->extra, ground->properties.text) == 0;
}

static gboolean
join_to_edge (Ground *ground, WfNode node)
{
  WfVenue *venue = ground->builder->venue;
  const WfLink *edge =
      wf_query_nearest (venue, WF_ITEM_LINK, node.floor, node.at, INFINITY, is_on_edge_cb, ground);
  WfLink link = wf_default_link;

  if (edge == NULL)
    return FALSE;
  link.tags = edge->tags;
  link.step_free = edge->step_free;
  link.from = node.id;
  link.to = wf_edit_split_link (venue, edge->id, node.at);
  return link.from != link.to && wf_osm_builder_put (ground->builder, WF_ITEM_LINK, &link) != WF_NO_ID;
}

static guint
join_ground (WfOsmBuilder *builder, const WfOsmPath *first, const WfOsmPath *end)
{
  g_autoptr (GArray) sides = list_sides (builder, first, end);
  const WfId floor = sides->len > 0 ? wf_osm_builder_ensure_floor (builder, first->first) : WF_NO_ID;

  if (floor == WF_NO_ID || builder->error != NULL)
    return 0;

  g_autoptr (GArray) nodes =
      wf_query_list (builder->venue, WF_ITEM_NODE, floor, wf_osm_builder_measure (builder, first->tagged));
  Ground ground = { builder, wf_osm_make_properties (first->tagged) };
  guint n_joined = 0;

  WF_ARRAY_FOREACH (const WfId, id, nodes) {
    const WfNode *node = wf_venue_get_node (builder->venue, *id);

    if (is_loose_end (builder, *id) && wf_osm_builder_spend (builder, sides->len) &&
        is_inside (sides, node->at))
      n_joined += join_to_edge (&ground, *node) ? 1 : 0;
  }
  return n_joined;
}

void
wf_osm_join_open_ground (WfOsmBuilder *builder, const GArray *paths)
{
  const WfOsmPath *all = WF_ARRAY_DATA (WfOsmPath, paths);
  guint n_joined = 0;

  for (guint i = 0, end = 0; i < paths->len; i = end) {
    while (end < paths->len && all[end].tagged == all[i].tagged && all[end].first == all[i].first)
      end++;
    if (wf_osm_is_open_ground (all[i].tagged))
      n_joined += join_ground (builder, &all[i], &all[end]);
  }
  if (n_joined > 0)
    wf_import_note (builder->import,
                    ngettext ("Extended %u path that ended in the middle of a square or platform.",
                              "Extended %u paths that ended in the middle of a square or platform.",
                              n_joined),
                    n_joined);
}
