#include "formats/gtfs/wf-gtfs-layout.h"

#include "base/wf-array.h"

/* A spring layout: each stop moves between its neighbours in proportion to the pathways' lengths. That leaves
 * dead ends and parallel passages on top of each other, so a second pass spreads those out. */

#define MAX_SWEEPS 500
#define OVERSHOOT 1.8
#define AT_REST_M 0.001
#define USUAL_LENGTH_M 8.0
#define SHORTEST_SPRING_M 0.01
#define CROWDED_M 0.5
#define ELBOW_ROOM_M 2.0
#define GOLDEN_ANGLE_DEG 137.5

typedef struct {
  WfGtfsStop *stop;
  const WfGtfsPathway *via; /* By which it was first reached; NULL if it is fixed. */
  guint previous;           /* The visit at the other end of that. */
  WfPoint rest;
  double heading_deg;
  guint n_branches;
} Visit;

static double
guess_length (const WfGtfsPathway *pathway)
{
  if (!isnan (pathway->length_m))
    return pathway->length_m;
  if (pathway->mode == WF_GTFS_LIFT)
    return 0;
  if (pathway->mode == WF_GTFS_WALKWAY && !isnan (pathway->seconds))
    return pathway->seconds * wf_default_header.speeds.metres_per_second[WF_KIND_WALK];
  return USUAL_LENGTH_M;
}

static void
reach_out (GArray *visits, guint first)
{
  for (guint i = first; i < visits->len; i++) {
    const WfGtfsStop *stop = g_array_index (visits, Visit, i).stop;

    WF_GTFS_FOREACH (const WfGtfsPathway, pathway, stop->pathways) {
      const Visit next = { wf_gtfs_pathway_get_other_end (pathway, stop), pathway, i };

      if (isnan (next.stop->at.x)) {
        next.stop->at = stop->at;
        g_array_append_val (visits, next);
      }
    }
  }
}

/* Breadth-first from the stops that have a position. A network that has none starts at the position of its
 * platform or station. */
static GArray *
list_visits (const GPtrArray *stops)
{
  GArray *visits = WF_ARRAY_NEW (Visit);

  WF_GTFS_FOREACH (WfGtfsStop, stop, stops) {
    if (!isnan (stop->at.x))
      g_array_append_vals (visits, &(Visit){ stop }, 1);
  }
  reach_out (visits, 0);
  WF_GTFS_FOREACH (WfGtfsStop, stop, stops) {
    const WfGtfsStop *anchor = stop;

    if (!isnan (stop->at.x))
      continue;
    while (anchor != NULL && isnan (anchor->at.x))
      anchor = anchor->parent;
    stop->at = anchor != NULL ? anchor->at : (WfPoint){ 0, 0 };
    g_array_append_vals (visits, &(Visit){ stop }, 1);
    reach_out (visits, visits->len - 1);
  }
  return visits;
}

/* Returns how far it moved. */
static double
relax (WfGtfsStop *stop)
{
  const WfPoint before = stop->at;
  WfPoint sum = { 0, 0 };
  double total = 0;

  WF_GTFS_FOREACH (const WfGtfsPathway, pathway, stop->pathways) {
    const double stiffness = 1 / MAX (guess_length (pathway), SHORTEST_SPRING_M);

    sum = wf_point_add (sum, wf_point_scale (wf_gtfs_pathway_get_other_end (pathway, stop)->at, stiffness));
    total += stiffness;
  }
  stop->at = wf_point_lerp (before, wf_point_scale (sum, 1 / total), OVERSHOOT);
  return wf_point_distance (before, stop->at);
}

static WfPoint
step (WfPoint from, double metres, double heading_deg)
{
  return wf_point_add (from, wf_point_rotate ((WfPoint){ metres, 0 }, heading_deg));
}

/* How many were at that spot before. */
static guint
occupy (GHashTable *spots, const WfGtfsStop *stop)
{
  char *spot = g_strdup_printf ("%a %a %a", stop->storey, round (stop->at.x) + 0.0, round (stop->at.y) + 0.0);
  const guint n = GPOINTER_TO_UINT (g_hash_table_lookup (spots, spot));

  g_hash_table_insert (spots, spot, GUINT_TO_POINTER (n + 1));
  return n;
}

static void
fan_out (GArray *visits)
{
  g_autoptr (GHashTable) spots = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  WF_ARRAY_FOREACH (Visit, visit, visits) {
    Visit *previous = &g_array_index (visits, Visit, visit->previous);
    WfGtfsStop *stop = visit->stop;

    visit->rest = stop->at;
    if (visit->via != NULL && wf_point_distance (visit->rest, previous->rest) < CROWDED_M) {
      visit->heading_deg = previous->heading_deg + GOLDEN_ANGLE_DEG * previous->n_branches++;
      stop->at = step (previous->stop->at, guess_length (visit->via), visit->heading_deg);
    }

    const guint n_before = occupy (spots, stop);

    if (visit->via != NULL && visit->via->mode != WF_GTFS_LIFT)
      stop->at = step (stop->at, ELBOW_ROOM_M * sqrt (n_before), GOLDEN_ANGLE_DEG * n_before);
  }
}

gboolean
wf_gtfs_lay_out (const GPtrArray *stops, WfProgress *progress, GError **error)
{
  g_autoptr (GArray) visits = list_visits (stops);
  double furthest = INFINITY;

  for (guint sweep = 0; sweep < MAX_SWEEPS && furthest > AT_REST_M; sweep++) {
    if (wf_progress_cancelled (progress, error))
      return FALSE;
    furthest = 0;
    WF_ARRAY_FOREACH (const Visit, visit, visits) {
      if (visit->via != NULL)
        furthest = fmax (furthest, relax (visit->stop));
    }
  }
  fan_out (visits);
  return TRUE;
}
