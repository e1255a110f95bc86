#include "app/read-plan/wf-read-plan-tool.h"

#include <glib/gi18n.h>

#include "base/wf-array.h"
#include "render/drawing/wf-wide-lines.h"
#include "trace/conflate/wf-conflate-plan.h"

#define STASH_KEY "wf-read-plan-stash"

typedef struct {
  WfTool tool;
  WfPlanReview *review;
  gboolean reads_all;
} ReadPlanTool;

/* A review with corrections in it, which a stray key or an undo must not lose. It is taken up again if the
 * same is read while the venue is as it was. */
typedef struct {
  WfPlanReview *review;
  gboolean reads_all;
  guint state;
} Stash;

static void
stash_free (gpointer stash)
{
  g_clear_pointer (&((Stash *) stash)->review, wf_plan_review_free);
  g_free (stash);
}

static guint
get_state (const WfEditor *editor)
{
  return wf_document_get_state (wf_editor_get_document (editor));
}

static void
put_away (WfEditor *editor, Stash stash)
{
  if (wf_plan_review_count (stash.review).n_corrections > 0)
    g_object_set_data_full (G_OBJECT (editor), STASH_KEY, g_memdup2 (&stash, sizeof stash), stash_free);
  else
    wf_plan_review_free (stash.review);
}

static WfPlanReview *
get_review (ReadPlanTool *self)
{
  if (self->review != NULL)
    return self->review;

  WfEditor *editor = self->tool.editor;
  const WfId floor = wf_editor_get_floor_id (editor);
  g_autoptr (GArray) all = wf_venue_list (wf_editor_get_venue (editor), WF_ITEM_FLOOR);
  Stash *stash = g_object_get_data (G_OBJECT (editor), STASH_KEY);

  if (stash != NULL && stash->state == get_state (editor) && stash->reads_all == self->reads_all &&
      wf_plan_review_find_reading (stash->review, floor) != NULL)
    self->review = g_steal_pointer (&stash->review);
  else
    self->review = wf_plan_review_new (
        editor, self->reads_all ? (WfIds){ WF_ARRAY_DATA (WfId, all), all->len } : (WfIds){ &floor, 1 });
  if (stash != NULL && stash->review == NULL)
    g_object_set_data (G_OBJECT (editor), STASH_KEY, NULL);
  return self->review;
}

static void
start (WfEditor *editor, gboolean reads_all)
{
  wf_editor_leave_tool (editor);
  wf_editor_select (editor, WF_NO_REF);
  wf_editor_set_tool (editor, &wf_read_plan_tool);

  ReadPlanTool *self = (ReadPlanTool *) wf_editor_get_tool (editor);

  self->reads_all = reads_all;
  get_review (self);
}

void
wf_read_plan_tool_start (WfEditor *editor)
{
  start (editor, FALSE);
}

void
wf_read_plan_tool_start_all (WfEditor *editor)
{
  start (editor, TRUE);
}

WfPlanReview *
wf_read_plan_tool_get_review (WfEditor *editor)
{
  WfTool *tool = wf_editor_get_tool (editor);

  return tool->ops == &wf_read_plan_tool ? get_review ((ReadPlanTool *) tool) : NULL;
}

void
wf_read_plan_tool_accept (WfEditor *editor)
{
  WfPlanReview *review = wf_read_plan_tool_get_review (editor);

  if (review == NULL || !wf_plan_review_can_accept (review))
    return;

  ReadPlanTool *self = (ReadPlanTool *) wf_editor_get_tool (editor);
  const Stash stash = { g_steal_pointer (&self->review), self->reads_all, get_state (editor) };

  wf_editor_leave_tool (editor);
  wf_plan_review_accept (review);
  put_away (editor, stash);
}

static WfPictureTransform
get_transform (const WfEditor *editor, const WfFloorReading *reading)
{
  return wf_picture_transform_make (&wf_editor_get_floor (editor)->picture, &reading->info);
}

/* Takes in hand the name that is printed at the click, or else that of the room. */
static void
click (WfTool *tool)
{
  WfPlanReview *review = get_review ((ReadPlanTool *) tool);
  const WfFloorReading *reading = wf_plan_review_find_reading (review, wf_editor_get_floor_id (tool->editor));
  const GArray *names = wf_plan_review_get_names (review);

  if (reading == NULL)
    return;

  const WfPictureTransform transform = get_transform (tool->editor, reading);
  const WfPoint at = wf_picture_transform_to_picture (&transform, tool->pointer.at);
  const WfPlanRoom *room = reading->plan != NULL ? wf_plan_room_at (reading->plan, at) : NULL;
  double least = INFINITY;
  guint nearest = 0;

  for (guint i = 0; i < names->len; i++) {
    const WfReviewedName *name = &g_array_index (names, WfReviewedName, i);
    const double distance = wf_box_distance (name->place->label_box, at);

    if (name->reading == reading && distance < least &&
        (distance <= name->place->label_height || (room != NULL && room == name->place->room))) {
      least = distance;
      nearest = i;
    }
  }
  if (isfinite (least))
    wf_plan_review_go_to (review, nearest);
}

static gboolean
key (WfTool *tool, WfKey pressed)
{
  WfPlanReview *review = get_review ((ReadPlanTool *) tool);

  if (pressed == WF_KEY_ENTER &&
      wf_plan_review_get_position (review) < wf_plan_review_get_names (review)->len)
    wf_plan_review_keep (review);
  else if (pressed == WF_KEY_ENTER)
    wf_read_plan_tool_accept (tool->editor);
  return pressed != WF_KEY_ESCAPE;
}

