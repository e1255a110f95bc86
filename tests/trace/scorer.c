#include "scorer.h"

#include "base/wf-array.h"

#define NEAR 12.0
#define STEP 3.0
#define N_PROBES 60

/* A point on a link. */
typedef struct {
  guint link;
  WfPoint at;
} Sample;

static WfProposedLink
get_link (const WfProposal *network, guint index)
{
  return g_array_index (network->links, WfProposedLink, index);
}

static WfPoint
get_point (const WfProposal *network, guint index)
{
  return g_array_index (network->points, WfPoint, index);
}

static GArray *
list_samples (const WfProposal *network)
{
  GArray *samples = WF_ARRAY_NEW (Sample);

  for (guint i = 0; i < network->links->len; i++) {
    const WfPoint a = get_point (network, get_link (network, i).from),
                  b = get_point (network, get_link (network, i).to);
    const int n_steps = (int) ceil (wf_point_distance (a, b) / STEP);

    for (int step = 0; step < n_steps; step++) {
      const Sample sample = { i, wf_point_lerp (a, b, (step + 0.5) / n_steps) };

      g_array_append_val (samples, sample);
    }
  }
  return samples;
}

static gboolean
find_near (const WfProposal *network, WfPoint point, Sample *nearest)
{
  double least = NEAR;

  for (guint i = 0; i < network->links->len; i++) {
    const WfPoint a = get_point (network, get_link (network, i).from),
                  b = get_point (network, get_link (network, i).to);

    if (wf_box_contains (wf_box_grow (wf_box_spanning (a, b), NEAR), point) &&
        wf_segment_distance (a, b, point) < least) {
      least = wf_segment_distance (a, b, point);
      *nearest = (Sample){ i, wf_point_lerp (a, b, wf_segment_project (a, b, point)) };
    }
  }
  return least < NEAR;
}

static double
measure_share_near (const GArray *samples, const WfProposal *network)
{
  double n_near = 0;
  Sample nearest;

  WF_ARRAY_FOREACH (Sample, sample, samples)
    n_near += find_near (network, sample->at, &nearest);
  return n_near / MAX (samples->len, 1);
}

/* Returns the distance from @start to each point, by the Bellman-Ford algorithm. */
static double *
measure_distances (const WfProposal *network, Sample start)
{
  double *distances = g_new0 (double, network->points->len + 1);
  const WfProposedLink first = get_link (network, start.link);

  for (guint i = 0; i < network->points->len; i++)
    distances[i] =
        i == first.from || i == first.to ? wf_point_distance (start.at, get_point (network, i)) : INFINITY;
  for (gboolean changed = TRUE; changed;) {
    changed = FALSE;
    WF_ARRAY_FOREACH (WfProposedLink, link, network->links) {
      const double through =
          MIN (distances[link->from], distances[link->to]) +
          wf_point_distance (get_point (network, link->from), get_point (network, link->to));
      double *farther = &distances[distances[link->from] > distances[link->to] ? link->from : link->to];

      changed |= through < *farther;
      *farther = MIN (*farther, through);
    }
  }
  return distances;
}

static double
get_distance (const WfProposal *network, const double *distances, Sample start, Sample end)
{
  const WfProposedLink link = get_link (network, end.link);

  if (start.link == end.link)
    return wf_point_distance (start.at, end.at);
  return MIN (distances[link.from] + wf_point_distance (get_point (network, link.from), end.at),
              distances[link.to] + wf_point_distance (get_point (network, link.to), end.at));
}

static double
measure_routes (const WfProposal *truth, const GArray *samples, const WfProposal *traced)
{
  Sample probes[N_PROBES], matches[N_PROBES] = { 0 };
  gboolean matched[N_PROBES];
  double n_right = 0;

  for (gsize i = 0; i < N_PROBES; i++) {
    probes[i] = g_array_index (samples, Sample, i * samples->len / N_PROBES);
    matched[i] = find_near (traced, probes[i].at, &matches[i]);
  }
  for (int i = 0; i < N_PROBES; i++) {
    if (!matched[i])
      continue;

    g_autofree double *true_distances = measure_distances (truth, probes[i]);
    g_autofree double *distances = measure_distances (traced, matches[i]);

    for (int k = 0; k < i; k++) {
      const double right = get_distance (truth, true_distances, probes[i], probes[k]);

      n_right += matched[k] && fabs (get_distance (traced, distances, matches[i], matches[k]) - right) <=
                                   MAX (0.1 * right, 3 * NEAR);
    }
  }
  return n_right / (N_PROBES * (N_PROBES - 1) / 2.0);
}

/* A plaza stands for the straight lines between its ways in. */
static WfProposal *
cross_plazas (const WfProposal *traced)
{
  WfProposal *crossed = wf_proposal_copy (traced);

  for (guint i = 0; i < crossed->points->len; i++) {
    const int plaza = wf_proposal_find_plaza (crossed, get_point (crossed, i));

    for (guint k = 0; k < i && plaza >= 0; k++) {
      if (wf_proposal_find_plaza (crossed, get_point (crossed, k)) == plaza)
        g_array_append_vals (crossed->links, &(WfProposedLink){ k, i }, 1);
    }
  }
  return crossed;
}

Score
score_proposal (const WfProposal *truth, const WfProposal *proposal)
{
  g_autoptr (WfProposal) traced = cross_plazas (proposal);
  g_autoptr (GArray) true_samples = list_samples (truth);
  g_autoptr (GArray) samples = list_samples (traced);

  return (Score){ measure_share_near (true_samples, traced), measure_share_near (samples, truth),
                  measure_routes (truth, true_samples, traced),
                  (double) traced->points->len / truth->points->len };
}
