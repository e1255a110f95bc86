#include "support/wf-test-awkward.h"
#include "support/wf-test-validity.h"
#include "support/wf-test-venue.h"
#include "venue/edit/wf-edit.h"
#include "venue/model/wf-floor.h"
#include "venue/model/wf-query.h"

/* Piles, cell borders, a plan's worth and the whole legal range. */
static WfPoint
make_point (GRand *rand)
{
  static const double reaches[] = { 0, 0.05, 300, 300, 5000, 1e7, WF_MAX_NUMBER };
  const double reach = reaches[g_rand_int_range (rand, 0, G_N_ELEMENTS (reaches))];
  const double x = g_rand_double_range (rand, -1, 1) * reach;
  const double y = g_rand_double_range (rand, -1, 1) * reach;

  return wf_test_one_in (rand, 5) ? (WfPoint){ 512 * round (x / 512), 512 * round (y / 512) }
                                  : (WfPoint){ x, y };
}

static void
change_at_random (GRand *rand, WfVenue *venue)
{
  const WfId floor = wf_test_pick (rand, venue, WF_ITEM_FLOOR);
  const WfId old = wf_test_pick (rand, venue, WF_ITEM_NODE);
  const WfPoint at = wf_edit_position (make_point (rand));

  if (wf_test_one_in (rand, 4))
    wf_venue_put (venue, WF_ITEM_NODE, &(WfNode){ old, floor, at });
  else if (wf_test_one_in (rand, 4) && wf_venue_count (venue, WF_ITEM_NODE) > 1)
    wf_edit_delete_one (venue, WF_ITEM_NODE, old);
  else
    wf_edit_link (venue, old, wf_edit_add_node (venue, floor, at));
}

static void
test_agrees_with_brute_force (void)
{
  for (guint32 seed = 0; seed < 4; seed++) {
    g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
    g_autoptr (WfVenue) venue = wf_test_make_awkward_venue (rand);

    for (int i = 0; i < 1500; i++) {
      change_at_random (rand, venue);

      const WfPoint corner = make_point (rand);
      const WfBox box = wf_box_spanning (corner, make_point (rand));

      wf_test_assert_index (venue, i % 2 ? WF_ITEM_NODE : WF_ITEM_LINK,
                            wf_test_pick (rand, venue, WF_ITEM_FLOOR), box);
    }
    wf_test_assert_valid (venue);
  }
}

static void
test_bounds_shrink (void)
{
  g_autoptr (WfVenue) venue = wf_test_sketch ("100,100", "", NULL);
  const WfId floor = wf_venue_get_first_floor (venue)->id;

  for (int i = 0; i < 26; i++)
    wf_edit_add_node (venue, floor, (WfPoint){ i, 2 });
  wf_edit_delete_one (venue, WF_ITEM_NODE, 1);

  const WfBox bounds = wf_query_bounds (venue, floor);

  g_assert_true (bounds.x0 == 0 && bounds.y0 == 2 && bounds.x1 == 25 && bounds.y1 == 2);
}

static gboolean
is_not_first_cb (const void *item, gpointer data)
{
  return ((const WfNode *) item)->id != 1;
}

static void
test_nearest_within_reach (void)
{
  g_autoptr (WfVenue) venue = wf_test_sketch ("3,4 0,9", "", NULL);
  const WfId floor = wf_venue_get_first_floor (venue)->id;
  const WfPoint origin = { 0, 0 };

  g_assert_null (wf_query_nearest (venue, WF_ITEM_NODE, floor, origin, 4.99, NULL, NULL));
  g_assert_true (wf_query_nearest (venue, WF_ITEM_NODE, floor, origin, 5, NULL, NULL) ==
                 wf_venue_get_node (venue, 1));
  g_assert_true (wf_query_nearest (venue, WF_ITEM_NODE, floor, origin, 50, is_not_first_cb, NULL) ==
                 wf_venue_get_node (venue, 2));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/index/agrees-with-brute-force", test_agrees_with_brute_force);
  g_test_add_func ("/index/bounds-shrink", test_bounds_shrink);
  g_test_add_func ("/index/nearest-within-reach", test_nearest_within_reach);
  return g_test_run ();
}
