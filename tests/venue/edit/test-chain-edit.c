#include "support/wf-test-validity.h"
#include "support/wf-test-venue.h"
#include "venue/edit/wf-chain-edit.h"

#define WOBBLE "0,0 10,0.2 20,0 30,0.2 40,0 20,50"

static void
test_straighten_keeps_spacing (void)
{
  g_autoptr (WfVenue) venue = wf_test_sketch ("0,0 0,10 20,10 20,0 0,30", "1-2 3-2 3-4 2-5", NULL);
  g_autoptr (WfItemSet) links = wf_test_select (WF_ITEM_LINK, "1 2 3");

  g_assert_cmpuint (wf_chain_straighten (venue, links), ==, 2);
  g_assert_true (wf_point_equal (wf_venue_get_node (venue, 2)->at, (WfPoint){ 5, 0 }));
  g_assert_true (wf_point_equal (wf_venue_get_node (venue, 3)->at, (WfPoint){ 15, 0 }));
  g_assert_cmpuint (wf_chain_straighten (venue, links), ==, 0);
}

static void
test_straighten_spares_forks_and_rings (void)
{
  g_autoptr (WfVenue) venue =
      wf_test_sketch ("0,0 5,5 10,0 5,9 20,0 30,0 25,9", "1-2 2-3 2-4 5-6 6-7 7-5", NULL);
  g_autoptr (WfVenue) before = wf_venue_snapshot (venue);
  g_autoptr (WfItemSet) nodes = wf_test_select (WF_ITEM_NODE, "1 2 3 4 5 6 7");

  g_assert_cmpuint (wf_chain_straighten (venue, nodes), ==, 0);
  g_assert_true (wf_venue_is_same (venue, before));
}

static void
test_simplify (void)
{
  static const struct {
    const char *links, *more;
    double tolerance;
    const char *links_after;
  } cases[] = {
    { "1-2 3-2 3-4 4-5", NULL, 1, "1-5" },
    { "1-2 3-2 3-4 4-5", NULL, 0.01, "1-2 3-2 3-4 4-5" },
    { "5>4 4>3 3>2 2>1", NULL, 1, "5>1" },
    { "1>2 2>3 4>3 5>4", NULL, 1, "1>3 5>3" },
    { "1-2 2-3 3-4 4-5 3-6", NULL, 1, "1-3 3-5 3-6" },
    { "1-2 2-3{'kind':'ramp'} 3-4{'kind':'ramp'} 4-5", NULL, 1, "1-2 2-4 4-5" },
    { "1-2{'length':3} 2-3 3-4 4-5", NULL, 1, "1-2 2-5" },
    { "1-2 2-3 3-4 4-5", "'places': [{'id': 'p', 'name': 'P', 'x': 0, 'y': 0, 'access': [4]}]", 1,
      "1-4 4-5" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (WfVenue) venue = wf_test_sketch (WOBBLE, cases[i].links, cases[i].more);
    g_autoptr (WfItemSet) nodes = wf_test_select (WF_ITEM_NODE, "1 2 3 4 5");
    const guint n_removed = wf_chain_simplify (venue, nodes, cases[i].tolerance);

    g_assert_cmpstr (wf_test_show_links (venue), ==, cases[i].links_after);
    g_assert_cmpuint (n_removed, ==, 6 - wf_venue_count (venue, WF_ITEM_NODE));
    wf_test_assert_valid (venue);
  }
}

static void
test_simplify_leaves_a_triangle_of_a_ring (void)
{
  g_autoptr (WfVenue) venue = wf_test_sketch (WOBBLE, "1-2 2-3 3-4 4-5 5-6 6-1", NULL);
  g_autoptr (WfItemSet) nodes = wf_test_select (WF_ITEM_NODE, "1 2 3 4 5 6");

  g_assert_cmpuint (wf_chain_simplify (venue, nodes, 100), ==, 3);
  WF_FOREACH (WfNode, node, venue, WF_ITEM_NODE)
    g_assert_cmpuint (wf_venue_get_degree (venue, node->id), ==, 2);
}

static void
test_simplify_adds_up_fixed_amounts (void)
{
  g_autoptr (WfVenue) venue =
      wf_test_sketch (WOBBLE, "1-2{'length':0.1,'seconds':4} 2-3{'length':0.2,'seconds':5}", NULL);
  g_autoptr (WfItemSet) links = wf_test_select (WF_ITEM_LINK, "1 2");

  wf_chain_simplify (venue, links, 1);
  g_assert_cmpstr (wf_test_show (venue, WF_ITEM_LINK, 1), ==,
                   "'id': 1, 'from': 1, 'to': 3, 'length': 0.3, 'seconds': 9");
}

static void
test_oneway_follows_the_run (void)
{
  g_autoptr (WfVenue) venue = wf_test_sketch (WOBBLE, "2-1 2-3 4>3 4-5 3-6", NULL);
  g_autoptr (WfItemSet) items = wf_test_select (WF_ITEM_LINK, "1 2 3");
  g_autoptr (GArray) links = wf_item_set_list (items, WF_ITEM_LINK);

  wf_chain_make_oneway (venue, links);
  g_assert_cmpstr (wf_test_show_links (venue), ==, "2>1 3>2 4>3 4-5 3-6");
  wf_chain_reverse (venue, links);
  g_assert_cmpstr (wf_test_show_links (venue), ==, "1>2 2>3 3>4 4-5 3-6");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/runs/straighten-keeps-spacing", test_straighten_keeps_spacing);
  g_test_add_func ("/runs/straighten-spares-forks-and-rings", test_straighten_spares_forks_and_rings);
  g_test_add_func ("/runs/simplify", test_simplify);
  g_test_add_func ("/runs/simplify-leaves-a-triangle-of-a-ring", test_simplify_leaves_a_triangle_of_a_ring);
  g_test_add_func ("/runs/simplify-adds-up-fixed-amounts", test_simplify_adds_up_fixed_amounts);
  g_test_add_func ("/runs/oneway-follows-the-run", test_oneway_follows_the_run);
  return g_test_run ();
}
