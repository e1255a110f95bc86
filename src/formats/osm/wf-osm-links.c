#include <glib/gi18n-lib.h>

#include "base/wf-array.h"
#include "base/wf-text.h"
#include "formats/osm/wf-osm-stages.h"
#include "venue/wf-floor.h"
#include "venue/wf-query.h"

/* One for the way and each end, and the NULL. */
#define MAX_TAGS 4

/* How far outside a lift's outline a path may stop and still lead to it. */
#define LIFT_REACH_M 2.0

/* A link, with the room that its texts need. It must not be moved. */
typedef struct {
  WfLink link;
  const char *tags[MAX_TAGS];
  WfOsmProperties properties;
} Draft;

static void
restrict_link (WfOsmBuilder *builder, Draft *draft, const WfOsmElement *element)
{
  const char *tag = wf_osm_builder_use_access (builder, wf_osm_get_access (element));

  if (tag != NULL && !wf_texts_contain (draft->tags, tag)) {
    draft->tags[g_strv_length ((GStrv) draft->tags)] = tag;
    draft->link.tags = draft->tags;
  }
  if (wf_osm_get_step_free (element) == WF_STEP_FREE_NO && wf_link_is_step_free (&draft->link))
    draft->link.step_free = WF_STEP_FREE_NO;
}

static void
start_draft (WfOsmBuilder *builder, Draft *draft, const WfOsmElement *element)
{
  const double width = wf_osm_get_width (element);

  *draft = (Draft){ wf_default_link, .properties = wf_osm_make_properties (element) };
  draft->link.kind = wf_osm_get_kind (element);
  draft->link.name = wf_osm_get (element, "name");
  draft->link.extra = draft->properties.text;
  if (!isnan (width))
    draft->link.width_m = width;
  if (wf_osm_get_step_free (element) == WF_STEP_FREE_YES && !wf_link_is_step_free (&draft->link))
    draft->link.step_free = WF_STEP_FREE_YES;
  restrict_link (builder, draft, element);
}

static double
get_rise (const WfVenue *venue, WfId from, WfId to)
{
  return fabs (wf_floor_get_elevation (wf_venue_get_floor_of (venue, from)) -
               wf_floor_get_elevation (wf_venue_get_floor_of (venue, to)));
}

static double
round_to_centimetres (double metres)
{
  return round (metres * 100) / 100;
}

/* On the plan, from the way's node number @start to number @end. */
static double
measure_run (const WfOsmBuilder *builder, const WfOsmElement *way, guint start, guint end)
{
  double run = 0;

  for (const WfOsmMember *member = way->members + start; member < way->members + end; member++) {
    if (member[0].element != NULL && member[1].element != NULL)
      run += wf_point_distance (wf_osm_builder_get_vertex (builder, member[0].element)->at,
                                wf_osm_builder_get_vertex (builder, member[1].element)->at);
  }
  return run;
}

static void
add_link (WfOsmBuilder *builder, const WfOsmPath *path, guint start, guint end, double whole_run)
{
  const WfOsmDirection direction = wf_osm_get_direction (path->tagged);
  const guint positions[] = { start, end };
  WfId ends[2];
  Draft draft;

  start_draft (builder, &draft, path->tagged);
  for (gsize i = 0; i < G_N_ELEMENTS (ends); i++) {
    const WfOsmElement *node = path->way->members[positions[i]].element;

    ends[i] = wf_osm_builder_ensure_node (builder, node, wf_osm_path_get_level (builder, path, positions[i]));

    /* The edge of a square passes its gates rather than through them. */
    if ((wf_osm_has (node, "barrier") || wf_osm_is_door (node)) && !wf_osm_is_open_ground (path->tagged))
      restrict_link (builder, &draft, node);
  }
  if (builder->error != NULL || ends[0] == ends[1])
    return;

  const double rise = get_rise (builder->venue, ends[0], ends[1]);

  draft.link.from = ends[direction == WF_OSM_BACKWARD];
  draft.link.to = ends[direction != WF_OSM_BACKWARD];
  draft.link.oneway = direction != WF_OSM_BOTH_WAYS;

  /* The way's other links lie flat, so this one makes up the length of the whole slope. */
  if (rise > 0 || end > start + 1)
    draft.link.length_m = round_to_centimetres (measure_run (builder, path->way, start, end) +
                                                (hypot (whole_run, rise) - whole_run));
  wf_osm_builder_put (builder, WF_ITEM_LINK, &draft.link);
}

/* A lift waits at each link, so it gets none for a mere bend. */
static gboolean
is_bend_of_lift (const WfOsmBuilder *builder, const WfOsmPath *path, guint position)
{
  const WfOsmMember *member = &path->way->members[position];

  return wf_osm_is_lift (path->tagged) && position + 1 < path->way->n_members && member[1].element != NULL &&
         wf_osm_builder_get_vertex (builder, member->element)->n_uses == 1;
}

static void
add_path (WfOsmBuilder *builder, const WfOsmPath *path)
{
  const WfOsmElement *way = path->way;
  const double whole_run = measure_run (builder, way, 0, way->n_members - 1);
  gboolean is_whole = TRUE;
  guint start = 0;

  for (guint i = 0; i < way->n_members && builder->error == NULL; i++) {
    if (way->members[i].element == NULL) {
      is_whole = FALSE;
      start = i + 1;
    } else if (i > start && !is_bend_of_lift (builder, path, i)) {
      add_link (builder, path, start, i, whole_run);
      start = i;
    }
  }
  if (!is_whole)
    wf_osm_skip (builder->import, _ ("parts of ways whose nodes are not in the file"), way);
  if (path->has_level && path->first == path->last && !wf_osm_has (path->tagged, "repeat_on"))
    wf_osm_builder_name_floor (builder, path->first, path->tagged);
}

void
wf_osm_add_links (WfOsmBuilder *builder, const GArray *paths)
{
  WF_ARRAY_FOREACH (const WfOsmPath, path, paths)
    add_path (builder, path);
}

static void
link_every_pair (WfOsmBuilder *builder, const WfOsmElement *lift, const GArray *landings)
{
  Draft draft;

  start_draft (builder, &draft, lift);
  for (guint i = 0; i < landings->len; i++) {
    for (guint j = i + 1; j < landings->len && builder->error == NULL; j++) {
      draft.link.from = g_array_index (landings, WfId, i);
      draft.link.to = g_array_index (landings, WfId, j);
      draft.link.length_m = round_to_centimetres (get_rise (builder->venue, draft.link.from, draft.link.to));
      wf_osm_builder_put (builder, WF_ITEM_LINK, &draft.link);
    }
  }
  if (landings->len < 2)
    wf_osm_skip (builder->import, _ ("lifts that are on fewer than two levels"), lift);
}

static void
add_lift_node (WfOsmBuilder *builder, const WfOsmElement *lift, const WfOsmLevels *levels)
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
add_lift_outline (WfOsmBuilder *builder, const WfOsmElement *lift, const WfOsmLevels *levels)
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
  WfOsmLevels levels = { 0 };

  wf_osm_builder_read_levels (builder, lift, "level", &levels);
  wf_osm_builder_read_levels (builder, lift, "repeat_on", &levels);
  if (lift->type == WF_OSM_NODE)
    add_lift_node (builder, lift, &levels);
  else if (wf_osm_explain_unwalkable (lift) == NULL)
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
