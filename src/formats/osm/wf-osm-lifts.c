/* Makes lifts of a map's elevator nodes and shafts. */

#include <glib/gi18n-lib.h>

#include "base/wf-array.h"
#include "formats/osm/wf-osm-link.h"
#include "formats/osm/wf-osm-stages.h"
#include "venue/model/wf-query.h"

/* How far outside a lift's outline a path may stop and still lead to it. */
#define LIFT_REACH_M 2.0

static void
link_every_pair (WfOsmBuilder *builder, const WfOsmElement *lift, const GArray *landings)
{
  WfMeaning meaning = wf_osm_builder_read (builder, lift, WF_SUBJECT_EDGE, FALSE);

  meaning.kind = WF_KIND_LIFT;
  meaning.direction = WF_DIRECTION_BOTH;
  for (guint i = 0; i < landings->len && meaning.why_no_path == NULL; i++) {
    for (guint j = i + 1; j < landings->len && builder->error == NULL; j++) {
      const WfId from = g_array_index (landings, WfId, i);
      const WfId to = g_array_index (landings, WfId, j);

      wf_osm_put_link (builder, lift, &meaning, from, to, wf_osm_measure_rise (builder->venue, from, to));
    }
  }
  if (landings->len < 2)
    wf_osm_skip (builder->import, _ ("lifts that are on fewer than two levels"), lift);
}

static void
add_lift_node (WfOsmBuilder *builder, const WfOsmElement *lift, const WfLevelList *levels)
{
  const WfOsmVertex *vertex = wf_osm_builder_get_vertex (builder, lift);

  for (guint i = 0; i < levels->n; i++)
    wf_osm_builder_ensure_node (builder, lift, levels->at[i]);
  if (vertex->landings != NULL)
    link_every_pair (builder, lift, vertex->landings);
  else
    wf_osm_skip (builder->import, _ ("lifts with no level and no path"), lift);
}

/* The nodes at which paths meet the outline. */
static GArray *
list_lift_doors (WfOsmBuilder *builder, const WfOsmElement *lift)
{
  g_autoptr (GPtrArray) nodes = wf_osm_builder_list_nodes (builder, lift);
  GArray *doors = WF_ARRAY_NEW (WfId);

  for (guint i = 0; i < nodes->len; i++) {
    const GArray *landings = wf_osm_builder_get_vertex (builder, nodes->pdata[i])->landings;

    if (landings != NULL && wf_osm_builder_spend (builder, (gint64) landings->len * 10))
      g_array_append_vals (doors, landings->data, landings->len);
  }
  return doors;
}

/* A lift's outline gets a node in its middle on each floor. */
typedef struct {
  WfOsmBuilder *builder;
  WfPoint middle;
  GHashTable *landings_by_floor; /* To a pointer that holds the node's id. */
  GArray *landings;
} Shaft;

static void
enter_shaft (Shaft *shaft, WfId floor, WfId door)
{
  WfLink link = wf_default_link;
  gpointer landing = NULL;

  if (!g_hash_table_lookup_extended (shaft->landings_by_floor, GINT_TO_POINTER (floor), NULL, &landing)) {
    const WfId id =
        wf_osm_builder_put (shaft->builder, WF_ITEM_NODE, &(WfNode){ WF_NO_ID, floor, shaft->middle, NULL });

    landing = GINT_TO_POINTER (id);
    g_hash_table_insert (shaft->landings_by_floor, GINT_TO_POINTER (floor), landing);
    g_array_append_val (shaft->landings, id);
  }
  link.from = door;
  link.to = GPOINTER_TO_INT (landing);
  if (door != WF_NO_ID)
    wf_osm_builder_put (shaft->builder, WF_ITEM_LINK, &link);
}

static void
add_lift_outline (WfOsmBuilder *builder, const WfOsmElement *lift, const WfLevelList *levels)
{
  const WfBox box = wf_osm_builder_measure (builder, lift);

  if (wf_box_is_empty (box)) {
    wf_osm_skip (builder->import, _ ("parts of ways whose nodes are not in the file"), lift);
    return;
  }

  g_autoptr (GArray) doors = list_lift_doors (builder, lift);
  g_autoptr (GHashTable) landings_by_floor = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) landings = WF_ARRAY_NEW (WfId);
  Shaft shaft = { builder, wf_point_round (wf_box_centre (box)), landings_by_floor, landings };
  const double reach = wf_point_distance (shaft.middle, (WfPoint){ box.x0, box.y0 }) + LIFT_REACH_M;

  WF_ARRAY_FOREACH (const WfId, door, doors)
    enter_shaft (&shaft, wf_venue_get_node (builder->venue, *door)->floor, *door);
  for (guint i = 0; i < levels->n; i++) {
    const WfId floor = wf_osm_builder_ensure_floor (builder, levels->at[i]);

    if (builder->error != NULL || g_hash_table_contains (landings_by_floor, GINT_TO_POINTER (floor)))
      continue;

    const WfNode *near =
        wf_query_nearest (builder->venue, WF_ITEM_NODE, floor, shaft.middle, reach, NULL, NULL);

    enter_shaft (&shaft, floor, near != NULL ? near->id : WF_NO_ID);
  }
  link_every_pair (builder, lift, landings);
}

static void
add_lift (WfOsmBuilder *builder, const WfOsmElement *lift)
{
  WfLevelList levels = { 0 };

  wf_osm_builder_read_levels (builder, lift, "level", &levels);
  wf_osm_builder_read_levels (builder, lift, "repeat_on", &levels);
  if (lift->type == WF_OSM_NODE)
    add_lift_node (builder, lift, &levels);
  else if (wf_osm_builder_read (builder, lift, WF_SUBJECT_LINE, FALSE).why_no_path == NULL)
    add_lift_outline (builder, lift, &levels);
}

void
wf_osm_add_lifts (WfOsmBuilder *builder)
{
  for (WfOsmType type = 0; type < WF_OSM_N_TYPES; type++) {
    WF_ARRAY_FOREACH (const WfOsmElement, element, builder->map->elements[type]) {
      if (builder->error == NULL && wf_osm_is_lift_shaft (element))
        add_lift (builder, element);
    }
  }
}
