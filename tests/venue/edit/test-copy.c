#include "support/wf-test-validity.h"
#include "support/wf-test-venue.h"
#include "venue/edit/wf-copy.h"

static WfVenue *
sketch_row (void)
{
  return wf_test_sketch ("0,0 10,0 20,0 30,0", "1>2{'name':'Mall','properties':{'k':1}} 2-3 3-4",
                         "'floors': [{'id': 'G'}, {'id': 'U'}],"
                         "'places': [{'id': 'p', 'name': 'Shop', 'x': 1, 'y': 2, 'access': [4, 2]}]");
}

static void
test_extract (void)
{
  g_autoptr (WfVenue) venue = sketch_row ();
  g_autoptr (WfItemSet) items = wf_test_select (WF_ITEM_LINK, "1");

  wf_item_set_add (items, WF_ITEM_NODE, 3);

  g_autoptr (WfVenue) fragment = wf_copy_extract (venue, items);

  g_assert_cmpstr (wf_test_show_links (fragment), ==, "1>2 2-3");
  g_assert_cmpuint (wf_venue_count (fragment, WF_ITEM_NODE), ==, 3);
  g_assert_cmpuint (wf_venue_count (fragment, WF_ITEM_PLACE), ==, 0);
  wf_test_assert_valid (fragment);
}

static void
test_paste_gives_new_ids (void)
{
  g_autoptr (WfVenue) venue = sketch_row ();
  g_autoptr (WfItemSet) items = wf_test_select (WF_ITEM_NODE, "1 2");
  const WfId upper = wf_test_find (venue, WF_ITEM_FLOOR, "U");

  wf_item_set_add (items, WF_ITEM_PLACE, 1);

  WfVenue *fragment = wf_copy_extract (venue, items);
  g_autoptr (WfItemSet) added = wf_copy_paste (venue, fragment, upper, (WfPoint){ 5, 5 });
  const WfPlace *place = wf_venue_get_place (venue, wf_item_set_get_only (added, WF_ITEM_PLACE));

  g_assert_cmpstr (place->text_id, !=, wf_venue_get_place (fragment, 1)->text_id);
  wf_venue_unref (fragment);

  g_assert_cmpuint (wf_item_set_size (added), ==, 4);
  g_assert_cmpstr (wf_test_show (venue, WF_ITEM_NODE, 6), ==, "'id': 6, 'floor': 'U', 'x': 15, 'y': 5");
  g_assert_cmpstr (wf_test_show (venue, WF_ITEM_LINK, 4), ==,
                   "'id': 4, 'from': 5, 'to': 6, 'oneway': true, 'name': 'Mall', 'properties': {'k': 1}");
  g_assert_cmpstr (place->text_id, !=, "p");
  g_assert_true (g_str_has_suffix (wf_test_show (venue, WF_ITEM_PLACE, place->id),
                                   "'name': 'Shop', 'floor': 'U', 'x': 6, 'y': 7, 'access': [6]"));
  wf_test_assert_valid (venue);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/copy/extract", test_extract);
  g_test_add_func ("/copy/paste-gives-new-ids", test_paste_gives_new_ids);
  return g_test_run ();
}
