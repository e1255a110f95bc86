/* Reading a floor plan in the editor, and what the tools and the checker make of its walls. */

#include "app/commands/wf-edit-commands.h"
#include "app/hand.h"
#include "app/jobs.h"
#include "app/watch.h"
#include "base/wf-array.h"
#include "check/wf-check.h"
#include "support/wf-test-files.h"
#include "trace/ink-plan.h"
#include "venue/edit/wf-connector.h"
#include "venue/edit/wf-edit.h"
#include "venue/edit/wf-floor-edit.h"
#include "venue/edit/wf-named-landing.h"
#include "venue/edit/wf-walls.h"
#include "venue/model/wf-query.h"

#define DOOR_PX 20
#define N_ROOMS 8

typedef struct {
  InkPlan ink;
  const InkRoom *rooms;
  WfEditor *editor;
  const WfVenue *venue;
} Fixture;

static void
settle (void)
{
  while (jobs_are_busy ())
    g_main_context_iteration (NULL, TRUE);
}

static void
set_up (Fixture *self, gconstpointer style)
{
  g_autofree char *folder = wf_test_make_folder ();
  g_autofree char *path = g_build_filename (folder, "plan.png", NULL);
  g_autoptr (WfVenue) venue = wf_venue_new ();
  WfFloorPicture placement = wf_default_floor.picture;

  ink_plan_init (&self->ink, &(InkSpec){ 1, N_ROOMS / 2, DOOR_PX, .style = GPOINTER_TO_UINT (style) }, path);
  placement.path = path;
  wf_floors_start_from_picture (venue, &placement);
  self->rooms = WF_ARRAY_DATA (InkRoom, self->ink.rooms);
  self->editor = watch_new_editor_on (&wf_select_tool, venue);
  self->venue = wf_editor_get_venue (self->editor);
  wf_pictures_add (wf_editor_get_pictures (self->editor), &placement, self->ink.picture);
  settle ();
}

static void
tear_down (Fixture *self, gconstpointer style)
{
  settle ();
  g_object_unref (self->editor);
  ink_plan_clear (&self->ink);
}

/* NULL, with the test skipped, in a build without Tesseract. */
static WfPlanReview *
read_floors (const Fixture *self, void (*start) (WfEditor *editor))
{
  start (self->editor);
  settle ();

  WfPlanReview *review = wf_read_plan_tool_get_review (self->editor);
  g_autofree char *problem = wf_plan_review_dup_problem (review);

  if (problem == NULL)
    return review;
  g_assert_nonnull (strstr (problem, "esseract"));
  g_test_skip (problem);
  return NULL;
}

static gboolean
read_and_accept (const Fixture *self, void (*start) (WfEditor *editor))
{
  if (read_floors (self, start) == NULL)
    return FALSE;
  wf_read_plan_tool_accept (self->editor);
  return TRUE;
}

static const WfPlace *
get_place_in (const Fixture *self, const InkRoom *room)
{
  return wf_query_room_at (self->venue, wf_editor_get_floor_id (self->editor), room->far_corner);
}

static guint
count_problems (const Fixture *self, const char *code)
{
  g_autoptr (GPtrArray) problems = wf_check (self->venue, WF_UNITS_METRIC, NULL, NULL);
  guint n = 0;

  for (guint i = 0; i < problems->len; i++)
    n += g_str_equal (((const WfProblem *) problems->pdata[i])->code, code);
  return n;
}

static WfId
draw_link (const Fixture *self, WfPoint from, WfPoint to)
{
  WfVenue *venue = wf_editor_begin (self->editor, "Draw");
  const WfId floor = wf_editor_get_floor_id (self->editor), start = wf_edit_add_node (venue, floor, from);

  wf_edit_link (venue, start, wf_edit_add_node (venue, floor, to));
  wf_editor_commit (self->editor);
  return start;
}

static void
draw_corridor (const Fixture *self)
{
  draw_link (self, (WfPoint){ self->rooms[0].door.x, self->ink.corridor.y },
             (WfPoint){ self->rooms[3].door.x, self->ink.corridor.y });
}

static void
test_one_step_and_nothing_doubled (Fixture *self, gconstpointer style)
{
  if (!read_and_accept (self, wf_read_plan_tool_start))
    return;
  for (int i = 0; i < N_ROOMS; i++) {
    const WfPlace *place = get_place_in (self, &self->rooms[i]);

    g_assert_cmpstr (place->name, ==, self->rooms[i].name);
    g_assert_cmpstr (place->code, ==, self->rooms[i].name);
    g_assert_true (wf_room_surrounds (place, wf_venue_get_node (self->venue, place->access.ids[0])->at));
  }
  g_assert_cmpuint (count_problems (self, "unreachable") + count_problems (self, "link-through-wall"), ==, 0);
  g_assert_cmpuint (watch_count_steps (self->editor), ==, 1);

  read_and_accept (self, wf_read_plan_tool_start);
  g_assert_cmpstr (watch_message (self->editor), ==, "All of this is in the venue already");
  g_assert_cmpuint (watch_count_steps (self->editor), ==, 1);
}

