#include "support/wf-test-venue.h"
#include "venue/edit/wf-copy.h"
#include "venue/model/wf-query.h"
#include "venue/model/wf-tags.h"

static void
test_any_case (void)
{
  static const char *const equal[][2] = {
    { "staff", "STAFF" },    { "été", "ÉTÉ" },           { "é", "E\u0301" },
    { "straße", "STRASSE" }, { "персонал", "Персонал" },
  };
  static const char *const different[][2] = {
    { "staff", "staffs" }, { "ete", "été" }, { "", "é" }, { "[", "{" }
  };

  for (gsize i = 0; i < G_N_ELEMENTS (equal); i++)
    g_assert_true (wf_tag_equal (equal[i][0], equal[i][1]));
  for (gsize i = 0; i < G_N_ELEMENTS (different); i++)
    g_assert_false (wf_tag_equal (different[i][0], different[i][1]));
}

static void
test_listed_once (void)
{
  g_autoptr (WfVenue) venue =
      wf_test_sketch ("0,0 9,0", "1-2{'tags':['Staff','Works']}", "'avoid': ['staff']");
  g_autoptr (GPtrArray) tags = wf_query_tags (venue);

  g_assert_cmpuint (tags->len, ==, 2);
  g_assert_cmpstr (tags->pdata[0], ==, "Works");
  g_assert_cmpstr (tags->pdata[1], ==, "staff");
}

static void
test_paste_keeps_closed (void)
{
  g_autoptr (WfVenue) source = wf_test_sketch ("0,0 9,0", "1-2{'tags':['Works','outdoor','staff']}",
                                               "'avoid': ['works', 'staff', 'vip']");
  g_autoptr (WfVenue) target = wf_test_sketch ("", "", "'avoid': ['STAFF']");
  g_autoptr (WfItemSet) link = wf_test_select (WF_ITEM_LINK, "1");
  g_autoptr (WfVenue) fragment = wf_copy_extract (source, link);

  wf_item_set_free (
      wf_copy_paste (target, fragment, wf_test_find (target, WF_ITEM_FLOOR, "0"), (WfPoint){ 0, 0 }));
  g_assert_cmpstrv (wf_venue_get_header (target)->avoid, ((const char *[]){ "STAFF", "Works", NULL }));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tags/any-case", test_any_case);
  g_test_add_func ("/tags/listed-once", test_listed_once);
  g_test_add_func ("/tags/paste-keeps-closed", test_paste_keeps_closed);
  return g_test_run ();
}
