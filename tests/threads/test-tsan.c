/* Checks that the sanitizer is awake: with the wrappers of tsan-glib.c in place, it must still report a race.
 */

#include <glib.h>
#include <pthread.h>

static int counter;

static gpointer
count_thread (gpointer mutex)
{
  g_mutex_lock (mutex);
  counter++;
  g_mutex_unlock (mutex);
  return NULL;
}

static void
count_under (GMutex *one, GMutex *other)
{
  pthread_t threads[2];

  /* Plain threads, because GLib's take a common lock as they start, which could order the two counts. */
  g_assert_cmpint (pthread_create (&threads[0], NULL, count_thread, one), ==, 0);
  g_assert_cmpint (pthread_create (&threads[1], NULL, count_thread, other), ==, 0);
  pthread_join (threads[0], NULL);
  pthread_join (threads[1], NULL);
}

static GMutex mutexes[2];

static void
test_one_lock_is_no_race (void)
{
  count_under (&mutexes[0], &mutexes[0]);
  g_assert_cmpint (counter, ==, 2);
}

static void
test_two_locks_are_a_race (void)
{
  if (g_test_subprocess ()) {
    count_under (&mutexes[0], &mutexes[1]);
    return;
  }
  g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_DEFAULT);
  g_test_trap_assert_failed ();
  g_test_trap_assert_stderr ("*ThreadSanitizer: data race*");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tsan/one-lock-is-no-race", test_one_lock_is_no_race);
  g_test_add_func ("/tsan/two-locks-are-a-race", test_two_locks_are_a_race);
  return g_test_run ();
}
