/* Editing in the real program, driven by X events. */

#include <string.h>

#include "app/driver.h"
#include "support/wf-test-route.h"
#include "support/wf-test-validity.h"
#include "support/wf-test-venue.h"

/* A click lands on a whole pixel of the screen. */
#define CLICK_ERROR 4

static void
assert_node_near (const WfVenue *venue, WfId id, double x, double y)
{
  const WfNode *node = wf_venue_get_node (venue, id);

  g_assert_nonnull (node);
  g_assert_cmpfloat_with_epsilon (node->at.x, x, CLICK_ERROR);
  g_assert_cmpfloat_with_epsilon (node->at.y, y, CLICK_ERROR);
}

static void
add_place (Driver *driver, double x, double y, const char *name)
{
  driver_click (driver, x, y);
  driver_type (driver, name);
  driver_press (driver, "Return");
}

static void
route_between_places (Driver *driver)
{
  driver_press (driver, "r");
  driver_click (driver, 200, 100);
  driver_click (driver, 700, 400);
  driver_point (driver, 300, 450);
  DRIVER_WAIT (driver, driver_sees (driver, 500, 200, WF_COLOUR_ROUTE) &&
                           driver_sees (driver, 600, 300, WF_COLOUR_ROUTE) &&
                           driver_sees (driver, 150, 200, WF_COLOUR_NETWORK));
  g_assert_false (driver_sees (driver, 150, 200, WF_COLOUR_ROUTE));
}

static void
test_first_map (Driver *driver)
{
  driver_start (driver, NULL);
  driver_press (driver, "ctrl+n");
  driver_choose (driver, "Start from a Picture", DRIVER_PICTURE);
  driver_wait_venue (driver, "plan");

  driver_click (driver, 100, 200);
  driver_point (driver, 600, 200);
  DRIVER_WAIT (driver, driver_sees (driver, 350, 200, WF_COLOUR_HINT));
  driver_click (driver, 600, 200);
  driver_click (driver, 600, 500);
  driver_click (driver, 300, 500);
  driver_press (driver, "BackSpace Escape p");
  add_place (driver, 200, 100, "Park Gate");
  add_place (driver, 700, 400, "Toilets");
  route_between_places (driver);

  driver_wait_title (driver, "• plan");
  driver_press (driver, "ctrl+s");
  driver_choose (driver, "Save As", "park.venue.json");
  driver_wait_title (driver, "park");
  driver_quit (driver);

  g_autoptr (WfVenue) venue = driver_load_venue (driver, "park.venue.json");
  g_autoptr (GBytes) file = driver_read_file (driver, "park.venue.json");

  wf_test_assert_valid (venue);
  g_assert_nonnull (strstr (g_bytes_get_data (file, NULL), "\"" DRIVER_PICTURE "\""));
  g_assert_cmpuint (wf_venue_count (venue, WF_ITEM_NODE), ==, 5);
  g_assert_cmpuint (wf_venue_count (venue, WF_ITEM_LINK), ==, 4);
  g_assert_cmpuint (wf_venue_count (venue, WF_ITEM_PLACE), ==, 2);
  assert_node_near (venue, 1, 100, 200);
  assert_node_near (venue, 2, 600, 200);
  assert_node_near (venue, 3, 600, 500);
  g_assert_cmpstr (wf_venue_get_place (venue, 1)->name, ==, "Park Gate");
  g_assert_cmpstr (wf_venue_get_place (venue, 2)->category, ==, "toilet");
  wf_test_assert_route (venue, NULL, "Park Gate>Toilets", "5 2 6");

  driver_start (driver, "park.venue.json");
  driver_wait_venue (driver, "park");
  route_between_places (driver);
  driver_quit (driver);
}

static void
open_park (Driver *driver)
{
  driver_put_venue (driver, "park.venue.json", "200,200 600,200 600,400", "1-2 2-3", NULL);
  driver_start (driver, "park.venue.json");
  driver_wait_venue (driver, "park");
}

static WfVenue *
save_and_quit (Driver *driver)
{
  driver_wait_title (driver, "• park");
  driver_press (driver, "ctrl+s");
  driver_wait_title (driver, "park");
  driver_quit (driver);
  return driver_load_venue (driver, "park.venue.json");
}

