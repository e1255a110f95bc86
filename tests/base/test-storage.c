#include "base/wf-pages.h"
#include "base/wf-pool.h"

static guint32
get (const WfPages *pages, guint index)
{
  return *(const guint32 *) wf_pages_get (pages, index);
}

static void
test_pages_are_shared_until_written (void)
{
  WfPages original;
  WfPages copy;

  wf_pages_init (&original, sizeof (guint32));
  wf_pages_grow (&original, 2 * WF_PAGE_LENGTH);
  *(guint32 *) wf_pages_edit (&original, 1) = 11;
  wf_pages_init_copy (&copy, &original);
  *(guint32 *) wf_pages_edit (&original, 0) = 22;

  g_assert_cmpuint (get (&original, 0), ==, 22);
  g_assert_cmpuint (get (&original, 1), ==, 11);
  g_assert_true (wf_pages_get (&original, WF_PAGE_LENGTH) == wf_pages_get (&copy, WF_PAGE_LENGTH));
  wf_pages_clear (&original);
  g_assert_cmpuint (get (&copy, 0), ==, WF_NO_SLOT);
  g_assert_cmpuint (get (&copy, 1), ==, 11);
  wf_pages_clear (&copy);
}

static void
test_pool_keeps_one_copy (void)
{
  WfPool *pool = wf_pool_new ();
  char text[] = "gate";
  const char *kept = wf_pool_keep_text (pool, text);

  text[0] = 'l';
  g_assert_cmpstr (kept, ==, "gate");
  g_assert_true (wf_pool_keep_text (pool, "gate") == kept);
  g_assert_true (wf_pool_has_text (pool, "gate"));
  g_assert_false (wf_pool_has_text (pool, "gat"));
  g_assert_null (wf_pool_keep (pool, text, 0));
  wf_pool_unref (pool);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/storage/pages-are-shared-until-written", test_pages_are_shared_until_written);
  g_test_add_func ("/storage/pool-keeps-one-copy", test_pool_keeps_one_copy);
  return g_test_run ();
}
