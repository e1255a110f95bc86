#include "trace/auto/wf-proposal.h"

#include <glib/gi18n-lib.h>

#include "base/wf-error.h"
#include "trace/auto/wf-bridging.h"
#include "trace/auto/wf-pruning.h"
#include "trace/auto/wf-straightening.h"
#include "trace/auto/wf-thinning.h"
#include "trace/pixels/wf-distance-transform.h"
#include "trace/pixels/wf-mask.h"

#define PROGRESS_MASKED 0.25
#define PROGRESS_MEASURED 0.4
#define PROGRESS_THINNED 0.75
#define PROGRESS_BRIDGED 0.9

/* A skeleton with more ends and forks than this comes from noise, and would be slow to bridge. */
#define MAX_ENDS_AND_FORKS 50000

/* Runs the stages up to the first pruning. Returns FALSE if it is cancelled. */
static gboolean
find_centre_lines (WfSkeleton *skeleton, const WfWalkable *walkable, double gap_cells, WfProgress *progress)
{
  g_autofree guint8 *mask = wf_mask_new (walkable, isnan (gap_cells) ? INFINITY : gap_cells, progress);

  if (mask == NULL)
    return FALSE;
  wf_progress_set (progress, PROGRESS_MASKED);

  g_autofree guint16 *clearance =
      wf_distance_transform_new (mask, walkable->width, walkable->height, progress);

  wf_progress_set (progress, PROGRESS_MEASURED);
  if (clearance == NULL || !wf_thinning_apply (mask, clearance, walkable->width, walkable->height, progress))
    return FALSE;
  wf_skeleton_init (skeleton, walkable, mask, clearance, progress);
  wf_progress_set (progress, PROGRESS_THINNED);
  wf_pruning_prepare (skeleton);
  return !wf_skeleton_is_cancelled (skeleton);
}

static gboolean
check_for_noise (const WfSkeleton *skeleton, GError **error)
{
  guint count = 0;

  WF_ARRAY_FOREACH (WfVertex, vertex, skeleton->vertices)
    count += vertex->degree == 1 || vertex->degree > 2;
  if (count <= MAX_ENDS_AND_FORKS)
    return TRUE;
  return wf_fail (error, WF_ERROR_INVALID,
                  _ ("The colour of the samples is scattered in too many specks to trace. Change the "
                     "tolerance, or trace a smaller part of the picture."));
}

WfProposal *
wf_proposal_new (const WfWalkable *walkable, double gap, WfProgress *progress, GError **error)
{
  const double gap_cells = gap / walkable->cell_size;
  g_autoptr (WfProposal) self = g_new0 (WfProposal, 1);
  g_auto (WfSkeleton) skeleton = { 0 };

  *self = (WfProposal){ WF_ARRAY_NEW (WfPoint), WF_ARRAY_NEW (WfProposedLink), walkable->path_width };
  wf_progress_set (progress, 0);
  if (!find_centre_lines (&skeleton, walkable, gap_cells, progress)) {
    wf_progress_cancelled (progress, error);
    return NULL;
  }
  if (!check_for_noise (&skeleton, error))
    return NULL;
  if (isnan (gap) ? !wf_walkable_has_paper_colour (walkable) : gap != 0)
    wf_bridging_apply (&skeleton, gap_cells);
  wf_progress_set (progress, PROGRESS_BRIDGED);
  wf_pruning_finish (&skeleton);
  wf_straightening_apply (&skeleton, self->points, self->links);
  if (wf_progress_cancelled (progress, error))
    return NULL;
  wf_progress_set (progress, 1);
  return g_steal_pointer (&self);
}

void
wf_proposal_free (WfProposal *self)
{
  g_array_unref (self->points);
  g_array_unref (self->links);
  g_free (self);
}
