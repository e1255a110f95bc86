#include "support/wf-test-awkward.h"
#include "support/wf-test-validity.h"
#include "support/wf-test-venue.h"
#include "venue/edit/wf-chain-edit.h"
#include "venue/edit/wf-copy.h"
#include "venue/edit/wf-document.h"
#include "venue/edit/wf-edit.h"
#include "venue/edit/wf-tie.h"
#include "venue/model/wf-query.h"

#define N_VENUES 120
#define STEPS_PER_VENUE 40

/* What an edit may use. There is always a floor and a node; the link and the place may be WF_NO_ID. */
typedef struct {
  GRand *rand;
  WfVenue *venue;
  WfId floor, node, other_node, link, place;
  WfPoint point;
  const WfItemSet *items;
} Chance;

static void
trace (const Chance *c)
{
  wf_edit_link (c->venue, c->node, wf_edit_add_node (c->venue, c->floor, c->point));
}

static void
join (const Chance *c)
{
  wf_edit_link (c->venue, c->node, c->other_node);
}

static void
split (const Chance *c)
{
  const WfLink *link = wf_venue_get_link (c->venue, c->link);

  if (link == NULL || wf_item_get_floor (c->venue, WF_ITEM_LINK, link) == WF_BETWEEN_FLOORS)
    return;
  if (g_rand_boolean (c->rand))
    wf_edit_split_link (c->venue, c->link, c->point);
  else
    wf_edit_split_link_at (c->venue, c->link, c->node);
}

static void
merge (const Chance *c)
{
  wf_edit_merge_nodes (c->venue, c->node, c->other_node);
}

static void
erase (const Chance *c)
{
  if (wf_item_set_count (c->items, WF_ITEM_NODE) < wf_venue_count (c->venue, WF_ITEM_NODE) / 2)
    wf_edit_delete (c->venue, c->items);
}

static void
move (const Chance *c)
{
  wf_edit_move (c->venue, c->items, c->point);
}

static void
straighten (const Chance *c)
{
  wf_chain_straighten (c->venue, c->items);
}

static void
simplify (const Chance *c)
{
  wf_chain_simplify (c->venue, c->items, fabs (c->point.x));
}

static void
direct (const Chance *c)
{
  g_autoptr (GArray) links = wf_item_set_list (c->items, WF_ITEM_LINK);

  if (g_rand_boolean (c->rand))
    wf_chain_make_oneway (c->venue, links);
  else
    wf_chain_reverse (c->venue, links);
}

static void
paste (const Chance *c)
{
  g_autoptr (WfVenue) fragment = wf_copy_extract (c->venue, c->items);

  if (wf_venue_count (c->venue, WF_ITEM_NODE) < 60)
    wf_item_set_free (wf_copy_paste (c->venue, fragment, c->floor, c->point));
}

static void
add_place (const Chance *c)
{
  WfPlace place = wf_default_place;

  place.floor = c->floor;
  place.at = c->point;
  wf_edit_tie_place (c->venue, wf_venue_put (c->venue, WF_ITEM_PLACE, &place), 5);
}

static void
change_place (const Chance *c)
{
  if (c->place == WF_NO_ID)
    return;

  g_autofree char *name = g_strdup_printf ("Stall \\ %d", c->node);
  const char *const aliases[] = { name, "", NULL };
  WfPlace place = *wf_venue_get_place (c->venue, c->place);

  place.name = name;
  place.aliases = aliases;
  place.floor = c->floor;
  wf_venue_put (c->venue, WF_ITEM_PLACE, &place);
  wf_edit_set_access (c->venue, c->place, c->node, !wf_ids_contain (place.access, c->node));
}

static void
change_link (const Chance *c)
{
  if (c->link == WF_NO_ID)
    return;

  WfLink link = *wf_venue_get_link (c->venue, c->link);

  link.to = link.from;
  link.from = c->node;
  link.oneway = !link.oneway;
  link.length_m = c->point.x > 0 ? c->point.x : NAN;
  wf_venue_put (c->venue, WF_ITEM_LINK, &link);
}

static void
carry_node (const Chance *c)
{
  wf_venue_put (c->venue, WF_ITEM_NODE, &(WfNode){ c->node, c->floor, c->point });
}

static void
change_floors (const Chance *c)
{
  g_autofree char *text_id = g_strdup_printf ("f%u", g_rand_int (c->rand));
  WfFloor floor = *wf_venue_get_floor (c->venue, c->floor);

  if (wf_box_is_empty (wf_query_bounds (c->venue, c->floor))) {
    wf_venue_remove (c->venue, WF_ITEM_FLOOR, c->floor);
    return;
  }
  floor.order = g_rand_int_range (c->rand, -2, 3);
  if (g_rand_boolean (c->rand)) {
    floor.id = WF_NO_ID;
    floor.text_id = text_id;
  }
  wf_venue_put (c->venue, WF_ITEM_FLOOR, &floor);
}

