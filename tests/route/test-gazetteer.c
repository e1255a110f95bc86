#include "base/wf-array.h"
#include "base/wf-error.h"
#include "route/wf-gazetteer.h"
#include "support/wf-test-venue.h"

static WfVenue *
read_museum (void)
{
  return wf_test_read_venue (
      "'floors': [{'id': 'G', 'name': 'Ground'}, {'id': 'a,b'}], 'nodes': [{'id': 7, 'x': 1, 'y': 2}], 'places': ["
      "{'id': 'roof', 'name': 'Roof Café', 'category': 'food', 'x': 0, 'y': 0},"
      "{'id': 'c', 'name': 'Café', 'category': 'Food', 'aliases': ['Tea Room', 'Gallery 2'], 'x': 0, 'y': 0},"
      "{'id': 'bar', 'name': 'Cafeteria', 'x': 0, 'y': 0},"
      "{'id': 'wc1', 'name': 'Toilets', 'category': 'toilet', 'x': 0, 'y': 0},"
      "{'id': 'wc2', 'name': 'toilets', 'floor': 'a,b', 'x': 0, 'y': 0},"
      "{'id': 'g10', 'name': 'Gallery 10', 'x': 0, 'y': 0},"
      "{'id': 'g2', 'name': 'Gallery 2', 'x': 0, 'y': 0},"
      "{'id': 'nurse', 'name': 'Bar', 'category': 'first-aid', 'x': 0, 'y': 0}]");
}

static void
test_parse (void)
{
  static const struct {
    const char *typed, *text, *description;
  } cases[] = {
    { "wc2", "wc2", "toilets" },
    { " CAFE ", "c", "Café" },
    { "tea  room", "c", "Café" },
    { "bar", "bar", "Cafeteria" },
    { "Bar", "nurse", "Bar" },
    { "gallery 2", "g2", "Gallery 2" },
    { "node:7", "node:7", "Node 7" },
    { "category:FOOD", "category:food", "Nearest Food" },
    { "at:G,1.25,-3", "at:G,1.25,-3", "Point 1, -3 on Ground" },
    { "at:a,b, 5, 6", "at:a,b,5,6", "Point 5, 6 on a,b" },
  };
  g_autoptr (WfVenue) venue = read_museum ();
  g_autoptr (WfGazetteer) gazetteer = wf_gazetteer_new (venue);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    WfStop stop;
    WfStop again;

    g_assert_true (wf_gazetteer_parse (gazetteer, cases[i].typed, &stop, NULL));

    g_autofree char *text = wf_stop_to_text (&stop, venue);
    g_autofree char *description = wf_stop_describe (&stop, venue);

    g_assert_cmpstr (text, ==, cases[i].text);
    g_assert_cmpstr (description, ==, cases[i].description);
    g_assert_true (wf_gazetteer_parse (gazetteer, text, &again, NULL));
    g_assert_true (wf_stop_equal (&stop, &again));
  }
}

static void
test_refusals (void)
{
  static const struct {
    const char *typed;
    WfError code;
    const char *message;
  } cases[] = {
    { "Cafetria", WF_ERROR_NOT_FOUND, "No place is called “Cafetria”. Did you mean “Cafeteria”?" },
    { "gallery 1", WF_ERROR_NOT_FOUND, "No place is called “gallery 1”. Did you mean “Gallery 10”?" },
    { "Planetarium", WF_ERROR_NOT_FOUND, "No place is called “Planetarium”" },
    { "Toilets", WF_ERROR_AMBIGUOUS,
      "2 places are called “Toilets”; give the id of one:\n"
      "  wc1: “Toilets” on floor Ground\n  wc2: “toilets” on floor a,b" },
    { "node:8", WF_ERROR_NOT_FOUND, "There is no node “8”" },
    { "node:4294967303", WF_ERROR_NOT_FOUND, "There is no node “4294967303”" },
    { "category:ride", WF_ERROR_NOT_FOUND,
      "No place has the category “ride”. The venue has: first-aid, food, toilet" },
    { "at:G,1", WF_ERROR_INVALID, "“at:G,1” is no point; write at:FLOOR,X,Y" },
    { "at:G,nan,1", WF_ERROR_INVALID, "“at:G,nan,1” is no point; write at:FLOOR,X,Y" },
    { "at:9,1,1", WF_ERROR_NOT_FOUND, "There is no floor “9”" },
  };
  g_autoptr (WfVenue) venue = read_museum ();
  g_autoptr (WfGazetteer) gazetteer = wf_gazetteer_new (venue);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;
    WfStop stop;

    g_assert_false (wf_gazetteer_parse (gazetteer, cases[i].typed, &stop, &error));
    g_assert_error (error, WF_ERROR, (int) cases[i].code);
    g_assert_cmpstr (error->message, ==, cases[i].message);
  }
}

static void
test_search_ranks (void)
{
  static const char *const cases[][2] = {
    { "", " nurse c bar g2 g10 roof wc1 wc2" },
    { "cafe", " c bar roof" },
    { "café ROOF", " roof" },
    { "gallery", " g2 g10 c" },
    { "first aid", " nurse" },
    { "zoo", "" },
  };
  g_autoptr (WfVenue) venue = read_museum ();
  g_autoptr (WfGazetteer) gazetteer = wf_gazetteer_new (venue);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GArray) ids = wf_gazetteer_search (gazetteer, cases[i][0]);
    g_autoptr (GString) found = g_string_new (NULL);

    WF_ARRAY_FOREACH (WfId, id, ids)
      g_string_append_printf (found, " %s", wf_venue_get_place (venue, *id)->text_id);
    g_assert_cmpstr (found->str, ==, cases[i][1]);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/gazetteer/parse", test_parse);
  g_test_add_func ("/gazetteer/refusals", test_refusals);
  g_test_add_func ("/gazetteer/search-ranks", test_search_ranks);
  return g_test_run ();
}
