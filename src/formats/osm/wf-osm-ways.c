/* Makes links of a map's ways. */

#include <glib/gi18n-lib.h>

#include "base/wf-array.h"
#include "formats/osm/wf-osm-link.h"
#include "formats/osm/wf-osm-stages.h"

/* The horizontal length from the way's node number @start to number @end. */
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

static WfId
ensure_end (WfOsmBuilder *builder, const WfOsmPath *path, guint position)
{
  return wf_osm_builder_ensure_node (builder, path->way->members[position].element,
                                     wf_osm_path_get_level (builder, path, position));
}

static gboolean
is_door (const WfOsmBuilder *builder, const WfOsmPath *path, guint position)
{
  return wf_osm_builder_get_vertex (builder, path->way->members[position].element)->meaning.door !=
         WF_DOOR_NONE;
}

static void
add_link (WfOsmBuilder *builder, const WfOsmPath *path, guint start, guint end, double whole_run)
{
  const WfId from = ensure_end (builder, path, start);
  const WfId to = ensure_end (builder, path, end);
  WfMeaning meaning = path->meaning;

  if (builder->error != NULL || from == to)
    return;

  const double rise = wf_osm_measure_rise (builder->venue, from, to);

  /* The way's other links lie flat, so this one makes up the length of the whole slope. */
  const double metres = rise > 0 || end > start + 1 ? measure_run (builder, path->way, start, end) +
                                                          (hypot (whole_run, rise) - whole_run)
                                                    : NAN;

  /* On a hillside the ground outside a door is at the door's level, whichever that is. */
  meaning.is_sloped |= !path->has_level && (is_door (builder, path, start) || is_door (builder, path, end));
  wf_osm_put_link (builder, path->tagged, &meaning, from, to, metres);
}

/* Each lift link adds a wait, so a bend in a lift's line must not start a new link. */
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

/* Ways on two levels that share a whole side are floors drawn over each other, and are not joined. Ways that
 * share a single node are joined. */
static void
mark_stacked_sides (WfOsmBuilder *builder, const WfOsmPath *path)
{
  for (guint i = 1; i < path->way->n_members; i++) {
    const WfOsmElement *a = path->way->members[i - 1].element;
    const WfOsmElement *b = path->way->members[i].element;

    if (a != NULL && b != NULL && wf_osm_builder_get_vertex (builder, a)->is_on_two_levels &&
        wf_osm_builder_get_vertex (builder, b)->is_on_two_levels)
      wf_osm_builder_get_vertex (builder, a)->is_end_of_way =
          wf_osm_builder_get_vertex (builder, b)->is_end_of_way = FALSE;
  }
}

/* Where a way ends on one of another level, people get from one to the other, but the map does not say how.
 */
static void
join_levels (WfOsmBuilder *builder, const WfOsmElement *node)
{
  const WfOsmVertex *vertex = wf_osm_builder_get_vertex (builder, node);

  if (!vertex->is_on_two_levels || !vertex->is_end_of_way || vertex->landings == NULL)
    return;
  for (guint i = 1; i < vertex->landings->len; i++)
    wf_osm_put_link (builder, node, &(WfMeaning){ .step_free = vertex->meaning.step_free },
                     g_array_index (vertex->landings, WfId, i - 1), g_array_index (vertex->landings, WfId, i),
                     NAN);
}

void
wf_osm_add_links (WfOsmBuilder *builder, const GArray *paths)
{
  WF_ARRAY_FOREACH (const WfOsmPath, path, paths) {
    add_path (builder, path);
    mark_stacked_sides (builder, path);
  }
  WF_ARRAY_FOREACH (const WfOsmElement, node, builder->map->elements[WF_OSM_NODE])
    join_levels (builder, node);
}
