/* Shows ThreadSanitizer how GLib synchronises threads.
 *
 * GLib's locks are futexes, and its reference counts are atomics in code that was not built with the
 * sanitizer, so TSan would report races between accesses that are properly ordered. These programs therefore
 * link GLib statically, and the linker's --wrap sends every call of the functions below through here. That
 * includes GLib's own calls, so its queues, thread pools, tasks and main loop need nothing more. No report is
 * suppressed. */

#include <glib.h>

/* As in <sanitizer/tsan_interface.h>, which not every compiler that reads this file has. */
void __tsan_acquire (void *address);
void __tsan_release (void *address);

#define WRAP(function) __typeof__ (function) __real_##function, __wrap_##function

WRAP (g_mutex_lock);
WRAP (g_mutex_trylock);
WRAP (g_mutex_unlock);
WRAP (g_cond_wait);
WRAP (g_cond_wait_until);
WRAP (g_once_init_leave);
WRAP (g_atomic_ref_count_dec);
WRAP (g_atomic_ref_count_compare);

void
__wrap_g_mutex_lock (GMutex *mutex)
{
  __real_g_mutex_lock (mutex);
  __tsan_acquire (mutex);
}

gboolean
__wrap_g_mutex_trylock (GMutex *mutex)
{
  const gboolean is_locked = __real_g_mutex_trylock (mutex);

  if (is_locked)
    __tsan_acquire (mutex);
  return is_locked;
}

void
__wrap_g_mutex_unlock (GMutex *mutex)
{
  __tsan_release (mutex);
  __real_g_mutex_unlock (mutex);
}

void
__wrap_g_cond_wait (GCond *cond, GMutex *mutex)
{
  __tsan_release (mutex);
  __real_g_cond_wait (cond, mutex);
  __tsan_acquire (mutex);
}

gboolean
__wrap_g_cond_wait_until (GCond *cond, GMutex *mutex, gint64 end_time)
{
  __tsan_release (mutex);

  const gboolean is_signalled = __real_g_cond_wait_until (cond, mutex, end_time);

  __tsan_acquire (mutex);
  return is_signalled;
}

/* This pairs with the atomic load that g_once_init_enter() inlines into its caller. */
void
__wrap_g_once_init_leave (volatile void *location, gsize result)
{
  __tsan_release ((void *) location);
  __real_g_once_init_leave (location, result);
}

/* Only the thread that drops the last reference is ordered after the others. */
gboolean
__wrap_g_atomic_ref_count_dec (gatomicrefcount *count)
{
  __tsan_release (count);

  const gboolean was_last = __real_g_atomic_ref_count_dec (count);

  if (was_last)
    __tsan_acquire (count);
  return was_last;
}

/* So is one that finds that it has the only reference, and may therefore write. */
gboolean
__wrap_g_atomic_ref_count_compare (gatomicrefcount *count, int value)
{
  const gboolean is_equal = __real_g_atomic_ref_count_compare (count, value);

  if (is_equal)
    __tsan_acquire (count);
  return is_equal;
}
