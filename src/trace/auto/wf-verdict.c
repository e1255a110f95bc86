#include "trace/auto/wf-verdict.h"

#include <glib/gi18n-lib.h>

#include "base/wf-array.h"
#include "trace/auto/wf-runs.h"
#include "trace/auto/wf-transect.h"

/* A tangle has more than this many runs, whose mean length is under the second share of the picture's longer
 * side. */
#define MIN_TANGLED_RUNS 300
#define MAX_TANGLED_SHARE 0.016

/* Scraps have this share of their length in guessed links, and the second share off the paths. */
#define MAX_GUESSED_SHARE 0.55
#define MAX_UNSEEN_SHARE 0.15

/* What is learnt from clicks alone is scraps too, if it is shorter than this many times the picture's longer
 * side. */
#define MIN_LEARNT_LENGTH 1.0

const char *
wf_verdict_find_fault (const WfProposal *proposal, const WfWalkable *walkable)
{
  const WfPoint *points = WF_ARRAY_DATA (WfPoint, proposal->points);
  const double side = MAX (walkable->width, walkable->height) * walkable->cell_size;
  g_auto (WfRuns) runs = { 0 };
  double length = 0, guessed = 0, unseen = 0;

  wf_runs_init (&runs, proposal);
  WF_ARRAY_FOREACH (const WfProposedLink, link, proposal->links) {
    length += wf_point_distance (points[link->from], points[link->to]);
    guessed += link->is_guessed ? wf_point_distance (points[link->from], points[link->to]) : 0;
    unseen += wf_transect_measure (walkable, wf_point_scale (points[link->from], 1 / walkable->cell_size),
                                   wf_point_scale (points[link->to], 1 / walkable->cell_size))
                  .blocked *
              walkable->cell_size;
  }
  if (proposal->links->len == 0)
    return _ ("No paths were found.");
  if (wf_walkable_has_paper_colour (walkable) && walkable->region.n == 0)
    return _ ("Most of the picture looks like what you marked, so that is probably not the paths.");
  if (runs.runs->len > MIN_TANGLED_RUNS && length < MAX_TANGLED_SHARE * side * runs.runs->len)
    return _ ("What was found is a tangle, not a network of paths.");
  if ((guessed > MAX_GUESSED_SHARE * length && unseen > MAX_UNSEEN_SHARE * length) ||
      (walkable->likelihood != NULL && !wf_walkable_has_strokes (walkable) &&
       length < MIN_LEARNT_LENGTH * side))
    return _ ("Only scraps of path were found.");
  return NULL;
}
