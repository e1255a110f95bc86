/* `wayfinder-cli trace` makes a venue from the paths of a picture. */

#include <glib/gi18n-lib.h>

#include "base/wf-array.h"
#include "base/wf-error.h"
#include "cli/wf-console.h"
#include "cli/wf-output.h"
#include "cli/wf-sampling.h"
#include "trace/auto/wf-proposal.h"
#include "venue/edit/wf-floor-edit.h"
#include "venue/file/wf-venue-file.h"

static WfSamplingOptions typed;

static const GOptionEntry options[] = {
  WF_SAMPLING_ENTRIES (typed),
  G_OPTION_ENTRY_NULL,
};

static WfVenue *
build_venue (const char *picture_path, const WfSampling *sampling, const WfProposal *proposal)
{
  WfVenue *venue = wf_venue_new ();
  g_autofree char *path = g_canonicalize_filename (picture_path, NULL);
  g_autofree WfId *ids = g_new (WfId, proposal->points->len);
  WfFloorPicture picture = wf_default_floor.picture;
  WfNode node = wf_default_node;
  WfLink link = wf_default_link;

  picture.path = path;
  picture.page = sampling->page;
  picture.width = sampling->info.width;
  picture.height = sampling->info.height;
  node.floor = wf_floors_start_from_picture (venue, &picture);

  for (guint i = 0; i < proposal->points->len; i++) {
    node.at = wf_point_round (g_array_index (proposal->points, WfPoint, i));
    ids[i] = wf_venue_put (venue, WF_ITEM_NODE, &node);
  }
  WF_ARRAY_FOREACH (WfProposedLink, proposed, proposal->links) {
    link.from = ids[proposed->from];
    link.to = ids[proposed->to];
    wf_venue_put (venue, WF_ITEM_LINK, &link);
  }
  return venue;
}

static void
warn_of_background (const WfWalkable *walkable)
{
  if (wf_walkable_has_paper_colour (walkable))
    wf_console_warn (
        _ ("The colour of the samples covers %.0f%% of the picture; is one of them off the path?"),
        walkable->colour_percent);
}

static gboolean
trace (const WfArguments *arguments, GError **error)
{
  const char *picture_path = arguments->operands[0];
  g_auto (WfSampling) sampling = { 0 };

  if (!wf_output_check_venue_name (arguments, error) ||
      !wf_output_check (arguments, NULL, arguments->output, error) ||
      !wf_sampling_load (&sampling, arguments, &typed, error))
    return FALSE;

  g_autoptr (WfProposal) proposal = wf_proposal_new (sampling.walkable, sampling.gap, NULL, error);

  if (proposal == NULL)
    return FALSE;
  if (proposal->links->len == 0)
    return wf_fail (error, WF_ERROR_NOT_FOUND,
                    _ ("No path has the colour of the sample. Put it in the middle of a path, or change "
                       "--tolerance from %.1f."),
                    sampling.walkable->tolerance);

  g_autoptr (WfVenue) venue = build_venue (picture_path, &sampling, proposal);

  if (!wf_venue_save (venue, arguments->output, NULL, error))
    return FALSE;

  g_autofree char *summary =
      g_strdup_printf (_ ("Nodes: %u. Links: %u. Path width: %.1f. Tolerance: %.1f."), proposal->points->len,
                       proposal->links->len, proposal->path_width, sampling.walkable->tolerance);

  warn_of_background (sampling.walkable);
  wf_console_tell (summary);
  return TRUE;
}

static WfExit
run (const WfArguments *arguments, GError **error)
{
  return trace (arguments, error) ? WF_EXIT_DONE : WF_EXIT_FAILED;
}

const WfCommand wf_command_trace = {
  .name = "trace",
  .synopsis = N_ ("PICTURE --sample X,Y -o VENUE"),
  .summary = N_ ("Make a venue from the paths drawn in a picture"),
  .min_operands = 1,
  .max_operands = 1,
  .flags = WF_COMMAND_OUTPUT,
  .options = options,
  .run = run,
};
