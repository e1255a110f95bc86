/* The crowd player, its texts, and how the view follows it. */

#include "app/canvas/wf-frame.h"
#include "app/crowd/wf-crowd-text.h"
#include "app/hand.h"
#include "app/routing/wf-answer-rows.h"
#include "app/watch.h"
#include "render/map/wf-paint-crowd.h"
#include "render/pixels.h"

#define GROUP 60

static WfEditor *
route_between (const WfVenue *venue, WfId from, WfId to)
{
  WfEditor *editor = watch_new_editor_on (&wf_select_tool, venue);

  wf_route_session_set_stop (wf_editor_get_route_session (editor), 0, (WfStop){ WF_STOP_NODE, from });
  wf_route_session_set_stop (wf_editor_get_route_session (editor), 1, (WfStop){ WF_STOP_NODE, to });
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
wait_for_recording (WfCrowdPlayer *crowd_player)
{
  while (wf_crowd_player_is_recording (crowd_player))
    g_main_context_iteration (NULL, TRUE);
}

static void
catch_up (WfCrowdPlayer *crowd_player)
{
  wait_for_recording (crowd_player);
  while (wf_crowd_player_get_playback (crowd_player)->shown_s <
         wf_playback_get_position (wf_crowd_player_get_playback (crowd_player)))
    wf_crowd_player_tick (crowd_player, 0);
}

static void
play (WfCrowdPlayer *crowd_player, double seconds, guint n_frames)
{
  wait_for_recording (crowd_player);
  for (guint i = 0; i < n_frames; i++)
    wf_crowd_player_tick (crowd_player, seconds / n_frames);
  catch_up (crowd_player);
}

static void
seek (WfCrowdPlayer *crowd_player, double seconds)
{
  wf_crowd_player_seek (crowd_player, seconds);
  catch_up (crowd_player);
}

static WfPoint
locate_walker (const WfCrowdPlayer *crowd_player)
{
  return wf_crowd_get_walker (wf_crowd_player_get_playback (crowd_player)->crowd, 0).at;
}

static WfAction
get_action (const WfCrowdPlayer *crowd_player)
{
  return wf_route_query_get_step (wf_crowd_player_get_playback (crowd_player)->query,
                                  wf_crowd_player_get_playback (crowd_player)->step)
      ->step->action;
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
  WfCrowdPlayer *crowd_player = wf_editor_get_crowd_player (editor);

  wf_crowd_player_toggle (crowd_player);
  play (crowd_player, 10, 40);
  g_assert_cmpfloat_with_epsilon (locate_walker (crowd_player).x, 200, 3);
  g_assert_cmpint (get_action (crowd_player), ==, WF_ACTION_DEPART);

  wf_crowd_player_toggle (crowd_player);
  g_assert_false (wf_crowd_player_wants_ticks (crowd_player));
  play (crowd_player, 10, 40);
  g_assert_cmpfloat (wf_crowd_player_get_playback (crowd_player)->shown_s, ==, 10);

  wf_crowd_player_toggle (crowd_player);
  wf_crowd_player_set_speed (crowd_player, 4);
  play (crowd_player, 11, 44);
  g_assert_cmpint (get_action (crowd_player), ==, WF_ACTION_STAIRS);
  play (crowd_player, 5, 20);
  g_assert_true (is_upstairs (editor));

  play (crowd_player, 10, 40);
  g_assert_true (wf_playback_is_over (wf_crowd_player_get_playback (crowd_player)));
  g_assert_false (wf_crowd_player_wants_ticks (crowd_player));
  g_assert_cmpint (get_action (crowd_player), ==, WF_ACTION_ARRIVE);
  g_assert_cmpfloat_with_epsilon (wf_crowd_player_get_playback (crowd_player)->length_s, 86, 1);

  wf_crowd_player_toggle (crowd_player);
  g_assert_true (wf_crowd_player_get_playback (crowd_player)->is_playing);
  g_assert_cmpfloat (wf_crowd_player_get_playback (crowd_player)->shown_s, ==, 0);
  g_assert_false (is_upstairs (editor));
}

static void
test_directions_of_several_legs (void)
{
  g_autoptr (WfEditor) editor = route_upstairs ();
  WfCrowdPlayer *crowd_player = wf_editor_get_crowd_player (editor);

  wf_route_session_set_stop (wf_editor_get_route_session (editor), 2, (WfStop){ WF_STOP_NODE, 2 });
  wf_crowd_player_toggle (crowd_player);
  wait_for_recording (crowd_player);
  for (guint i = wf_crowd_player_get_playback (crowd_player)->query->steps->len; i-- > 0;) {
    if (wf_route_query_get_step (wf_crowd_player_get_playback (crowd_player)->query, i)->step->seconds == 0)
      continue;
    wf_step_rows.activate (editor, i);
    catch_up (crowd_player);
    g_assert_cmpuint (wf_crowd_player_get_playback (crowd_player)->step, ==, i);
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
      wf_crowd_new (wf_route_session_get_trip (wf_editor_get_route_session (editor)), GROUP, 7, NULL);
  WfCrowdPlayer *crowd_player = wf_editor_get_crowd_player (editor);

  wf_crowd_advance_to (expected, 41.25);
  for (guint n_frames = 1; n_frames <= 4096; n_frames *= 16) {
    wf_crowd_player_start (crowd_player, GROUP, 7);
    play (crowd_player, 41.25, n_frames);
    assert_same_crowd (wf_crowd_player_get_playback (crowd_player)->crowd, expected);
  }
  for (guint i = 0; i < 20; i++) {
    seek (crowd_player, g_test_rand_double_range (0, wf_crowd_player_get_playback (crowd_player)->length_s));
    seek (crowd_player, 41.25);
    assert_same_crowd (wf_crowd_player_get_playback (crowd_player)->crowd, expected);
  }
}

static guint
count_drawn (WfEditor *editor, WfBox box, WfColour colour)
{
  g_autoptr (WfFrame) frame = wf_frame_new (editor);

  return pixels_count (wf_frame_draw (frame, 1, WF_COLOUR_WHITE),
                       wf_viewport_box_to_screen (wf_editor_get_viewport (editor), box), colour);
}

/* Whether the end of the run tints the map at @at. */
static gboolean
is_tinted (WfEditor *editor, WfPoint at)
{
  g_autoptr (WfFrame) frame = wf_frame_new (editor);
  cairo_surface_t *image = wf_frame_draw (frame, 1, WF_COLOUR_WHITE);
  const WfPoint bare = { at.x, at.y + 100 };

  return pixels_get (image, wf_viewport_to_screen (wf_editor_get_viewport (editor), at)) !=
         pixels_get (image, wf_viewport_to_screen (wf_editor_get_viewport (editor), bare));
}

static void
test_group (void)
{
  const WfBox door = { 150, 170, 320, 230 };
  g_autoptr (WfEditor) editor = route_upstairs ();
  WfCrowdPlayer *crowd_player = wf_editor_get_crowd_player (editor);

  wf_crowd_player_start (crowd_player, GROUP, 1);
  wf_crowd_player_set_follows (crowd_player, FALSE);
  seek (crowd_player, 40);
  g_assert_cmpuint (count_drawn (editor, door, WF_COLOUR_HELD_UP), >, 0);

  /* The end is asked for before it is known. */
  wf_crowd_player_start (crowd_player, GROUP, 1);
  seek (crowd_player, INFINITY);

  g_autofree char *text = wf_crowd_text_describe (wf_crowd_player_get_playback (crowd_player));
  g_autofree char *last =
      wf_crowd_text_format_time (wf_crowd_player_get_playback (crowd_player),
                                 wf_crowd_player_get_playback (crowd_player)->outcome->result.last_seconds);

  g_assert_cmpuint (wf_crowd_player_get_playback (crowd_player)->outcome->result.arrived, ==, GROUP);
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

  wf_crowd_player_start (wf_editor_get_crowd_player (editor), GROUP, 1);
  seek (wf_editor_get_crowd_player (editor), 3);

  g_autofree char *markup = wf_crowd_text_describe (wf_editor_get_playback (editor));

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
  WfCrowdPlayer *crowd_player = wf_editor_get_crowd_player (editor);

  wf_crowd_player_start (crowd_player, 2 * GROUP, 1);
  seek (crowd_player, 80);
  g_assert_true (is_upstairs (editor));
  seek (crowd_player, 90);
  g_assert_false (is_upstairs (editor));
  seek (crowd_player, wf_crowd_player_get_playback (crowd_player)->outcome->result.last_seconds - 5);
  g_assert_true (is_upstairs (editor));
}

static void
test_ends_at_the_routes_time (void)
{
  g_autoptr (WfVenue) venue = wf_test_read_venue (
      "'speeds': {'walk': 1}, 'floors': [{'id': 'G', 'scale': 1}], 'links': [{'from': 1, 'to': 2}],"
      "'nodes': [{'id': 1, 'x': 0, 'y': 0}, {'id': 2, 'x': 62.4, 'y': 0}]");
  g_autoptr (WfEditor) editor = route_between (venue, 1, 2);

  wf_crowd_player_toggle (wf_editor_get_crowd_player (editor));
  seek (wf_editor_get_crowd_player (editor), INFINITY);

  g_autofree char *length =
      wf_crowd_text_format_time (wf_editor_get_playback (editor), wf_editor_get_playback (editor)->length_s);

  g_assert_cmpstr (length, ==, "1:02");
}

static void
test_survives_a_stray_click (void)
{
  g_autoptr (WfEditor) editor = route_upstairs ();

  wf_editor_set_tool (editor, &wf_route_tool);
  wf_crowd_player_toggle (wf_editor_get_crowd_player (editor));
  hand_click (editor, 200, 250, HAND_PLAIN);
  g_assert_true (wf_playback_is_open (wf_editor_get_playback (editor)));
  watch_assert_hint (editor, "Esc closes the walk");
  wf_editor_send_key (editor, WF_KEY_ESCAPE);
  watch_assert_hint (editor, "another route");
}

static void
test_follows_until_a_pan (void)
{
  g_autoptr (WfEditor) editor = route_upstairs ();
  WfCrowdPlayer *crowd_player = wf_editor_get_crowd_player (editor);

  wf_crowd_player_toggle (crowd_player);
  wait_for_recording (crowd_player);
  wf_view_zoom_at (wf_editor_get_view (editor),
                   wf_viewport_to_screen (wf_editor_get_viewport (editor), locate_walker (crowd_player)), 10);
  play (crowd_player, 40, 40);
  g_assert_true (wf_box_contains (wf_viewport_get_visible (wf_editor_get_viewport (editor), 0),
                                  locate_walker (crowd_player)));

  wf_view_pan (wf_editor_get_view (editor), (WfPoint){ 5, 0 });

  const WfPoint origin = wf_editor_get_viewport (editor)->origin;

  play (crowd_player, 9, 9);
  g_assert_true (wf_point_equal (wf_editor_get_viewport (editor)->origin, origin));
  play (crowd_player, 30, 30);
  g_assert_true (is_upstairs (editor));
  wf_crowd_player_set_follows (crowd_player, TRUE);
  g_assert_true (wf_box_contains (wf_viewport_get_visible (wf_editor_get_viewport (editor), 0),
                                  locate_walker (crowd_player)));
}

static void
reverse (WfEditor *editor)
{
  wf_route_session_reverse (wf_editor_get_route_session (editor));
}

static void
go_step_free (WfEditor *editor)
{
  wf_route_session_set_request (wf_editor_get_route_session (editor), &(WfRequest){ .step_free = TRUE });
}

static void
move_node (WfEditor *editor)
{
  hand_drag (editor, (WfPoint){ 400, 200 }, (WfPoint){ 450, 150 }, HAND_PLAIN);
}

static void
escape (WfEditor *editor)
{
  wf_editor_send_key (editor, WF_KEY_ESCAPE);
}

static void
test_never_stale (void)
{
  static void (*const changes[]) (WfEditor * editor) = { reverse, go_step_free, move_node, escape };

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (changes); i++) {
    g_autoptr (WfEditor) editor = route_upstairs ();

    wf_crowd_player_start (wf_editor_get_crowd_player (editor), GROUP, 1);
    if (i % 2 == 0)
      play (wf_editor_get_crowd_player (editor), 5, 1);
    changes[i / 2](editor);
    g_assert_false (wf_playback_is_open (wf_editor_get_playback (editor)));
    g_assert_false (wf_crowd_player_is_recording (wf_editor_get_crowd_player (editor)));
    g_assert_null (wf_editor_get_playback (editor)->crowd);
  }
}

static void
test_without_a_scale_or_a_route (void)
{
  g_autoptr (WfVenue) venue = wf_test_sketch ("0,0 900,0 0,50", "1-2", NULL);
  g_autoptr (WfEditor) editor = route_between (venue, 1, 2);
  WfCrowdPlayer *crowd_player = wf_editor_get_crowd_player (editor);

  wf_crowd_player_start (crowd_player, GROUP, 1);
  play (crowd_player, 15, 15);

  g_autofree char *time =
      wf_crowd_text_format_time (wf_crowd_player_get_playback (crowd_player),
                                 wf_playback_get_position (wf_crowd_player_get_playback (crowd_player)));

  g_assert_false (wf_playback_is_group (wf_crowd_player_get_playback (crowd_player)));
  g_assert_cmpstr (time, ==, "50%");

  wf_route_session_set_stop (wf_editor_get_route_session (editor), 1, (WfStop){ WF_STOP_NODE, 1 });
  wf_crowd_player_toggle (crowd_player);
  play (crowd_player, 1, 1);
  g_assert_true (wf_playback_is_over (wf_crowd_player_get_playback (crowd_player)));

  wf_route_session_set_stop (wf_editor_get_route_session (editor), 1, (WfStop){ WF_STOP_NODE, 3 });
  wf_crowd_player_toggle (crowd_player);
  g_assert_false (wf_playback_is_open (wf_crowd_player_get_playback (crowd_player)));
  g_assert_nonnull (strstr (watch_message (editor), "no route"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/crowd-player/one-walker", test_one_walker);
  g_test_add_func ("/crowd-player/directions-of-several-legs", test_directions_of_several_legs);
  g_test_add_func ("/crowd-player/same-run-however-played", test_same_run_however_played);
  g_test_add_func ("/crowd-player/group", test_group);
  g_test_add_func ("/crowd-player/follows-until-a-pan", test_follows_until_a_pan);
  g_test_add_func ("/crowd-player/counts-everybody", test_counts_everybody);
  g_test_add_func ("/crowd-player/follows-the-queue-after-the-leader",
                   test_follows_the_queue_after_the_leader);
  g_test_add_func ("/crowd-player/ends-at-the-routes-time", test_ends_at_the_routes_time);
  g_test_add_func ("/crowd-player/survives-a-stray-click", test_survives_a_stray_click);
  g_test_add_func ("/crowd-player/never-stale", test_never_stale);
  g_test_add_func ("/crowd-player/without-a-scale-or-a-route", test_without_a_scale_or_a_route);
  return g_test_run ();
}
