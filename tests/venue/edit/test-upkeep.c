#include "support/wf-test-city.h"
#include "venue/edit/wf-edit.h"
#include "venue/model/wf-query.h"
#include "venue/model/wf-table.h"

/* What edits keep up to date equals what is worked out afresh. */

static void
test_table_finds_while_growing (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GHashTable) slots = g_hash_table_new (NULL, NULL); /* Each plus one. */
  guint n_while_moving = 0;
  WfTable table;

  wf_table_init (&table, sizeof (WfId));
  for (int step = 0; step < 30000; step++) {
    const WfId id = g_rand_int_range (rand, 0, 6000) * (step % 2 == 0 ? 1 : 4096);
    const guint32 slot = GPOINTER_TO_UINT (g_hash_table_lookup (slots, GINT_TO_POINTER (id))) - 1;

    g_assert_cmpuint (wf_table_find (&table, id), ==, slot);
    if (slot == WF_NO_SLOT) {
      g_hash_table_insert (slots, GINT_TO_POINTER (id), GUINT_TO_POINTER (wf_table_insert (&table, &id) + 1));
    } else {
      n_while_moving += table.n_old_left > 0;
      wf_table_remove (&table, slot);
      g_hash_table_remove (slots, GINT_TO_POINTER (id));
    }
  }
  g_assert_cmpuint (n_while_moving, >, 50);
  wf_table_clear (&table);
}

static void
assert_tags_are_fresh (const WfVenue *venue)
{
  g_autoptr (GPtrArray) kept = wf_query_tags (venue);
  g_autoptr (GHashTable) found = g_hash_table_new (g_str_hash, g_str_equal);

  for (WfTexts tag = wf_venue_get_header (venue)->avoid; tag != NULL && *tag != NULL; tag++)
    g_hash_table_add (found, (gpointer) *tag);
  WF_FOREACH (WfLink, link, venue, WF_ITEM_LINK) {
    for (WfTexts tag = link->tags; tag != NULL && *tag != NULL; tag++)
      g_hash_table_add (found, (gpointer) *tag);
  }
  g_assert_cmpuint (kept->len, ==, g_hash_table_size (found));
  for (guint i = 0; i < kept->len; i++)
    g_assert_true (g_hash_table_contains (found, kept->pdata[i]));
}

static void
test_tags_follow_edits (void)
{
  static const char *const choices[][3] = { { NULL }, { "a" }, { "b", "c" }, { "a", "d" }, { "e", "e" } };
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  g_autoptr (WfVenue) venue = wf_test_make_city (300, 0);

  for (int step = 0; step < 400; step++) {
    g_autoptr (WfVenue) before = wf_venue_snapshot (venue);
    WfLink link = wf_default_link;

    link.id = g_rand_int_range (rand, 1, 5);
    link.from = 1;
    link.to = 2;
    link.tags = choices[g_rand_int_range (rand, 0, G_N_ELEMENTS (choices))];
    wf_venue_put (venue, WF_ITEM_LINK, &link);
    if (step % 3 == 0)
      wf_venue_remove (venue, WF_ITEM_LINK, link.id);
    assert_tags_are_fresh (venue);
    assert_tags_are_fresh (before);
  }
}

/* More places than are looked for nearby, and one on another floor. */
static void
test_deleted_entrance_leaves_every_place (void)
{
  for (int n_places = 1; n_places < 40; n_places += 19) {
    g_autoptr (WfVenue) venue = wf_test_make_city (300, (guint) n_places);
    WfFloor floor = wf_default_floor;
    WfPlace upstairs = *wf_venue_get_place (venue, 1);

    for (WfId place = 1; place <= n_places; place++)
      wf_edit_set_access (venue, place, 7, TRUE);
    floor.text_id = "up";
    upstairs.floor = wf_venue_put (venue, WF_ITEM_FLOOR, &floor);
    upstairs.access = (WfIds){ &(WfId){ 7 }, 1 };
    wf_venue_put (venue, WF_ITEM_PLACE, &upstairs);
    wf_edit_delete_one (venue, WF_ITEM_NODE, 7);
    g_assert_null (wf_venue_get_node (venue, 7));
    WF_FOREACH (WfPlace, place, venue, WF_ITEM_PLACE)
      g_assert_false (wf_ids_contain (place->access, 7));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/upkeep/table-finds-while-growing", test_table_finds_while_growing);
  g_test_add_func ("/upkeep/tags-follow-edits", test_tags_follow_edits);
  g_test_add_func ("/upkeep/deleted-entrance-leaves-every-place", test_deleted_entrance_leaves_every_place);
  return g_test_run ();
}
