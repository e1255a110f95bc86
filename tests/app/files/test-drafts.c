/* Keeping, locking and recovering drafts of unsaved work. */

#include "app/files/wf-autosave.h"
#include "app/hand.h"
#include "app/watch.h"
#include "support/wf-test-files.h"

static guint
count_abandoned (void)
{
  g_autoptr (GPtrArray) drafts = wf_draft_claim_abandoned ();

  return drafts->len;
}

static void
test_only_an_unlocked_draft_is_offered (void)
{
  g_autoptr (WfVenue) venue =
      wf_test_sketch ("1,2 3,4", "1-2", "'floors': [{'id': '0', 'picture': {'path': 'p.png'}}]");
  g_autoptr (WfDraft) draft = wf_draft_new ();
  const WfDraftInfo info = { (char *) "Food & <Drink>\n", (char *) "/venues/caf\xe9.venue.json",
                             (char *) "1 2" };

  g_assert_true (wf_draft_write (draft, venue, &info, NULL));
  g_assert_cmpuint (count_abandoned (), ==, 0);
  g_clear_pointer (&draft, wf_draft_unref);

  g_autoptr (GPtrArray) drafts = wf_draft_claim_abandoned ();

  g_assert_cmpuint (drafts->len, ==, 1);
  g_assert_cmpuint (count_abandoned (), ==, 0);

  g_autoptr (WfVenue) recovered = wf_draft_read (drafts->pdata[0], NULL, NULL);
  g_autofree char *expected = wf_test_write_venue (venue);
  g_autofree char *found = wf_test_write_venue (recovered);

  g_assert_cmpstr (found, ==, expected);
  g_assert_cmpstr (wf_draft_get_info (drafts->pdata[0])->title, ==, info.title);
  g_assert_cmpstr (wf_draft_get_info (drafts->pdata[0])->path, ==, info.path);
  g_assert_cmpstr (wf_draft_get_info (drafts->pdata[0])->etag, ==, info.etag);
}

static void
test_a_late_write_does_not_bring_it_back (void)
{
  g_autoptr (WfVenue) venue = wf_test_sketch ("1,2", "", NULL);
  WfDraft *draft = wf_draft_new ();

  wf_draft_discard (draft);
  g_assert_true (wf_draft_write (draft, venue, &(WfDraftInfo){ (char *) "Late" }, NULL));
  wf_draft_unref (draft);
  g_assert_cmpuint (count_abandoned (), ==, 0);
}

static gboolean
has_draft_on_disk (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_state_dir (), "wayfinder", "drafts", NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name = dir != NULL ? g_dir_read_name (dir) : NULL;
  g_autofree char *path = name != NULL ? g_build_filename (folder, name, "draft.venue.json", NULL) : NULL;

  return path != NULL && g_file_test (path, G_FILE_TEST_EXISTS);
}

static void
test_draft_follows_the_modified_mark (void)
{
  g_autoptr (WfEditor) editor = watch_new_editor (&wf_add_tool, "0,0", "", NULL);
  WfAutosave *autosave = wf_autosave_new (editor, NULL);

  hand_click (editor, 100, 100, HAND_PLAIN);
  while (!has_draft_on_disk ())
    g_main_context_iteration (NULL, TRUE);
  wf_editor_undo (editor);
  g_assert_false (has_draft_on_disk ());
  wf_autosave_free (autosave);
}

static void
test_a_draft_that_cannot_be_kept_is_reported (void)
{
  g_autoptr (WfEditor) editor = watch_new_editor (&wf_add_tool, "0,0", "", NULL);
  WfAutosave *autosave = wf_autosave_new (editor, NULL);
  const char *message = NULL;

  g_free (wf_test_put_file (g_get_user_state_dir (), "wayfinder", "in the way"));
  hand_click (editor, 100, 100, HAND_PLAIN);
  while (*(message = watch_message (editor)) == '\0')
    g_main_context_iteration (NULL, TRUE);
  g_assert_nonnull (strstr (message, "no draft can be kept"));
  wf_autosave_free (autosave);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/drafts/only-an-unlocked-draft-is-offered", test_only_an_unlocked_draft_is_offered);
  g_test_add_func ("/drafts/a-late-write-does-not-bring-it-back", test_a_late_write_does_not_bring_it_back);
  g_test_add_func ("/drafts/draft-follows-the-modified-mark", test_draft_follows_the_modified_mark);
  g_test_add_func ("/drafts/a-draft-that-cannot-be-kept-is-reported",
                   test_a_draft_that_cannot_be_kept_is_reported);
  return g_test_run ();
}
