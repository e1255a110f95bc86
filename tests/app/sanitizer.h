#pragma once

/* Judges a GTK program that runs under ASan. GTK's file chooser and drops leak in functions that have no
 * symbol for leaks.supp to name, so a leak counts when Wayfinder's code is close to its allocation. */

#include <glib.h>

/* An error aborts, while leaks are only reported. The fast unwinder would stop at g_malloc(). */
#define SANITIZER_OPTIONS "exitcode=0:abort_on_error=1:fast_unwind_on_malloc=0:malloc_context_size=12"

/* The first such leak in what the program wrote to stderr, or NULL. */
char *sanitizer_find_own_leak (const char *log);
