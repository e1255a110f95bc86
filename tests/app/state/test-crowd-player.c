#include "app/canvas/wf-frame.h"
#include "app/crowd/wf-crowd-text.h"
#include "app/hand.h"
#include "app/routing/wf-answer-rows.h"
#include "app/state/wf-crowd-camera.h"
#include "app/state/wf-route-session.h"
#include "app/state/wf-view.h"
#include "app/watch.h"
#include "render/map/wf-paint-crowd.h"
#include "render/pixels.h"

#define GROUP 60

static WfEditor *
route_between (const WfVenue *venue, WfId from, WfId to)
{
  WfEditor *editor = watch_new_editor_on (&wf_select_tool, venue);

  wf_route_session_set_stop (editor->route_session, 0, (WfStop){ WF_STOP_NODE, from });
  wf_route_session_set_stop (editor->route_session, 1, (WfStop){ WF_STOP_NODE, to });
  return editor;
}

/* 20 m of hall, a door at x = 300, a right turn, 16 s of stairs and 20 m upstairs; each 10 s for 10 m. */
static WfEditor *
route_upstairs (void)
{
  g_autoptr (WfVenue) venue = wf_test_read_venue (
      "'speeds': {'walk': 1}, 'floors': [{'id': 'G', 'scale': 0.1}, {'id': '1', 'level': 1, 'scale': 0.1}],"
      "'nodes': [{'id': 1, 'x': 100, 'y': 200}, {'id': 2, 'x': 300, 'y': 200}, {'id': 3, 'x': 400, 'y': 200},"
      " {'id': 4, 'x': 400, 'y': 400}, {'id': 5, 'floor': '1', 'x': 400, 'y': 400},"
      " {'id': 6, 'floor': '1', 'x': 600, 'y': 400}],"
      "'links': [{'from': 1, 'to': 2, 'width': 4}, {'from': 2, 'to': 3, 'width': 1}, {'from': 3, 'to': 4},"
      " {'from': 4, 'to': 5, 'kind': 'stairs', 'width': 4}, {'from': 5, 'to': 6}]");

  return route_between (venue, 1, 6);
}

static void
wait_for_recording (WfWalk *walk)
{
  while (wf_job_is_busy (walk->job))
    g_main_context_iteration (NULL, TRUE);
}

static void
catch_up (WfWalk *walk)
{
  wait_for_recording (walk);
  while (walk->shown_s < wf_walk_get_position (walk))
    wf_walk_tick (walk, 0);
}

static void
play (WfWalk *walk, double seconds, guint n_frames)
{
  wait_for_recording (walk);
  for (guint i = 0; i < n_frames; i++)
    wf_walk_tick (walk, seconds / n_frames);
  catch_up (walk);
}

static void
seek (WfWalk *walk, double seconds)
{
  wf_walk_seek (walk, seconds);
  catch_up (walk);
}

static WfPoint
locate_walker (const WfWalk *walk)
{
  return wf_crowd_get_walker (walk->crowd, 0).at;
}

static WfAction
get_action (const WfWalk *walk)
{
  return wf_route_query_get_step (walk->plan, walk->step)->step->action;
}

static gboolean
is_upstairs (WfEditor *editor)
{
  return wf_editor_get_floor (editor)->level == 1;
}

static void
test_one_walker (void)
{
  g_autoptr (WfEditor) editor = route_upstairs ();
  WfWalk *walk = editor->walk;

  wf_walk_toggle (walk);
  play (walk, 10, 40);
  g_assert_cmpfloat_with_epsilon (locate_walker (walk).x, 200, 3);
  g_assert_cmpint (get_action (walk), ==, WF_ACTION_DEPART);

  wf_walk_toggle (walk);
  g_assert_false (wf_walk_wants_ticks (walk));
  play (walk, 10, 40);
  g_assert_cmpfloat (walk->shown_s, ==, 10);

  wf_walk_toggle (walk);
  wf_walk_set_speed (walk, 4);
  play (walk, 11, 44);
  g_assert_cmpint (get_action (walk), ==, WF_ACTION_STAIRS);
  play (walk, 5, 20);
  g_assert_true (is_upstairs (editor));

  play (walk, 10, 40);
  g_assert_true (wf_walk_is_over (walk));
  g_assert_false (wf_walk_wants_ticks (walk));
  g_assert_cmpint (get_action (walk), ==, WF_ACTION_ARRIVE);
  g_assert_cmpfloat_with_epsilon (walk->length_s, 86, 1);

  wf_walk_toggle (walk);
  g_assert_true (walk->is_playing);
  g_assert_cmpfloat (walk->shown_s, ==, 0);
  g_assert_false (is_upstairs (editor));
}

static void
test_directions_of_several_legs (void)
{
  g_autoptr (WfEditor) editor = route_upstairs ();
  WfWalk *walk = editor->walk;

  wf_route_session_set_stop (editor->route_session, 2, (WfStop){ WF_STOP_NODE, 2 });
  wf_walk_toggle (walk);
  wait_for_recording (walk);
  for (guint i = walk->plan->steps->len; i-- > 0;) {
    if (wf_route_query_get_step (walk->plan, i)->step->seconds == 0)
      continue;
    wf_step_rows.activate (editor, i);
    catch_up (walk);
    g_assert_cmpuint (walk->step, ==, i);
  }
}

