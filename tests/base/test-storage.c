#include "base/wf-cow-array.h"
#include "base/wf-heap.h"
#include "base/wf-intern-pool.h"
#include "base/wf-union-find.h"

static guint32
get (const WfCowArray *chunks, guint index)
{
  return *(const guint32 *) wf_cow_array_get (chunks, index);
}

static void
test_chunks_are_shared_until_written (void)
{
  WfCowArray original;
  WfCowArray copy;

  wf_cow_array_init (&original, sizeof (guint32));
  wf_cow_array_grow (&original, 2 * WF_COW_CHUNK_LENGTH);
  *(guint32 *) wf_cow_array_edit (&original, 1) = 11;
  wf_cow_array_init_copy (&copy, &original);
  *(guint32 *) wf_cow_array_edit (&original, 0) = 22;

  g_assert_cmpuint (get (&original, 0), ==, 22);
  g_assert_cmpuint (get (&original, 1), ==, 11);
  g_assert_true (wf_cow_array_get (&original, WF_COW_CHUNK_LENGTH) ==
                 wf_cow_array_get (&copy, WF_COW_CHUNK_LENGTH));
  wf_cow_array_clear (&original);
  g_assert_cmpuint (get (&copy, 0), ==, WF_NO_SLOT);
  g_assert_cmpuint (get (&copy, 1), ==, 11);
  wf_cow_array_clear (&copy);
}

/* Copies of several directories, each written and grown at random, stay equal to plain arrays. */
static void
test_copies_are_independent (void)
{
  enum {
    N_COPIES = 4,
    LONGEST = 3 * WF_COW_DIRECTORY_LENGTH * WF_COW_CHUNK_LENGTH
  };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  WfCowArray chunks[N_COPIES];
  guint32 *plain[N_COPIES];

  for (int i = 0; i < N_COPIES; i++) {
    wf_cow_array_init (&chunks[i], sizeof (guint32));
    plain[i] = memset (g_new (guint32, LONGEST), 0xff, LONGEST * sizeof (guint32));
  }
  for (guint32 step = 0; step < 2000; step++) {
    const int i = g_rand_int_range (rand, 0, N_COPIES);
    const int other = (i + 1) % N_COPIES;
    const guint index = g_rand_int_range (rand, 0, 1 + (int) step * (LONGEST / 2000));

    if (step % 50 == 0) {
      wf_cow_array_clear (&chunks[i]);
      wf_cow_array_init_copy (&chunks[i], &chunks[other]);
      memcpy (plain[i], plain[other], LONGEST * sizeof (guint32));
    }
    wf_cow_array_grow (&chunks[i], index + 1);
    *(guint32 *) wf_cow_array_edit (&chunks[i], index) = plain[i][index] = step;
  }
  for (int i = 0; i < N_COPIES; i++) {
    for (guint index = 0; index < chunks[i].length; index++)
      g_assert_cmpuint (get (&chunks[i], index), ==, plain[i][index]);
    wf_cow_array_clear (&chunks[i]);
    g_free (plain[i]);
  }
}

static void
test_intern_pool_keeps_one_copy (void)
{
  WfInternPool *pool = wf_intern_pool_new ();
  char text[] = "gate";
  const char *kept = wf_intern_pool_keep_text (pool, text);

  text[0] = 'l';
  g_assert_cmpstr (kept, ==, "gate");
  g_assert_true (wf_intern_pool_keep_text (pool, "gate") == kept);
  g_assert_true (wf_intern_pool_has_text (pool, "gate"));
  g_assert_false (wf_intern_pool_has_text (pool, "gat"));
  g_assert_null (wf_intern_pool_keep (pool, text, 0));
  wf_intern_pool_unref (pool);
}

static void
test_heap_gives_lowest_first (void)
{
  g_auto (WfHeap) heap = { 0 };

  for (guint32 i = 0; i < 1000; i++)
    wf_heap_push (&heap, i * 377 % 1000, i * 377 % 1000);
  for (guint32 i = 0; i < 1000; i++)
    g_assert_cmpuint (wf_heap_pop (&heap).item, ==, i);
}

static void
test_union_find_names_a_set_by_its_lowest (void)
{
  g_autofree guint32 *sets = wf_union_find_new (5);

  wf_union_find_unite (sets, 4, 3);
  wf_union_find_unite (sets, 1, 4);
  g_assert_cmpuint (wf_union_find_find (sets, 3), ==, 1);
  g_assert_cmpuint (wf_union_find_find (sets, 2), ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/storage/chunks-are-shared-until-written", test_chunks_are_shared_until_written);
  g_test_add_func ("/storage/copies-are-independent", test_copies_are_independent);
  g_test_add_func ("/storage/intern-pool-keeps-one-copy", test_intern_pool_keeps_one_copy);
  g_test_add_func ("/storage/heap-gives-lowest-first", test_heap_gives_lowest_first);
  g_test_add_func ("/storage/union-find-names-a-set-by-its-lowest",
                   test_union_find_names_a_set_by_its_lowest);
  return g_test_run ();
}
