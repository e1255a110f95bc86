#include "publish/wf-public.h"
#include "support/wf-test-venue.h"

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

    g_string_append_printf (
        json, "%s{'id':'%c','name':'%c','x':0,'y':0,'access':[%s]%s%s}", word == words ? "" : ",", *id, *id,
        id + 2, **word == '!' ? ",'tags':['staff']" : "", **word == '+' ? ",'category':'entrance'" : "");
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

static void
test_what_is_hidden (void)
{
  static const struct {
    const char *why, *links, *places, *shown, *shut_in;
    guint n_links;
  } cases[] = {
    { "a closed place", "1-2 2-3", "a@1 !b@2 c@3", "ac", "", 2 },
    { "behind a closed link", "1-2 2-3" STAFF " 3-4", "a@1 b@2 c@4", "ab", "c", 1 },
    { "the entrance's side, though smaller", "1-2" STAFF " 2-3", "+a@1 b@2 c@3", "a", "bc", 0 },
    { "an entrance on each side", "1-2 2-3" STAFF " 3-4", "+a@1 b@2 +c@3 d@4", "abcd", "", 2 },
    { "a way round", "1-2 2-3 1-3" STAFF, "a@1 b@3", "ab", "", 2 },
    { "a way out is no way in", "1-2 2-3" STAFF " 3-4 4>1", "a@1 b@2 c@4", "ab", "c", 1 },
    { "a one-way approach", "1>2 2-3", "a@1 b@2 c@3", "abc", "", 2 },
    { "a back door", "1-2 2-3" STAFF " 3-4", "a@1 b@2,4", "ab", "", 1 },
    { "an island", "1-2 4-5 5-6" STAFF, "+a@1 b@4 c@5 d@6", "abc", "d", 2 },
    { "no door yet", "1-2", "a@1 b@", "ab", "", 1 },
    { "stairs", "1-2{'kind':'stairs'}", "a@1 b@2", "ab", "", 1 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *more = write_places (cases[i].places);
    g_autoptr (WfVenue) venue = wf_test_sketch (ROW, cases[i].links, more);
    g_autoptr (WfPublic) public = wf_public_new (venue, &(WfRequest){ .step_free = TRUE });
    g_autofree char *shown = show_places (public->items[WF_ITEM_PLACE]);
    g_autofree char *shut_in = show_places (public->shut_in);

    g_test_message ("%s", cases[i].why);
    g_assert_cmpstr (shown, ==, cases[i].shown);
    g_assert_cmpstr (shut_in, ==, cases[i].shut_in);
    g_assert_cmpuint (public->items[WF_ITEM_LINK]->len, ==, cases[i].n_links);
  }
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
  g_autoptr (WfPublic) public = wf_public_new (venue, &(WfRequest){ 0 });
  g_autoptr (WfPublic) for_staff =
      wf_public_new (venue, &(WfRequest){ .allow = (const char *[]){ "staff", NULL } });

  g_assert_false (wf_public_has (public, WF_ITEM_FLOOR, wf_test_find (venue, WF_ITEM_FLOOR, "B")));
  g_assert_false (wf_public_has (public, WF_ITEM_PLACE, wf_test_find (venue, WF_ITEM_PLACE, "boiler")));
  g_assert_cmpuint (public->items[WF_ITEM_AREA]->len, ==, 1);
  g_assert_true (wf_public_has (public, WF_ITEM_AREA, wf_test_find (venue, WF_ITEM_AREA, "hall")));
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
  return g_test_run ();
}
