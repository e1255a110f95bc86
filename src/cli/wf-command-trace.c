/* `wayfinder-cli trace` makes a venue from the walls of a floor plan, or from the paths of a map. */

#include <glib/gi18n-lib.h>

#include "base/wf-array.h"
#include "base/wf-error.h"
#include "cli/wf-console.h"
#include "cli/wf-output.h"
#include "cli/wf-sampling.h"
#include "trace/conflate/wf-conflate-plan.h"
#include "trace/conflate/wf-plan-walls.h"
#include "trace/names/wf-labels.h"
#include "trace/plan/wf-plan-likeness.h"
#include "trace/plan/wf-plan-reader.h"
#include "venue/edit/wf-floor-edit.h"
#include "venue/file/wf-venue-file.h"

typedef enum {
  METHOD_AUTO,
  METHOD_WALLS,
  METHOD_COLOUR,
} Method;

static WfSamplingOptions typed;
static char *method_name;
static char *language;
static gboolean wants_places;

static const GOptionEntry options[] = {
  WF_SAMPLING_ENTRIES (typed),
  { "method", 0, 0, G_OPTION_ARG_STRING, &method_name,
    N_ ("Read the walls of a plan, or follow the colour of the samples"), "walls|colour" },
  { "places", 0, 0, G_OPTION_ARG_NONE, &wants_places, N_ ("Also make a place of each name that is read") },
  { "lang", 0, 0, G_OPTION_ARG_STRING, &language, N_ ("The language of the names, such as fr (en)"),
    N_ ("TAG") },
  G_OPTION_ENTRY_NULL,
};

static gboolean
parse_method (Method *method, GError **error)
{
  if (method_name == NULL)
    *method = typed.tolerance != NULL || typed.gap != NULL ? METHOD_COLOUR : METHOD_AUTO;
  else if (g_str_equal (method_name, "walls") && (typed.tolerance != NULL || typed.gap != NULL))
    return wf_fail (error, WF_ERROR_INVALID,
                    _ ("--tolerance and --gap are for tracing by colour, not for --method walls"));
  else if (g_str_equal (method_name, "walls"))
    *method = METHOD_WALLS;
  else if (g_str_equal (method_name, "colour") || g_str_equal (method_name, "color"))
    *method = METHOD_COLOUR;
  else
    return wf_fail (error, WF_ERROR_INVALID, _ ("--method takes walls or colour, not “%s”"), method_name);
  return TRUE;
}

static WfId
add_floor (WfVenue *venue, const char *picture_path, const WfSampling *sampling)
{
  g_autofree char *path = g_canonicalize_filename (picture_path, NULL);
  WfFloorPicture picture = wf_default_floor.picture;

  picture.path = path;
  picture.page = sampling->page;
  picture.width = wf_picture_get_info (sampling->picture)->width;
  picture.height = wf_picture_get_info (sampling->picture)->height;
  return wf_floors_start_from_picture (venue, &picture);
}

/* Leaves @plan NULL if the picture is to be traced by colour. */
static gboolean
read_plan (const WfSampling *sampling, Method method, WfPlan **plan, GError **error)
{
  g_autoptr (GError) cause = NULL;

  if (method == METHOD_COLOUR)
    return TRUE;
  *plan = wf_plan_read (sampling->picture, WF_ARRAY_DATA (WfPoint, sampling->samples), sampling->samples->len,
                        NULL, &cause);
  if (*plan == NULL && (method == METHOD_WALLS || sampling->walkable == NULL))
    return wf_fail (error, WF_ERROR_NOT_FOUND, "%s %s", cause->message,
                    _ ("To trace paths by their colour, give a point on one with --sample X,Y."));
  if (*plan != NULL && method == METHOD_AUTO && sampling->walkable != NULL &&
      wf_plan_has_coloured_paths (*plan, sampling->walkable))
    g_clear_pointer (plan, wf_plan_unref);
  return TRUE;
}