static void
assert_same_crowd (const WfCrowd *a, const WfCrowd *b)
{
  for (guint i = 0; i < GROUP; i++) {
    g_assert_cmpint (wf_crowd_get_walker (a, i).state, ==, wf_crowd_get_walker (b, i).state);
    g_assert_true (wf_point_equal (wf_crowd_get_walker (a, i).at, wf_crowd_get_walker (b, i).at));
  }
}

static void
test_same_run_however_played (void)
{
  g_autoptr (WfEditor) editor = route_upstairs ();
  g_autoptr (WfCrowd) expected =
      wf_crowd_new (wf_route_session_get_trip (editor->route_session), GROUP, 7, NULL);
  WfWalk *walk = editor->walk;

  wf_crowd_advance_to (expected, 41.25);
  for (guint n_frames = 1; n_frames <= 4096; n_frames *= 16) {
    wf_walk_send (walk, GROUP, 7);
    play (walk, 41.25, n_frames);
    assert_same_crowd (walk->crowd, expected);
  }
  for (guint i = 0; i < 20; i++) {
    seek (walk, g_test_rand_double_range (0, walk->length_s));
    seek (walk, 41.25);
    assert_same_crowd (walk->crowd, expected);
  }
}

static guint
count_drawn (WfEditor *editor, WfBox box, WfColour colour)
{
  g_autoptr (WfFrame) frame = wf_frame_new (editor);

  return pixels_count (wf_frame_draw (frame, 1, WF_COLOUR_WHITE),
                       wf_viewport_box_to_screen (&editor->viewport, box), colour);
}

/* Whether the end of the run tints the ground at @at. */
static gboolean
is_tinted (WfEditor *editor, WfPoint at)
{
  g_autoptr (WfFrame) frame = wf_frame_new (editor);
  cairo_surface_t *image = wf_frame_draw (frame, 1, WF_COLOUR_WHITE);
  const WfPoint bare = { at.x, at.y + 100 };

  return pixels_get (image, wf_viewport_to_screen (&editor->viewport, at)) !=
         pixels_get (image, wf_viewport_to_screen (&editor->viewport, bare));
}

static void
test_group (void)
{
  const WfBox door = { 150, 170, 320, 230 };
  g_autoptr (WfEditor) editor = route_upstairs ();
  WfWalk *walk = editor->walk;

  wf_walk_send (walk, GROUP, 1);
  wf_walk_set_follows (walk, FALSE);
  seek (walk, 40);
  g_assert_cmpuint (count_drawn (editor, door, WF_COLOUR_HELD_UP), >, 0);

  /* The end is asked for before it is known. */
  wf_walk_send (walk, GROUP, 1);
  seek (walk, INFINITY);

  g_autofree char *text = wf_walk_describe (walk);
  g_autofree char *last = wf_walk_format_time (walk, walk->outcome->result.last_seconds);

  g_assert_cmpuint (walk->outcome->result.arrived, ==, GROUP);
  g_assert_nonnull (strstr (text, last));
  g_assert_false (is_upstairs (editor));
  g_assert_true (is_tinted (editor, (WfPoint){ 265, 214 }));
  g_assert_false (is_tinted (editor, (WfPoint){ 304, 214 }));
}

static void
test_counts_everybody (void)
{
  g_autoptr (WfEditor) editor = route_upstairs ();
  g_autofree char *text = NULL;
  guint64 total = 0;

  wf_walk_send (editor->walk, GROUP, 1);
  seek (editor->walk, 3);

  g_autofree char *markup = wf_walk_describe (editor->walk);

  g_assert_true (pango_parse_markup (markup, -1, 0, NULL, &text, NULL, NULL));

  g_auto (GStrv) words = g_strsplit (text, " ", -1);

  for (gsize i = 0; words[i] != NULL; i++)
    total += g_ascii_strtoull (words[i], NULL, 10);
  g_assert_cmpuint (total, ==, GROUP);
}

static void
test_follows_the_queue_after_the_leader (void)
{
  g_autoptr (WfEditor) editor = route_upstairs ();
  WfWalk *walk = editor->walk;

  wf_walk_send (walk, 2 * GROUP, 1);
  seek (walk, 80);
  g_assert_true (is_upstairs (editor));
  seek (walk, 90);
  g_assert_false (is_upstairs (editor));
  seek (walk, walk->outcome->result.last_seconds - 5);
  g_assert_true (is_upstairs (editor));
}

static void
test_ends_at_the_routes_time (void)
{
  g_autoptr (WfVenue) venue = wf_test_read_venue (
      "'speeds': {'walk': 1}, 'floors': [{'id': 'G', 'scale': 1}], 'links': [{'from': 1, 'to': 2}],"
      "'nodes': [{'id': 1, 'x': 0, 'y': 0}, {'id': 2, 'x': 62.4, 'y': 0}]");
  g_autoptr (WfEditor) editor = route_between (venue, 1, 2);

  wf_walk_toggle (editor->walk);
  seek (editor->walk, INFINITY);

  g_autofree char *length = wf_walk_format_time (editor->walk, editor->walk->length_s);

  g_assert_cmpstr (length, ==, "1:02");
}

