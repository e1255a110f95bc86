#include <glib/gi18n-lib.h>

#include "check/rules/wf-findings-private.h"

#define MAX_LISTED 100

static GPtrArray *
new_list (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) wf_problem_free);
}

WfFindings *
wf_findings_new (const WfInventory *inventory, WfUnits units)
{
  WfFindings *self = g_new0 (WfFindings, 1);

  self->inventory = inventory;
  self->units = units;
  self->marks = g_hash_table_new (g_str_hash, g_str_equal);
  for (WfTexts mark = wf_venue_get_header (inventory->venue)->intended; mark != NULL && *mark != NULL; mark++)
    g_hash_table_add (self->marks, (gpointer) *mark);
  for (WfCode code = 0; code < WF_N_CODES; code++)
    self->tallies[code].listed = new_list ();
  self->intended = new_list ();
  return self;
}

void
wf_findings_free (WfFindings *self)
{
  for (WfCode code = 0; code < WF_N_CODES; code++)
    g_clear_pointer (&self->tallies[code].listed, g_ptr_array_unref);
  g_clear_pointer (&self->intended, g_ptr_array_unref);
  g_hash_table_unref (self->marks);
  g_free (self);
}

static gboolean
is_intended (const WfFindings *self, WfCode code, const char *key)
{
  return wf_code_get_severity (code) == WF_SEVERITY_WARNING && g_hash_table_contains (self->marks, key);
}

static WfProblem *
list (WfFindings *self, WfCode code, const char *name, char *key)
{
  WfProblem *problem = wf_problem_new (name, wf_code_get_severity (code), key);

  problem->hint = wf_problem_is (problem, code) ? wf_code_get_hint (code) : NULL;
  problem->intended = is_intended (self, code, key);
  g_ptr_array_add (problem->intended ? self->intended : self->tallies[code].listed, problem);
  return problem;
}

WfProblem *
wf_findings_add (WfFindings *self, WfCode code, const char *subject_format, ...)
{
  va_list arguments;

  va_start (arguments, subject_format);

  g_autofree char *subject = g_strdup_vprintf (subject_format, arguments);
  g_autofree char *key = wf_problem_make_key (wf_code_get_name (code), subject);

  va_end (arguments);
  if (self->tallies[code].listed->len < MAX_LISTED || is_intended (self, code, key))
    return list (self, code, wf_code_get_name (code), g_steal_pointer (&key));
  self->tallies[code].n_unlisted++;
  return NULL;
}

guint
wf_findings_count_unlisted (const WfFindings *self, WfCode code)
{
  return self->tallies[code].n_unlisted;
}

void
wf_findings_give_up (WfFindings *self, WfCode code)
{
  self->tallies[code].given_up = TRUE;
}

static char *
describe_rest (const Tally *tally, const char *name)
{
  const guint n = tally->n_unlisted;

  if (n == 0)
    return g_strdup_printf (_ ("Too many links overlap to finish the “%s” check"), name);
  if (tally->given_up)
    return g_strdup_printf (_ ("More “%s” problems are not listed: at least %u"), name, n);
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u more “%s” problem is not listed",
                                       "%u more “%s” problems are not listed", n),
                          n, name);
}

GPtrArray *
wf_findings_finish (WfFindings *self)
{
  GPtrArray *all = new_list ();

  for (WfCode code = 0; code < WF_N_CODES; code++) {
    Tally *tally = &self->tallies[code];
    const char *name = wf_code_get_name (code);

    if (tally->n_unlisted > 0 || tally->given_up)
      list (self, code, WF_NOT_LISTED, wf_problem_make_key (WF_NOT_LISTED, name))->message =
          describe_rest (tally, name);
    g_ptr_array_extend_and_steal (all, g_steal_pointer (&tally->listed));
  }
  g_ptr_array_extend_and_steal (all, g_steal_pointer (&self->intended));
  for (guint i = 0; i < all->len; i++) {
    wf_area_expansion_keep_drawn (self->inventory->expansion, WF_ITEM_NODE,
                                  ((WfProblem *) all->pdata[i])->nodes);
    wf_area_expansion_keep_drawn (self->inventory->expansion, WF_ITEM_LINK,
                                  ((WfProblem *) all->pdata[i])->links);
  }
  return all;
}