static void
draw_room (cairo_t *cr, const WfScene *scene, const WfPictureTransform *transform, const WfPlanRoom *room,
           WfColour colour, double alpha)
{
  g_autoptr (GArray) outline = wf_conflate_dup_outline (room, transform);

  wf_pen_polygon (cr, &scene->viewport, WF_ARRAY_DATA (WfPoint, outline), outline->len);
  wf_pen_set_colour (cr, colour, alpha);
  cairo_fill (cr);
}

static void
draw_network (cairo_t *cr, const WfScene *scene, const WfPictureTransform *transform, const WfPlan *plan)
{
  static const WfStroke stroke = { WF_COLOUR_NETWORK, 1, 1.75 };
  const WfPoint *points = WF_ARRAY_DATA (WfPoint, plan->points);
  WfWideLines lines;

  WF_ARRAY_FOREACH (const WfPlanRoom, room, plan->rooms) {
    if (room->is_hall)
      draw_room (cr, scene, transform, room, WF_COLOUR_NETWORK, 0.14);
  }
  wf_wide_lines_begin (&lines, cr, &scene->viewport, &stroke, 1);
  WF_ARRAY_FOREACH (const WfProposedLink, link, plan->links) {
    if (!link->is_guessed)
      wf_wide_lines_add (&lines, wf_picture_transform_to_floor (transform, points[link->from]),
                         wf_picture_transform_to_floor (transform, points[link->to]));
  }
  wf_wide_lines_end (&lines);
  WF_ARRAY_FOREACH (const WfProposedLink, link, plan->links) {
    if (link->is_guessed)
      wf_pen_segment (cr, &scene->viewport, wf_picture_transform_to_floor (transform, points[link->from]),
                      wf_picture_transform_to_floor (transform, points[link->to]));
  }
  wf_pen_stroke_dashed (cr, WF_COLOUR_GUESSED, 2, 5, 5);
}

static void
draw_label_box (cairo_t *cr, const WfScene *scene, const WfPictureTransform *transform,
                const WfProposedPlace *place)
{
  const WfBox box = wf_box_grow (place->label_box, place->label_height / 3);
  WfPoint corners[4];

  wf_box_get_corners (box, corners);
  for (gsize i = 0; i < G_N_ELEMENTS (corners); i++)
    corners[i] = wf_picture_transform_to_floor (transform, corners[i]);
  wf_pen_polygon (cr, &scene->viewport, corners, G_N_ELEMENTS (corners));
}

static void
draw (WfTool *tool, cairo_t *cr, const WfScene *scene)
{
  const WfPlanReview *review = get_review ((ReadPlanTool *) tool);
  const WfFloorReading *reading = wf_plan_review_find_reading (review, scene->floor);
  const GArray *names = wf_plan_review_get_names (review);

  if (reading == NULL || (reading->plan == NULL && reading->places->len == 0))
    return;

  const WfPictureTransform transform = get_transform (tool->editor, reading);
  const guint position = wf_plan_review_get_position (review);
  const WfReviewedName *in_hand =
      position < names->len ? &g_array_index (names, WfReviewedName, position) : NULL;

  WF_ARRAY_FOREACH (const WfProposedPlace, place, reading->places) {
    const gboolean is_in_hand = in_hand != NULL && in_hand->place == place;

    if (place->owns_room && (is_in_hand || !place->is_dropped))
      draw_room (cr, scene, &transform, place->room, is_in_hand ? WF_COLOUR_SELECTION : WF_COLOUR_HINT,
                 is_in_hand ? 0.3 : 0.14);
  }
  if (reading->plan != NULL)
    draw_network (cr, scene, &transform, reading->plan);
  WF_ARRAY_FOREACH (const WfProposedPlace, place, reading->places) {
    if (!place->owns_room && !place->is_dropped)
      draw_label_box (cr, scene, &transform, place);
  }
  wf_pen_stroke_cased (cr, WF_COLOUR_HINT, 1.25);
  if (in_hand != NULL && in_hand->reading == reading) {
    draw_label_box (cr, scene, &transform, in_hand->place);
    wf_pen_stroke_cased (cr, WF_COLOUR_SELECTION, 2.5);
  }
}

static const char *
hint (WfTool *tool)
{
  const WfPlanReview *review = get_review ((ReadPlanTool *) tool);

  if (wf_plan_review_is_reading (review))
    return _ ("Reading the walls and the names…");
  if (!wf_plan_review_can_accept (review))
    return _ ("There is nothing to add");
  if (wf_plan_review_get_position (review) == wf_plan_review_get_names (review)->len)
    return _ ("Enter adds it all to the venue");
  return _ (
      "Enter accepts this name · Type to correct it · Delete drops it · Click a room to check its name");
}

static void
clear (WfTool *tool)
{
  const ReadPlanTool *self = (ReadPlanTool *) tool;

  if (self->review != NULL)
    put_away (tool->editor, (Stash){ self->review, self->reads_all, get_state (tool->editor) });
}

const WfToolOps wf_read_plan_tool = {
  .id = "read-plan",
  .size = sizeof (ReadPlanTool),
  .spans_floors = TRUE,
  .has_panel = TRUE,
  .click = click,
  .key = key,
  .draw = draw,
  .hint = hint,
  .clear = clear,
};