static void
test_survives_a_stray_click (void)
{
  g_autoptr (WfEditor) editor = route_upstairs ();

  wf_editor_set_tool (editor, &wf_route_tool);
  wf_walk_toggle (editor->walk);
  hand_click (editor, 200, 250, HAND_PLAIN);
  g_assert_true (wf_walk_is_open (editor->walk));
  watch_assert_hint (editor, "Esc closes the walk");
  wf_tool_key (editor->tool, WF_KEY_ESCAPE);
  watch_assert_hint (editor, "another route");
}

static void
test_follows_until_a_pan (void)
{
  g_autoptr (WfEditor) editor = route_upstairs ();
  WfWalk *walk = editor->walk;

  wf_walk_toggle (walk);
  wait_for_recording (walk);
  wf_view_zoom_at (editor, wf_viewport_to_screen (&editor->viewport, locate_walker (walk)), 10);
  play (walk, 40, 40);
  g_assert_true (wf_box_contains (wf_viewport_get_visible (&editor->viewport, 0), locate_walker (walk)));

  wf_view_pan (editor, (WfPoint){ 5, 0 });

  const WfPoint origin = editor->viewport.origin;

  play (walk, 9, 9);
  g_assert_true (wf_point_equal (editor->viewport.origin, origin));
  play (walk, 30, 30);
  g_assert_true (is_upstairs (editor));
  wf_walk_set_follows (walk, TRUE);
  g_assert_true (wf_box_contains (wf_viewport_get_visible (&editor->viewport, 0), locate_walker (walk)));
}

static void
reverse (WfEditor *editor)
{
  wf_route_session_reverse (editor->route_session);
}

static void
go_step_free (WfEditor *editor)
{
  wf_route_session_set_request (editor->route_session, &(WfRequest){ .step_free = TRUE });
}

static void
move_node (WfEditor *editor)
{
  hand_drag (editor, (WfPoint){ 400, 200 }, (WfPoint){ 450, 150 }, HAND_PLAIN);
}

static void
escape (WfEditor *editor)
{
  wf_tool_key (editor->tool, WF_KEY_ESCAPE);
}

static void
test_never_stale (void)
{
  static void (*const changes[]) (WfEditor * editor) = { reverse, go_step_free, move_node, escape };

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (changes); i++) {
    g_autoptr (WfEditor) editor = route_upstairs ();

    wf_walk_send (editor->walk, GROUP, 1);
    if (i % 2 == 0)
      play (editor->walk, 5, 1);
    changes[i / 2](editor);
    g_assert_false (wf_walk_is_open (editor->walk));
    g_assert_false (wf_job_is_busy (editor->walk->job));
    g_assert_null (editor->walk->crowd);
  }
}

static void
test_without_a_scale_or_a_route (void)
{
  g_autoptr (WfVenue) venue = wf_test_sketch ("0,0 900,0 0,50", "1-2", NULL);
  g_autoptr (WfEditor) editor = route_between (venue, 1, 2);
  WfWalk *walk = editor->walk;

  wf_walk_send (walk, GROUP, 1);
  play (walk, 15, 15);

  g_autofree char *time = wf_walk_format_time (walk, wf_walk_get_position (walk));

  g_assert_false (wf_walk_is_group (walk));
  g_assert_cmpstr (time, ==, "50%");

  wf_route_session_set_stop (editor->route_session, 1, (WfStop){ WF_STOP_NODE, 1 });
  wf_walk_toggle (walk);
  play (walk, 1, 1);
  g_assert_true (wf_walk_is_over (walk));

  wf_route_session_set_stop (editor->route_session, 1, (WfStop){ WF_STOP_NODE, 3 });
  wf_walk_toggle (walk);
  g_assert_false (wf_walk_is_open (walk));
  g_assert_nonnull (strstr (watch_message (editor), "no route"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/walk/one-walker", test_one_walker);
  g_test_add_func ("/walk/directions-of-several-legs", test_directions_of_several_legs);
  g_test_add_func ("/walk/same-run-however-played", test_same_run_however_played);
  g_test_add_func ("/walk/group", test_group);
  g_test_add_func ("/walk/follows-until-a-pan", test_follows_until_a_pan);
  g_test_add_func ("/walk/counts-everybody", test_counts_everybody);
  g_test_add_func ("/walk/follows-the-queue-after-the-leader", test_follows_the_queue_after_the_leader);
  g_test_add_func ("/walk/ends-at-the-routes-time", test_ends_at_the_routes_time);
  g_test_add_func ("/walk/survives-a-stray-click", test_survives_a_stray_click);
  g_test_add_func ("/walk/never-stale", test_never_stale);
  g_test_add_func ("/walk/without-a-scale-or-a-route", test_without_a_scale_or_a_route);
  return g_test_run ();
}