static void
test_pointer_and_keys (Driver *driver)
{
  open_park (driver);
  driver_point (driver, 600, 400);
  driver_send (driver, "mousedown 1");
  driver_point (driver, 600, 500);
  DRIVER_WAIT (driver, driver_sees (driver, 600, 450, WF_COLOUR_NETWORK));
  driver_point (driver, 400, 400);
  driver_send (driver, "mouseup 1");
  driver_wait_title (driver, "• park");
  driver_press (driver, "ctrl+z");
  driver_wait_title (driver, "park");
  driver_press (driver, "ctrl+shift+z");

  driver_send (driver, "keydown shift");
  driver_click (driver, 200, 200);
  driver_send (driver, "keyup shift");
  driver_press (driver, "l shift+Down shift+Down");

  /* The clipboard answers in its own time. */
  driver_point (driver, 300, 130);
  driver_press (driver, "ctrl+c ctrl+v");
  DRIVER_WAIT (driver, driver_sees (driver, 200, 30, WF_COLOUR_SELECTION));

  g_autoptr (WfVenue) venue = save_and_quit (driver);

  g_assert_cmpstr (wf_test_show_links (venue), ==, "1-2 2-3 1-3 4-5");
  assert_node_near (venue, 1, 200, 220);
  assert_node_near (venue, 2, 600, 200);
  assert_node_near (venue, 3, 400, 420);
}

static void
test_typing_triggers_no_tool (Driver *driver)
{
  open_park (driver);
  driver_press (driver, "ctrl+a ctrl+f");
  driver_type (driver, "vrslpta");
  driver_press (driver, "BackSpace Home Delete");
  driver_click (driver, 300, 350);

  /* On the canvas, the same letter does pick a tool. */
  driver_press (driver, "a");
  driver_click (driver, 400, 450);

  g_autoptr (WfVenue) venue = save_and_quit (driver);

  g_assert_cmpstr (wf_test_show_links (venue), ==, "1-2 2-3");
  g_assert_cmpuint (wf_venue_count (venue, WF_ITEM_NODE), ==, 4);
  g_assert_cmpuint (wf_venue_count (venue, WF_ITEM_PLACE), ==, 0);
  assert_node_near (venue, 2, 600, 200);
  assert_node_near (venue, 4, 400, 450);
}

static void
test_select_all_stays_in_a_field (Driver *driver)
{
  open_park (driver);
  driver_press (driver, "ctrl+r ctrl+a x ctrl+a Escape Delete a");
  driver_click (driver, 400, 450);

  g_autoptr (WfVenue) venue = save_and_quit (driver);

  g_assert_cmpstr (wf_test_show_links (venue), ==, "1-2 2-3");
}

static void
test_renaming_from_the_context_menu (Driver *driver)
{
  open_park (driver);
  driver_press (driver, "shift+F9 p");
  add_place (driver, 400, 100, "Kiosk");
  driver_press (driver, "v shift+F10");
  driver_press (driver, "r");
  driver_type (driver, "Stall");
  driver_press (driver, "Return");

  g_autoptr (WfVenue) venue = save_and_quit (driver);

  g_assert_cmpstr (wf_venue_get_place (venue, 1)->name, ==, "Stall");
}

static void
test_naming_is_part_of_placing (Driver *driver)
{
  open_park (driver);
  driver_press (driver, "p");
  driver_click (driver, 300, 100);
  driver_wait_title (driver, "• park");
  driver_press (driver, "Escape");
  driver_wait_title (driver, "park");

  add_place (driver, 400, 100, "Kiosk");
  driver_wait_title (driver, "• park");
  driver_press (driver, "ctrl+z");
  driver_wait_title (driver, "park");
  driver_press (driver, "ctrl+y");

  g_autoptr (WfVenue) venue = save_and_quit (driver);

  g_assert_cmpuint (wf_venue_count (venue, WF_ITEM_PLACE), ==, 1);
  g_assert_cmpstr (wf_venue_get_place (venue, 1)->name, ==, "Kiosk");
}

static void
test_finding_a_place (Driver *driver)
{
  driver_put_venue (driver, "park.venue.json", "200,200", "",
                    "[{'id': 'a', 'name': 'Arcade', 'x': 300, 'y': 300},"
                    " {'id': 'c', 'name': 'Lake Café', 'x': 500, 'y': 300}]");
  driver_start (driver, "park.venue.json");
  driver_wait_venue (driver, "park");
  driver_press (driver, "ctrl+f");
  driver_type (driver, "cafe");
  driver_press (driver, "Return F2");
  driver_type (driver, "Boathouse");
  driver_press (driver, "Return");

  g_autoptr (WfVenue) venue = save_and_quit (driver);

  g_assert_cmpstr (wf_venue_get_place (venue, wf_test_find (venue, WF_ITEM_PLACE, "c"))->name, ==,
                   "Boathouse");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  driver_add_test ("/window/first-map", test_first_map);
  driver_add_test ("/window/pointer-and-keys", test_pointer_and_keys);
  driver_add_test ("/window/typing-triggers-no-tool", test_typing_triggers_no_tool);
  driver_add_test ("/window/select-all-stays-in-a-field", test_select_all_stays_in_a_field);
  driver_add_test ("/window/renaming-from-the-context-menu", test_renaming_from_the_context_menu);
  driver_add_test ("/window/naming-is-part-of-placing", test_naming_is_part_of_placing);
  driver_add_test ("/window/finding-a-place", test_finding_a_place);
  return g_test_run ();
}
