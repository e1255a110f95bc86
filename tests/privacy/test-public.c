#include "base/wf-error.h"
#include "privacy/wf-public-venue.h"
#include "privacy/wf-public.h"
#include "privacy/wf-starts.h"
#include "support/wf-test-venue.h"
#include "venue/model/wf-visitor-starts.h"

#define STAFF "{'tags':['staff']}"
#define ROW "0,0 10,0 20,0 30,0 40,0 50,0"

/* "a@1 b@2,3 !c@4 +d@5": ids and access nodes; ! is for staff and + is an entrance. */
static char *
write_places (const char *places)
{
  g_auto (GStrv) words = g_strsplit (places, " ", -1);
  GString *json = g_string_new ("'avoid':['staff'], 'places':[");

  for (GStrv word = words; *word != NULL; word++) {
    const char *id = *word + strspn (*word, "!+");

    g_string_append_printf (json, "%s{'id':'%c','name':'%c','x':0,'y':0,'access':[%s]%s%s}",
                            word == words ? "" : ",", *id, *id, id + 2,
                            **word == '!' ? ",'tags':['staff']" : "",
                            strchr (*word, '+') != NULL ? ",'category':'entrance'" : "");
  }
  return g_string_free (g_string_append_c (json, ']'), FALSE);
}

static char *
show_places (const GPtrArray *places)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < places->len; i++)
    g_string_append (text, ((const WfPlace *) places->pdata[i])->text_id);
  return g_string_free (text, FALSE);
}

static WfVenue *
sketch (const char *links, const char *places, const char *starts)
{
  g_autofree char *more = write_places (places);
  g_auto (GStrv) ids = g_strsplit (starts != NULL ? starts : "", " ", -1);
  WfVenue *venue = wf_test_sketch (ROW, links, more);

  wf_venue_set_starts (venue, (WfTexts) ids);
  return venue;
}

