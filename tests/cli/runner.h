#pragma once

#include <gio/gio.h>

/* Runs the real wayfinder-cli in the C locale, in a folder that holds a small museum as "m.venue.json". */
typedef struct {
  char *folder;
  GSubprocessLauncher *launcher;
  char *out, *err; /* Of the last run. */
} Cli;

void cli_add_test (const char *path, void (*test) (Cli *self, gconstpointer unused));

/* @arguments are split as by a shell. Asserts the exit status. */
void cli_run (Cli *self, int status, const char *arguments);

/* The same for a run that must fail with status 2, print no result and say something that matches @pattern.
 */
void cli_refuse (Cli *self, const char *arguments, const char *pattern);

/* Builds the locale in the test's folder, since few machines have it installed. */
gboolean cli_use_german (Cli *self);

void cli_put_file (const Cli *self, const char *name, const char *content);
void cli_put_venue (const Cli *self, const char *name, const char *members);
char *cli_read_file (const Cli *self, const char *name);

/* @pattern has * and ? as wildcards. */
#define assert_matches(text, pattern)                \
  G_STMT_START                                       \
  {                                                  \
    if (!g_pattern_match_simple ((pattern), (text))) \
      g_assert_cmpstr ((text), ==, (pattern));       \
  }                                                  \
  G_STMT_END
