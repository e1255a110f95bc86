#include "app/hand.h"
#include "app/jobs.h"
#include "app/watch.h"
#include "support/wf-test-files.h"
#include "trace/photograph.h"
#include "venue/edit/wf-floor-edit.h"

static void
wait_for_jobs (void)
{
  while (jobs_are_busy ())
    g_main_context_iteration (NULL, TRUE);
}

static WfEditor *
start_on_photograph (const char *folder)
{
  g_autofree char *path = g_build_filename (folder, "wall.png", NULL);
  g_autoptr (WfVenue) venue = wf_venue_new ();
  const WfFloorPicture placement = { path, 1, 900, 700 };

  photograph_save (path);
  wf_floors_start_from_picture (venue, &placement);

  WfEditor *editor = watch_new_editor_on (&wf_select_tool, venue);

  wf_pictures_fetch (wf_editor_get_pictures (editor), &placement);
  wait_for_jobs ();
  wf_straighten_tool_start (editor);
  wait_for_jobs ();
  return editor;
}

static void
test_apply_and_undo (void)
{
  g_autofree char *folder = wf_test_make_folder ();
  g_autoptr (WfEditor) editor = start_on_photograph (folder);

  watch_assert_hint (editor, "Are these the corners");
  wf_editor_send_key (editor, WF_KEY_ENTER);
  wait_for_jobs ();

  const WfFloorPicture *picture = &wf_editor_get_floor (editor)->picture;

  g_assert_true (g_str_has_suffix (picture->path, "/wall-straight.jpg"));
  g_assert_cmpfloat_with_epsilon (picture->width / picture->height, 1.5, 0.04);
  g_assert_cmpuint (watch_count_steps (editor), ==, 1);
  wf_editor_undo (editor);
  g_assert_true (g_str_has_suffix (wf_editor_get_floor (editor)->picture.path, "/wall.png"));
}

static void
test_wrong_corners_change_nothing (void)
{
  g_autofree char *folder = wf_test_make_folder ();
  g_autoptr (WfEditor) editor = start_on_photograph (folder);

  hand_drag (editor, (WfPoint){ 100, 90 }, (WfPoint){ 560, 450 }, HAND_PLAIN);
  wf_editor_send_key (editor, WF_KEY_ENTER);
  wait_for_jobs ();
  g_assert_nonnull (strstr (watch_message (editor), "not the corners"));
  g_assert_true (wf_editor_get_tool (editor)->ops == &wf_straighten_tool);
  wf_test_assert_folder_holds (folder, "wall.png");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/straighten-tool/apply-and-undo", test_apply_and_undo);
  g_test_add_func ("/straighten-tool/wrong-corners-change-nothing", test_wrong_corners_change_nothing);
  return g_test_run ();
}
