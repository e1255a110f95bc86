#include <glib/gi18n-lib.h>

#include "base/wf-array.h"
#include "formats/osm/wf-osm-draft.h"
#include "formats/osm/wf-osm-stages.h"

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
  WfOsmDraft draft;

  wf_osm_draft_init (&draft, builder, path->tagged);
  for (gsize i = 0; i < G_N_ELEMENTS (ends); i++) {
    const WfOsmElement *node = path->way->members[positions[i]].element;

    ends[i] = wf_osm_builder_ensure_node (builder, node, wf_osm_path_get_level (builder, path, positions[i]));

    /* The edge of a square passes its gates rather than through them. */
    if ((wf_osm_has (node, "barrier") || wf_osm_is_door (node)) && !wf_osm_is_open_ground (path->tagged))
      wf_osm_draft_restrict (&draft, builder, node);
  }
  if (builder->error != NULL || ends[0] == ends[1])
    return;

  const double rise = wf_osm_measure_rise (builder->venue, ends[0], ends[1]);

  draft.link.from = ends[direction == WF_OSM_BACKWARD];
  draft.link.to = ends[direction != WF_OSM_BACKWARD];
  draft.link.oneway = direction != WF_OSM_BOTH_WAYS;

  /* The way's other links lie flat, so this one makes up the length of the whole slope. */
  if (rise > 0 || end > start + 1)
    wf_osm_draft_set_length (&draft, measure_run (builder, path->way, start, end) +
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