static void
change_header (const Chance *c)
{
  WfHeader header = *wf_venue_get_header (c->venue);

  header.speeds.lift_wait_s = fabs (c->point.y);
  wf_venue_put (c->venue, WF_ITEM_HEADER, &header);
}

static void (*const edits[]) (const Chance *) = {
  trace,  join,  split,     merge,        erase,       move,       straighten,    simplify,
  direct, paste, add_place, change_place, change_link, carry_node, change_floors, change_header,
};

/* @n_effective counts, for each kind of edit, the times that it changed something. */
static void
edit_at_random (GRand *rand, WfVenue *venue, guint *n_effective)
{
  const int kind = g_rand_int_range (rand, 0, G_N_ELEMENTS (edits));
  const int rarity = g_rand_int_range (rand, 1, 8);
  g_autoptr (WfVenue) before = wf_venue_snapshot (venue);
  g_autoptr (WfItemSet) items = wf_item_set_new ();
  Chance chance = { rand, venue, .items = items };

  chance.floor = wf_test_pick (rand, venue, WF_ITEM_FLOOR);
  chance.node = wf_test_pick (rand, venue, WF_ITEM_NODE);
  chance.other_node = wf_test_pick (rand, venue, WF_ITEM_NODE);
  chance.link = wf_test_pick (rand, venue, WF_ITEM_LINK);
  chance.place = wf_test_pick (rand, venue, WF_ITEM_PLACE);
  chance.point.x = g_rand_double_range (rand, -150, 150);
  chance.point.y = g_rand_double_range (rand, -150, 150);
  for (WfItemType type = WF_ITEM_NODE; type < WF_N_ITEM_TYPES; type++) {
    WF_FOREACH (WfId, id, venue, type) {
      if (wf_test_one_in (rand, rarity))
        wf_item_set_add (items, type, *id);
    }
  }
  edits[kind](&chance);
  n_effective[kind] += !wf_venue_is_same (before, venue);
}

static void
assert_bytes (const WfVenue *venue, const char *expected)
{
  g_autofree char *text = wf_test_write_venue (venue);

  g_assert_cmpstr (text, ==, expected);
}

/* Says whether there is a new step. */
static gboolean
take_step (GRand *rand, WfDocument *document, guint *n_effective)
{
  g_autofree char *before = wf_test_write_venue (wf_document_get_venue (document));
  WfVenue *venue = wf_document_begin (document, "Edit");

  do {
    if (wf_test_one_in (rand, 4))
      assert_bytes (wf_document_rewind (document), before);
    edit_at_random (rand, venue, n_effective);
  } while (wf_test_one_in (rand, 3));

  if (wf_test_one_in (rand, 8))
    wf_document_abort (document);
  else if (wf_document_commit (document))
    return TRUE;
  assert_bytes (venue, before);
  return FALSE;
}

static void
edit_and_travel (guint32 seed, guint *n_effective)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (WfVenue) original = wf_test_make_awkward_venue (rand);
  g_autoptr (WfDocument) document = wf_document_new (original);
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) snapshots = g_ptr_array_new_with_free_func ((GDestroyNotify) wf_venue_unref);
  const WfVenue *venue = wf_document_get_venue (document);

  for (int i = 0; i <= STEPS_PER_VENUE; i++) {
    if (i == 0 || take_step (rand, document, n_effective)) {
      g_ptr_array_add (files, wf_test_write_venue (venue));
      g_ptr_array_add (snapshots, wf_document_dup_snapshot (document));
    }
  }
  wf_test_assert_valid (venue);

  for (guint i = files->len - 1; i-- > 0;) {
    wf_document_undo (document);
    assert_bytes (venue, files->pdata[i]);
  }
  g_assert_false (wf_document_is_modified (document));
  wf_test_assert_valid (venue);

  for (guint i = 1; i < files->len; i++) {
    wf_document_redo (document);
    assert_bytes (venue, files->pdata[i]);
  }
  wf_test_assert_valid (venue);

  g_clear_object (&document);
  for (guint i = seed % 4; i < files->len; i += 4) {
    assert_bytes (snapshots->pdata[i], files->pdata[i]);
    wf_test_assert_valid (snapshots->pdata[i]);
  }
}

static void
test_undo_gives_the_same_bytes (void)
{
  const guint n_venues = g_test_thorough () ? 20 * N_VENUES : N_VENUES;
  guint n_effective[G_N_ELEMENTS (edits)] = { 0 };

  for (guint32 seed = 0; seed < n_venues; seed++) {
    if (g_test_verbose ())
      g_test_message ("Seed %u", seed);
    edit_and_travel (seed, n_effective);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (edits); i++)
    g_assert_cmpuint (n_effective[i], >, n_venues / 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/random-edits/undo-gives-the-same-bytes", test_undo_gives_the_same_bytes);
  return g_test_run ();
}