static void
test_joins_a_traced_corridor (Fixture *self, gconstpointer style)
{
  draw_corridor (self);
  if (!read_and_accept (self, wf_read_plan_tool_start))
    return;

  const WfBox across = { self->rooms[1].far_corner.x, self->ink.corridor.y - DOOR_PX,
                         self->rooms[1].far_corner.x, self->ink.corridor.y + DOOR_PX };

  g_assert_cmpuint (wf_query_count (self->venue, WF_ITEM_LINK, wf_editor_get_floor_id (self->editor), across),
                    ==, 1);
  g_assert_cmpuint (wf_venue_count (self->venue, WF_ITEM_PLACE), ==, N_ROOMS);
  g_assert_cmpuint (count_problems (self, "unreachable") + count_problems (self, "island"), ==, 0);
}

static void
test_review (Fixture *self, gconstpointer style)
{
  WfPlanReview *review = read_floors (self, wf_read_plan_tool_start);

  if (review == NULL)
    return;

  const GArray *names = wf_plan_review_get_names (review);

  for (guint i = 1; i < names->len; i++)
    g_assert_cmpfloat (g_array_index (names, WfReviewedName, i - 1).place->confidence, <=,
                       g_array_index (names, WfReviewedName, i).place->confidence);
  hand_click (self->editor, self->rooms[2].far_corner.x, self->rooms[2].far_corner.y, HAND_PLAIN);
  wf_plan_review_correct (review, " Toilets 203 ");
  wf_editor_send_key (self->editor, WF_KEY_ENTER);
  hand_click (self->editor, self->rooms[5].middle.x, self->rooms[5].middle.y, HAND_PLAIN);
  wf_plan_review_drop (review);

  /* Neither a stray Esc nor an undo loses a correction. */
  wf_editor_send_key (self->editor, WF_KEY_ESCAPE);
  g_assert_cmpuint (wf_venue_count (self->venue, WF_ITEM_NODE), ==, 0);
  read_and_accept (self, wf_read_plan_tool_start);
  wf_editor_undo (self->editor);
  read_and_accept (self, wf_read_plan_tool_start);
  g_assert_cmpstr (get_place_in (self, &self->rooms[2])->name, ==, "Toilets");
  g_assert_cmpstr (get_place_in (self, &self->rooms[2])->category, ==, "toilet");
  g_assert_null (get_place_in (self, &self->rooms[5]));
  g_assert_cmpuint (wf_venue_count (self->venue, WF_ITEM_PLACE), ==, N_ROOMS - 1);

  /* Only the name that is no place yet is offered again. */
  g_assert_cmpuint (wf_plan_review_get_names (read_floors (self, wf_read_plan_tool_start))->len, ==, 1);
}

static void
test_cancelled_while_reading (Fixture *self, gconstpointer style)
{
  wf_read_plan_tool_start (self->editor);
  wf_editor_send_key (self->editor, WF_KEY_ENTER);
  g_assert_true (wf_plan_review_is_reading (wf_read_plan_tool_get_review (self->editor)));
  wf_editor_send_key (self->editor, WF_KEY_ESCAPE);
  settle ();
  g_assert_null (wf_read_plan_tool_get_review (self->editor));
  g_assert_cmpuint (watch_count_steps (self->editor), ==, 0);
}

static void
test_guessed_links_are_confirmed (Fixture *self, gconstpointer style)
{
  if (!read_and_accept (self, wf_read_plan_tool_start))
    return;
  g_assert_cmpuint (count_problems (self, "guessed-link"), ==, N_ROOMS);
  wf_editor_select_all (self->editor);
  wf_command_confirm_links (self->editor);
  g_assert_cmpuint (count_problems (self, "guessed-link") + count_problems (self, "link-through-wall"), ==,
                    0);
}

static void
rename_room (const Fixture *self, WfId floor, const InkRoom *room, const char *name)
{
  WfPlace place = *wf_query_room_at (self->venue, floor, room->middle);

  place.name = name;
  wf_venue_put (wf_editor_begin (self->editor, "Rename"), WF_ITEM_PLACE, &place);
  wf_editor_commit (self->editor);
}