static void
test_what_is_hidden (void)
{
  static const struct {
    const char *why, *links, *places, *shown, *shut_in;
    guint n_links;
    const char *starts;
  } cases[] = {
    { "a closed place", "1-2 2-3", "a@1 !b@2 c@3", "ac", "", 2 },
    { "behind a closed link", "1-2 2-3" STAFF " 3-4", "+a@1 b@2 c@4", "ab", "c", 1 },
    { "any case", "1-2 2-3{'tags':['Staff']} 3-4", "+a@1 b@2 c@4", "ab", "c", 1 },
    { "the entrance's side, though smaller", "1-2" STAFF " 2-3", "+a@1 b@2 c@3", "a", "bc", 0 },
    { "a closed entrance is no start", "1-2 2-3" STAFF " 3-4", "+a@1 b@2 !+c@3 d@4", "ab", "d", 1 },
    { "a building with only a closed entrance", "1-2 3-4", "+a@1 b@2 !+c@3 d@4", "ab", "d", 1 },
    { "its only entrance is closed", "1-2", "!+a@1 b@2", "b", "", 1 },
    { "beyond a closed place", "1-2 3-4", "+a@1 !b@2,3 c@4", "a", "c", 1 },
    { "a way round", "1-2 2-3 1-3" STAFF, "a@1 b@3", "ab", "", 2 },
    { "a way out is no way in", "1-2 2-3" STAFF " 3-4 4>1", "+a@1 b@2 c@4", "ab", "c", 1 },
    { "a one-way approach", "1>2 2-3", "a@1 b@2 c@3", "abc", "", 2 },
    { "gates in and out", "1>2 2-3 3>4 3-5" STAFF, "+a@1 +b@2 +c@4 d@5", "abc", "d", 3 },
    { "staff doors before and after a gate", "1>2 1-3" STAFF " 2-4" STAFF, "+a@1 +b@2", "ab", "", 1 },
    { "a back door", "1-2 2-3" STAFF " 3-4", "a@1 b@2,4", "ab", "", 1 },
    { "a back door to a wing", "1-2 2-3" STAFF " 3-4", "+a@1 b@2,3 c@4", "ab", "c", 1 },
    { "the same with a fire exit", "1-2 2-3" STAFF " 3-4 4>1", "+a@1 b@2,3 c@4", "ab", "c", 1 },
    { "the way out of a ride", "1>2 3>4 4>1 1-4" STAFF, "+a@1 b@2,3", "ab", "", 3 },
    { "an island", "1-2 4-5", "+a@1 b@4 c@5", "abc", "", 2 },
    { "no door yet", "1-2", "a@1 b@", "ab", "", 1 },
    { "no door yet, in the wing", "1-2 2-3" STAFF " 3-4", "+a@4 b@", "a", "b", 1 },
    { "stairs", "1-2{'kind':'stairs'}", "a@1 b@2", "ab", "", 1 },
    { "the smaller side", "1-2" STAFF " 2-3", "a@1 b@2 c@3", "a", "bc", 0, "a" },
    { "not the other entrance", "1-2 2-3" STAFF " 3-4", "+a@1 b@2 +c@3 d@4", "ab", "cd", 1, "b" },
    { "both sides", "1-2 2-3" STAFF " 3-4", "+a@1 b@2 +c@3 d@4", "abcd", "", 2, "a d" },
    { "no island", "1-2 4-5", "+a@1 b@4 c@5", "a", "bc", 1, "a" },
    { "a shop on the way out", "1>2 3>4 4>1", "a@1 b@2,3 c@4", "abc", "", 3, "a" },
    { "a start with a back door", "1-2 2-3" STAFF " 3-4", "a@1 b@2,3 c@4", "ab", "c", 1, "a b" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (WfVenue) venue = sketch (cases[i].links, cases[i].places, cases[i].starts);
    g_autoptr (GError) error = NULL;
    g_autoptr (WfPublic) public = wf_public_new (venue, &(WfRequest){ .step_free = TRUE }, &error);

    g_test_message ("%s", cases[i].why);
    g_assert_no_error (error);

    g_autofree char *shown = show_places (public->items[WF_ITEM_PLACE]);
    g_autofree char *shut_in = show_places (public->shut_in);
    g_autoptr (WfVenue) extract = wf_public_extract (venue, &(WfRequest){ .step_free = TRUE }, NULL);

    g_assert_cmpstr (shown, ==, cases[i].shown);
    g_assert_cmpstr (shut_in, ==, cases[i].shut_in);
    g_assert_cmpuint (public->items[WF_ITEM_LINK]->len, ==, cases[i].n_links);
    g_assert_cmpuint (wf_venue_count (extract, WF_ITEM_PLACE), ==, strlen (cases[i].shown));
    g_assert_cmpuint (wf_venue_count (extract, WF_ITEM_LINK), ==, cases[i].n_links);
  }
}

static void
test_doubt (void)
{
  static const struct {
    const char *why, *links, *places, *groups, *starts;
  } cases[] = {
    { "no entrance", "1-2" STAFF " 2-3", "a@1 b@2 c@3", "1. “b” and “c”\n  2. “a”" },
    { "an entrance on each side", "1-2 2-3" STAFF " 3-4", "+a@1 b@2 +c@3 d@4",
      "1. “a” and “b”\n  2. “c” and “d”" },
    { "one entrance to both", "1-2 2-3" STAFF " 3-4", "+a@2,3 b@1 c@4", "1. “a” and “b”\n  2. “a” and “c”" },
    { "a fire exit", "1-2" STAFF " 2-3 3>1", "a@1 b@2 c@3", "1. “b” and “c”\n  2. “a”" },
    { "an entrance and a fire exit", "1-2" STAFF " 2-3" STAFF " 3>1", "+a@1 +b@3", "1. “a”\n  2. “b”" },
    { "a gate into the public side", "1>2 2-3" STAFF " 3>2", "+a@1 +b@3", "1. “a”\n  2. “b”" },
    { "on an island", "1-2 4-5 5-6" STAFF, "+a@1 b@4 c@5 d@6", "1. “b” and “c”\n  2. “d”" },
    { "only a closed entrance", "1-2 3-4", "a@1 !+b@3 c@4", "1. “a”\n  2. “c”" },
    { "a closed start", "1-2 2-3" STAFF, "!a@1 b@2 +c@3", "1. “c”\n  2. “b”", "a" },
    { "a start on both sides", "1-2 2-3" STAFF " 3-4", "a@1 b@2,3 c@4", "1. “a” and “b”\n  2. “b” and “c”",
      "b" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (WfVenue) venue = sketch (cases[i].links, cases[i].places, cases[i].starts);
    g_autoptr (GError) error = NULL;

    g_test_message ("%s", cases[i].why);
    g_assert_null (wf_public_new (venue, &(WfRequest){ 0 }, &error));
    g_assert_error (error, WF_ERROR, WF_ERROR_AMBIGUOUS);
    g_assert_cmpstr (strstr (error->message, "1. "), ==, cases[i].groups);
    g_assert_null (wf_public_extract (venue, &(WfRequest){ 0 }, NULL));
  }
}

static WfVenue *
make_random_venue (guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (GString) links = g_string_new (NULL);
  g_autoptr (GString) places = g_string_new (NULL);

  for (int n = g_rand_int_range (rand, 2, 8); n > 0; n--)
    g_string_append_printf (links, "%s%d%c%d%s", links->len > 0 ? " " : "", g_rand_int_range (rand, 1, 7),
                            "-->"[g_rand_int_range (rand, 0, 3)], g_rand_int_range (rand, 1, 7),
                            g_rand_int_range (rand, 0, 3) == 0 ? STAFF : "");
  for (int i = 0; i < 4; i++)
    g_string_append_printf (places, "%s%s%c@%d", i > 0 ? " " : "",
                            g_rand_int_range (rand, 0, 4) == 0 ? "+" : "", 'a' + i,
                            g_rand_int_range (rand, 1, 7));
  return sketch (links->str, places->str, NULL);
}

/* Whichever group the user picks, that ends the doubt and publishes all of the group. So does a guess. */
static void
test_answers (void)
{
  for (guint32 seed = 0; seed < 1000; seed++) {
    g_autoptr (WfVenue) venue = make_random_venue (seed);
    const WfRequest request = { 0 };
    g_autoptr (WfAreaExpansion) expansion = wf_area_expansion_new (venue, NULL);
    g_autoptr (WfPlaceGroups) groups = wf_place_groups_new (expansion, &request);

    for (guint i = 0; i < groups->groups->len; i++) {
      const WfPlaceGroup *group = groups->groups->pdata[i];
      g_autoptr (WfVenue) answered = wf_venue_snapshot (venue);
      g_autoptr (GPtrArray) chosen = g_ptr_array_new ();

      g_ptr_array_add (chosen, (gpointer) group);

      g_autoptr (GPtrArray) starts = wf_starts_list (groups, chosen);

      wf_venue_set_starts (answered, (WfTexts) starts->pdata);

      g_autoptr (WfPublic) public = wf_public_new (answered, &request, NULL);

      g_assert_nonnull (public);
      for (guint j = 0; j < group->places->len; j++)
        g_assert_true (
            wf_public_has (public, WF_ITEM_PLACE, ((const WfPlace *) group->places->pdata[j])->id));
    }
    wf_public_guess_starts (venue);

    g_autoptr (WfPublic) guessed = wf_public_new (venue, &request, NULL);

    g_assert_nonnull (guessed);
  }
}

/* A hole parts the area's doors, so no route crosses it even for the staff. */
static void
test_behind_a_closed_area (void)
{
  g_autoptr (WfVenue) venue = wf_test_sketch (
      ROW, "1-2 3-4",
      "'avoid':['staff'], 'places':[{'id':'a','name':'a','category':'Entrance','x':0,'y':0,'access':[1]},"
      "{'id':'b','name':'b','x':30,'y':0,'access':[4]}],"
      "'areas':[{'id':'yard','outline':[[10,-5],[20,-5],[20,5],[10,5]],"
      "'holes':[[[14,-6],[16,-6],[16,6],[14,6]]],'access':[2,3],'tags':['staff']}]");
  g_autoptr (WfPublic) public = wf_public_new (venue, &(WfRequest){ 0 }, NULL);
  g_autofree char *shown = show_places (public->items[WF_ITEM_PLACE]);

  g_assert_cmpstr (shown, ==, "a");
}

static void
test_map (void)
{
  g_autoptr (WfVenue) venue = sketch ("1-2 1-2{'tags':['works']} 2-3" STAFF " 3-4", "a@1 b@2 c@4", NULL);
  const WfRequest request = { .avoid = (const char *[]){ "works", NULL } };
  g_autoptr (GError) doubt = NULL;
  g_autoptr (WfVenue) nameless = wf_public_extract_for_map (venue, &request, NULL, &doubt);

  g_assert_error (doubt, WF_ERROR, WF_ERROR_AMBIGUOUS);
  g_assert_cmpuint (wf_venue_count (nameless, WF_ITEM_PLACE), ==, 0);
  g_assert_cmpuint (wf_venue_count (nameless, WF_ITEM_LINK), ==, 3);
  wf_venue_set_starts (venue, (const char *[]){ "a", NULL });

  g_autoptr (WfVenue) map = wf_public_extract_for_map (venue, &request, NULL, NULL);

  g_assert_null (wf_venue_find (map, WF_ITEM_PLACE, "c"));
  g_assert_cmpuint (wf_venue_count (map, WF_ITEM_LINK), ==, 2);
}

static void
test_floors_and_areas (void)
{
  g_autoptr (WfVenue) venue = wf_test_read_venue (
      "'avoid':['staff'], 'floors':[{'id':'G'},{'id':'B','level':-1}],"
      "'nodes':[{'id':1,'x':0,'y':0},{'id':2,'x':9,'y':0},{'id':3,'floor':'B','x':0,'y':0}],"
      "'links':[{'from':1,'to':3,'kind':'lift','tags':['staff']}],"
      "'places':[{'id':'a','name':'A','x':0,'y':0,'access':[1]},{'id':'b','name':'B','x':9,'y':0,'access':[2]},"
      "{'id':'boiler','name':'Boiler','floor':'B','x':0,'y':0}],"
      "'areas':[{'id':'hall','outline':[[0,0],[9,0],[9,9]],'access':[1,2]},"
      "{'id':'yard','outline':[[0,0],[9,0],[9,-9]],'access':[1,2],'tags':['staff']},"
      "{'id':'cellar','floor':'B','outline':[[0,0],[9,0],[9,9]],'access':[3]}]");
  g_autoptr (WfPublic) public = wf_public_new (venue, &(WfRequest){ 0 }, NULL);
  g_autoptr (WfVenue) extract = wf_public_extract (venue, &(WfRequest){ 0 }, NULL);
  g_autoptr (WfPublic) for_staff =
      wf_public_new (venue, &(WfRequest){ .allow = (const char *[]){ "staff", NULL } }, NULL);

  g_assert_false (wf_public_has (public, WF_ITEM_FLOOR, wf_test_find (venue, WF_ITEM_FLOOR, "B")));
  g_assert_false (wf_public_has (public, WF_ITEM_PLACE, wf_test_find (venue, WF_ITEM_PLACE, "boiler")));
  g_assert_cmpuint (public->items[WF_ITEM_AREA]->len, ==, 1);
  g_assert_true (wf_public_has (public, WF_ITEM_AREA, wf_test_find (venue, WF_ITEM_AREA, "hall")));
  g_assert_cmpuint (wf_venue_count (extract, WF_ITEM_FLOOR), ==, 1);
  g_assert_cmpuint (wf_venue_count (extract, WF_ITEM_AREA), ==, 1);
  g_assert_cmpuint (for_staff->items[WF_ITEM_FLOOR]->len, ==, 2);
  g_assert_cmpuint (for_staff->items[WF_ITEM_PLACE]->len, ==, 3);
  g_assert_cmpuint (for_staff->items[WF_ITEM_AREA]->len, ==, 3);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/public/what-is-hidden", test_what_is_hidden);
  g_test_add_func ("/public/floors-and-areas", test_floors_and_areas);
  g_test_add_func ("/public/doubt", test_doubt);
  g_test_add_func ("/public/answers", test_answers);
  g_test_add_func ("/public/behind-a-closed-area", test_behind_a_closed_area);
  g_test_add_func ("/public/map", test_map);
  return g_test_run ();
}