static gboolean
trace_by_colour (WfVenue *venue, WfId floor, const WfSampling *sampling, GString *summary, GError **error)
{
  const WfWalkable *walkable = sampling->walkable;
  g_autoptr (WfProposal) proposal = wf_proposal_new (walkable, sampling->gap, NULL, error);

  if (proposal == NULL)
    return FALSE;
  if (proposal->links->len == 0)
    return wf_fail (error, WF_ERROR_NOT_FOUND,
                    _ ("No path has the colour of the sample. Put it in the middle of a path, or change "
                       "--tolerance from %.1f."),
                    walkable->tolerance);

  g_autofree WfId *ids = g_new (WfId, proposal->points->len);
  WfNode node = wf_default_node;
  WfLink link = wf_default_link;

  node.floor = floor;
  for (guint i = 0; i < proposal->points->len; i++) {
    node.at = wf_point_round (g_array_index (proposal->points, WfPoint, i));
    ids[i] = wf_venue_put (venue, WF_ITEM_NODE, &node);
  }
  WF_ARRAY_FOREACH (WfProposedLink, proposed, proposal->links) {
    link.from = ids[proposed->from];
    link.to = ids[proposed->to];
    wf_venue_put (venue, WF_ITEM_LINK, &link);
  }
  if (wf_walkable_has_paper_colour (walkable))
    wf_console_warn (
        _ ("The colour of the samples covers %.0f%% of the picture; is one of them off the path?"),
        walkable->colour_percent);
  g_string_append_printf (summary, _ ("Nodes: %u. Links: %u. Path width: %.1f. Tolerance: %.1f."),
                          proposal->points->len, proposal->links->len, proposal->path_width,
                          walkable->tolerance);
  return TRUE;
}

static void
describe_plan (const WfVenue *venue, const WfPlan *plan, GString *summary)
{
  guint n_guessed = 0;

  WF_FOREACH (WfLink, link, venue, WF_ITEM_LINK)
    n_guessed += link->guessed ? 1 : 0;
  g_string_append_printf (summary,
                          _ ("Read as a floor plan. Rooms: %u. Nodes: %u. Links: %u. Guessed links: %u."),
                          plan->rooms->len, wf_venue_count (venue, WF_ITEM_NODE),
                          wf_venue_count (venue, WF_ITEM_LINK), n_guessed);
}

static gboolean
add_places (WfVenue *venue, WfId floor, WfPicture *picture, const WfPlan *plan, GString *summary,
            GError **error)
{
  const WfPictureTransform transform =
      wf_picture_transform_make (&wf_venue_get_floor (venue, floor)->picture, wf_picture_get_info (picture));
  g_autoptr (GArray) labels = wf_labels_read (picture, language, NULL, error);

  if (labels == NULL)
    return FALSE;

  g_autoptr (GArray) places = wf_proposed_places_new (labels, plan);

  g_string_append_c (summary, ' ');
  g_string_append_printf (summary, _ ("Places: %u."),
                          wf_conflate_places (venue, floor, places, plan, &transform));
  return TRUE;
}

static gboolean
trace (const WfArguments *arguments, GError **error)
{
  g_auto (WfSampling) sampling = { 0 };
  g_autoptr (WfPlan) plan = NULL;
  Method method = METHOD_AUTO;

  if (!parse_method (&method, error) || !wf_output_check_venue_name (arguments, error) ||
      !wf_output_check (arguments, NULL, arguments->output, error) ||
      !wf_sampling_load (&sampling, arguments, &typed, method == METHOD_COLOUR, error) ||
      !read_plan (&sampling, method, &plan, error))
    return FALSE;

  g_autoptr (WfVenue) venue = wf_venue_new ();
  g_autoptr (GString) summary = g_string_new (NULL);
  const WfId floor = add_floor (venue, arguments->operands[0], &sampling);
  const WfPictureTransform transform = wf_picture_transform_make (&wf_venue_get_floor (venue, floor)->picture,
                                                                  wf_picture_get_info (sampling.picture));

  if (plan != NULL) {
    g_autoptr (GPtrArray) walls = wf_plan_walls_new ();

    wf_plan_walls_add (walls, plan, wf_venue_get_floor (venue, floor)->picture.path, sampling.page);
    wf_venue_set_drawn_walls (venue, walls);
    wf_conflate_plan (venue, floor, plan, &transform);
    describe_plan (venue, plan, summary);
  } else if (!trace_by_colour (venue, floor, &sampling, summary, error)) {
    return FALSE;
  }
  if ((wants_places && !add_places (venue, floor, sampling.picture, plan, summary, error)) ||
      !wf_venue_save (venue, arguments->output, NULL, error))
    return FALSE;
  wf_console_tell (summary->str);
  return TRUE;
}

static WfExit
run (const WfArguments *arguments, GError **error)
{
  return trace (arguments, error) ? WF_EXIT_DONE : WF_EXIT_FAILED;
}

const WfCommand wf_command_trace = {
  .name = "trace",
  .synopsis = N_ ("PICTURE -o VENUE"),
  .summary = N_ ("Make a venue from a floor plan, or from the paths of a map"),
  .min_operands = 1,
  .max_operands = 1,
  .flags = WF_COMMAND_OUTPUT,
  .options = options,
  .run = run,
};
