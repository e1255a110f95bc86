#include "problems.h"

#include "venue/file/wf-venue-file.h"

GPtrArray *
check (const WfVenue *venue)
{
  return wf_check (venue, WF_UNITS_METRIC, NULL, NULL);
}

const WfProblem *
find_problem (const GPtrArray *problems, const char *key)
{
  for (guint i = 0; i < problems->len; i++) {
    const WfProblem *problem = problems->pdata[i];

    if (g_str_equal (problem->key, key))
      return problem;
  }
  return NULL;
}

char *
show_keys (const WfVenue *venue)
{
  g_autoptr (GPtrArray) problems = check (venue);
  GString *keys = g_string_new (NULL);

  for (guint i = 0; i < problems->len; i++) {
    const WfProblem *problem = problems->pdata[i];

    g_string_append_printf (keys, problem->intended ? "%s(%s)" : "%s%s", i > 0 ? " " : "", problem->key);
  }
  return g_string_free (keys, FALSE);
}

WfVenue *
save_and_load (const WfVenue *venue)
{
  g_autoptr (GBytes) file = wf_venue_write (venue, "/");
  g_autoptr (GError) error = NULL;
  WfVenue *loaded = wf_venue_read (file, "/", NULL, NULL, &error);

  g_assert_no_error (error);
  return loaded;
}

guint
index_of_problem (GPtrArray *problems, const char *key)
{
  guint index = 0;

  g_assert_true (g_ptr_array_find (problems, find_problem (problems, key), &index));
  return index;
}
