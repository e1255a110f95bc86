#include "app/driver.h"
#include "support/wf-test-files.h"
#include "support/wf-test-venue.h"

static void
assert_saves_start (Driver *driver, const char *start)
{
  driver_wait_title (driver, "• hall");
  driver_press (driver, "ctrl+s");
  driver_wait_title (driver, "hall");

  g_autoptr (WfVenue) venue = driver_load_venue (driver, "hall.venue.json");

  g_assert_cmpstrv (wf_venue_get_header (venue)->visitor_starts, ((const char *[]){ start, NULL }));
}

/* The staff's side is the larger, so it is listed first. */
static void
test_asks_once (Driver *driver)
{
  g_autoptr (WfVenue) venue = wf_test_sketch (
      "0,0 10,0 20,0 30,0", "1-2 2-3{'tags':['staff']} 3-4",
      "'name': 'Hall', 'avoid': ['staff'], 'places': [{'id': 'desk', 'name': 'Desk & <b>', 'x': 0, 'y': 0, 'access': [1]},"
      "{'id': 'safe', 'name': 'Safe', 'x': 20, 'y': 0, 'access': [3]},"
      "{'id': 'store', 'name': 'Store', 'x': 30, 'y': 0, 'access': [4]}]");
  g_autofree char *text = wf_test_write_venue (venue);

  g_free (wf_test_put_file (driver->home, "hall.venue.json", text));
  driver_start (driver, "hall.venue.json");
  driver_wait_title (driver, "hall");

  driver_press (driver, "ctrl+shift+p");
  driver_wait_dialog (driver, NULL);
  driver_press (driver, "Down space");
  driver_answer (driver, "alt+o");
  driver_wait_dialog (driver, "Print Signs");
  driver_answer (driver, "Escape");
  assert_saves_start (driver, "desk");

  driver_press (driver, "ctrl+shift+p");
  driver_wait_dialog (driver, "Print Signs");
  driver_answer (driver, "Escape");
  driver_quit (driver);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  driver_add_test ("/window/asks-once-what-is-public", test_asks_once);
  return g_test_run ();
}
