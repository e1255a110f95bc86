#pragma once

/* Helpers for testing what the checker reports. */

#include "check/wf-check.h"

/* Members for wf_test_sketch(). */
#define METRES "'floors': [{'id': '0', 'scale': 1}]"
#define PLACES(list) ", 'places': [" list "]"
#define PLACE(id, x, y, access) \
  "{'id': '" id "', 'name': '" id "', 'x': " #x ", 'y': " #y ", 'access': [" access "]}"

GPtrArray *check (const WfVenue *venue);

/* NULL if there is none. */
const WfProblem *find_problem (const GPtrArray *problems, const char *key);
guint index_of_problem (GPtrArray *problems, const char *key);

/* The keys of the venue's problems with spaces between, those that are intended in brackets. */
char *show_keys (const WfVenue *venue);

WfVenue *save_and_load (const WfVenue *venue);

#define assert_keys(venue, expected)            \
  G_STMT_START                                  \
  {                                             \
    g_autofree char *found = show_keys (venue); \
    g_assert_cmpstr (found, ==, (expected));    \
  }                                             \
  G_STMT_END