static void
test_every_floor_and_its_stairs (Fixture *self, gconstpointer style)
{
  const WfId ground = wf_editor_get_floor_id (self->editor);
  const WfFloorPicture placement = wf_editor_get_floor (self->editor)->picture;
  const WfId upper = wf_floors_add (wf_editor_begin (self->editor, "Add"), ground, &placement);

  wf_editor_commit (self->editor);
  if (!read_and_accept (self, wf_read_plan_tool_start_all))
    return;
  g_assert_cmpuint (wf_query_count (self->venue, WF_ITEM_PLACE, upper, WF_BOX_ALL), ==, N_ROOMS);
  g_assert_cmpuint (watch_count_steps (self->editor), ==, 2);

  /* The name counts for more than the position. */
  rename_room (self, ground, &self->rooms[0], "Stairs A");
  rename_room (self, upper, &self->rooms[3], "Stairs A");
  rename_room (self, upper, &self->rooms[0], "Lift");

  const WfId foot = wf_query_room_at (self->venue, ground, self->rooms[0].middle)->access.ids[0];
  const WfId floors[] = { ground, upper };

  g_assert_null (wf_connector_match_landing (self->venue, foot, WF_KIND_LIFT, upper));
  wf_connector_set (wf_editor_begin (self->editor, "Join"), foot,
                    &(WfConnectorSpec){ WF_KIND_STAIRS, .floors = { floors, 2 }, .reach = 5 });
  wf_editor_commit (self->editor);
  g_assert_cmpstr (wf_named_landing_at (
                       self->venue, wf_link_get_other_end (wf_connector_find_link (self->venue, foot), foot))
                       ->name,
                   ==, "Stairs A");
}

static void
test_place_tool (Fixture *self, gconstpointer style)
{
  const InkRoom *room = &self->rooms[1];

  /* The nearest path is in the next room. */
  draw_corridor (self);
  draw_link (self, self->rooms[2].door, (WfPoint){ room->far_corner.x + 1.5 * DOOR_PX, room->far_corner.y });
  wf_editor_set_tool (self->editor, &wf_place_tool);
  hand_move (self->editor, room->far_corner.x, room->far_corner.y, HAND_PLAIN);
  settle ();
  hand_click (self->editor, room->far_corner.x, room->far_corner.y, HAND_PLAIN);

  const WfPlace *place = wf_query_room_at (self->venue, wf_editor_get_floor_id (self->editor), room->middle);

  g_assert_nonnull (place);
  g_assert_cmpfloat (
      wf_point_distance (wf_venue_get_node (self->venue, place->access.ids[0])->at, room->door), <,
      0.25 * DOOR_PX);
  g_assert_cmpuint (wf_venue_get_degree (self->venue, place->access.ids[0]), ==, 1);
  g_assert_cmpuint (count_problems (self, "tie-through-wall") + count_problems (self, "link-through-wall"),
                    ==, 0);
  if (wf_picture_reading_peek_labels (wf_editor_get_reading (self->editor)) != NULL)
    g_assert_cmpstr (place->name, ==, room->name);

  wf_editor_set_tool (self->editor, &wf_select_tool);
  wf_editor_select (self->editor, WF_NO_REF);
  hand_press (self->editor, room->middle.x, room->middle.y, HAND_PLAIN);
  hand_release (self->editor, room->middle.x, room->middle.y, HAND_PLAIN);
  g_assert_cmpuint (wf_item_set_count (wf_editor_get_selected (self->editor), WF_ITEM_PLACE), ==, 1);
}

static void
test_checker_sees_the_picture (Fixture *self, gconstpointer style)
{
  const WfId next_door = draw_link (self, self->rooms[2].middle, self->rooms[2].door);
  WfPlace place = wf_default_place;

  draw_corridor (self);
  g_assert_cmpuint (count_problems (self, "link-through-wall"), ==, 0);
  draw_link (self, self->rooms[4].middle, self->rooms[5].middle);
  g_assert_cmpuint (count_problems (self, "link-through-wall"), ==, 1);

  place.name = "Office";
  place.floor = wf_editor_get_floor_id (self->editor);
  place.at = self->rooms[1].middle;
  place.access = (WfIds){ &next_door, 1 };
  wf_venue_put (wf_editor_begin (self->editor, "Add"), WF_ITEM_PLACE, &place);
  wf_editor_commit (self->editor);
  g_assert_cmpuint (count_problems (self, "tie-through-wall"), ==, 1);
}

static void
add_test (const char *path, InkStyle style, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, GUINT_TO_POINTER (style), set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  add_test ("/read-plan/one-step-and-nothing-doubled", INK_SWINGS | INK_BACK_DOORS,
            test_one_step_and_nothing_doubled);
  add_test ("/read-plan/joins-a-traced-corridor", 0, test_joins_a_traced_corridor);
  add_test ("/read-plan/review", 0, test_review);
  add_test ("/read-plan/cancelled-while-reading", 0, test_cancelled_while_reading);
  add_test ("/read-plan/guessed-links-are-confirmed", INK_NO_DOORS, test_guessed_links_are_confirmed);
  add_test ("/read-plan/every-floor-and-its-stairs", 0, test_every_floor_and_its_stairs);
  add_test ("/read-plan/place-tool", 0, test_place_tool);
  add_test ("/read-plan/checker-sees-the-picture", 0, test_checker_sees_the_picture);
  return g_test_run ();
}
