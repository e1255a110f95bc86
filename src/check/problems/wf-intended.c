/* Marks warnings as intended. A mark is the key of a problem, kept in the venue's header. */

#include "base/wf-text.h"
#include "check/problems/wf-problem.h"

/* A mark is stale if the rule for its code ran to the end and did not find that problem. Marks with unknown
 * codes, which a later version may have written, are kept. */
static gboolean
is_stale (const char *mark, GHashTable *found)
{
  if (g_hash_table_contains (found, mark))
    return FALSE;
  for (WfCode code = 0; code < WF_N_CODES; code++) {
    g_autofree char *prefix = wf_problem_make_key (wf_code_get_name (code), "");
    g_autofree char *rest = wf_problem_make_key (WF_NOT_LISTED, wf_code_get_name (code));

    if (g_str_has_prefix (mark, prefix) || g_str_equal (mark, rest))
      return !g_hash_table_contains (found, rest);
  }
  return FALSE;
}

void
wf_problems_set_intended (const GPtrArray *all, guint first, guint n, WfVenue *venue, gboolean intended)
{
  WfHeader header = *wf_venue_get_header (venue);
  g_autoptr (GHashTable) found = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) chosen = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) marks = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (guint i = 0; i < all->len; i++)
    g_hash_table_add (found, ((const WfProblem *) all->pdata[i])->key);
  for (guint i = first; i < first + n; i++) {
    const WfProblem *problem = all->pdata[i];

    g_return_if_fail (problem->severity == WF_SEVERITY_WARNING);
    if (g_hash_table_add (chosen, problem->key) && intended)
      g_ptr_array_add (marks, problem->key);
  }
  for (WfTexts mark = header.intended; mark != NULL && *mark != NULL; mark++) {
    if (!g_hash_table_contains (chosen, *mark) && !is_stale (*mark, found))
      g_ptr_array_add (marks, (gpointer) *mark);
  }
  g_ptr_array_sort (marks, wf_text_compare_indirect);
  header.intended = marks->len > 0 ? (WfTexts) marks->pdata : NULL;
  wf_venue_put (venue, WF_ITEM_HEADER, &header);
}
