/* Threads read snapshots, and drop the last references to them, while the venue goes on being edited. */

#include "support/wf-test-awkward.h"
#include "support/wf-test-city.h"
#include "support/wf-test-venue.h"
#include "venue/edit/wf-edit.h"
#include "venue/model/wf-query.h"

#define N_READERS 3
#define N_ROUNDS 15
#define EDITS_PER_ROUND 20

/* More than fit in one chunk of a copy-on-write array, so that some chunks are shared and others are not. */
#define N_NODES 1500

typedef struct {
  WfVenue *snapshot; /* NULL tells the reader to stop. */
  char *description; /* Of the venue when the snapshot was taken. */
} Task;

/* Reads the items, their texts, the links at each node and the spatial index. */
static char *
describe (const WfVenue *venue)
{
  g_autofree char *file = wf_test_write_venue (venue);
  g_autoptr (GString) text = g_string_new (file);

  WF_FOREACH (WfNode, node, venue, WF_ITEM_NODE)
    g_string_append_printf (text, " %u %u", wf_venue_get_degree (venue, node->id),
                            wf_query_count (venue, WF_ITEM_LINK, node->floor, wf_box_around (node->at, 10)));
  return g_compute_checksum_for_string (G_CHECKSUM_MD5, text->str, (gssize) text->len);
}

static void
edit_at_random (GRand *rand, WfVenue *venue)
{
  WfNode node = *wf_venue_get_node (venue, wf_test_pick (rand, venue, WF_ITEM_NODE));
  WfPlace place = *wf_venue_get_place (venue, wf_test_pick (rand, venue, WF_ITEM_PLACE));
  g_autofree char *name = g_strdup_printf ("Room %u", g_rand_int (rand));

  switch (g_rand_int_range (rand, 0, 4)) {
  case 0:
    wf_edit_delete_one (venue, WF_ITEM_NODE, node.id);
    break;
  case 1:
    wf_edit_link (venue, node.id,
                  wf_edit_add_node (venue, node.floor, (WfPoint){ node.at.x + 5, node.at.y }));
    break;
  case 2:
    place.name = name;
    place.tags = (const char *[]){ name, NULL };
    wf_venue_put (venue, WF_ITEM_PLACE, &place);
    break;
  default:
    node.at.x += g_rand_int_range (rand, -50, 50);
    wf_venue_put (venue, WF_ITEM_NODE, &node);
  }
}

/* Workers also edit copies of their own, as an import does, and those share the venue's pool of texts. */
static gpointer
read_thread (gpointer queue)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (guint n_read = 0;; n_read++) {
    g_autofree Task *task = g_async_queue_pop (queue);
    g_autoptr (WfVenue) snapshot = task->snapshot;
    g_autofree char *expected = task->description;

    if (snapshot == NULL)
      return GUINT_TO_POINTER (n_read);

    g_autoptr (WfVenue) copy = wf_venue_snapshot (snapshot);

    for (int i = 0; i < EDITS_PER_ROUND; i++)
      edit_at_random (rand, copy);

    g_autofree char *found = describe (snapshot);

    g_assert_cmpstr (found, ==, expected);
  }
}

static void
hand_out (GAsyncQueue *const *queues, const WfVenue *snapshot, const char *description)
{
  for (int i = 0; i < N_READERS; i++) {
    const Task task = { snapshot != NULL ? wf_venue_ref (snapshot) : NULL, g_strdup (description) };

    g_async_queue_push (queues[i], g_memdup2 (&task, sizeof task));
  }
}

static void
test_read_while_edited (void)
{
  g_autoptr (WfVenue) venue = wf_test_make_city (N_NODES, 100);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  GAsyncQueue *queues[N_READERS];
  GThread *readers[N_READERS];

  for (int i = 0; i < N_READERS; i++) {
    queues[i] = g_async_queue_new ();
    readers[i] = g_thread_new (NULL, read_thread, queues[i]);
  }
  for (int round = 0; round < N_ROUNDS; round++) {
    g_autofree char *description = describe (venue);
    WfVenue *snapshot = wf_venue_snapshot (venue);

    hand_out (queues, snapshot, description);
    wf_venue_unref (snapshot);
    for (int i = 0; i < EDITS_PER_ROUND; i++)
      edit_at_random (rand, venue);
  }
  hand_out (queues, NULL, NULL);
  g_clear_pointer (&venue, wf_venue_unref);
  for (int i = 0; i < N_READERS; i++) {
    const guint n_read = GPOINTER_TO_UINT (g_thread_join (readers[i]));

    g_assert_cmpuint (n_read, ==, N_ROUNDS);
    g_async_queue_unref (queues[i]);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/snapshots/read-while-edited", test_read_while_edited);
  return g_test_run ();
}
