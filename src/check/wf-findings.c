#include "check/wf-findings.h"

#include <glib/gi18n-lib.h>

#include "base/wf-array.h"
#include "route/wf-wording.h"
#include "venue/wf-floor.h"

#define MAX_LISTED 100
#define MAX_NAMED 3

typedef struct {
  GPtrArray *listed;
  guint n_unlisted;
  gboolean given_up;
} Tally;

struct WfFindings {
  const WfInventory *inventory;
  WfUnits units;
  GHashTable *marks;
  Tally tallies[WF_N_CODES];
  GPtrArray *intended;
};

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
    wf_paving_keep_drawn (self->inventory->paving, WF_ITEM_NODE, ((WfProblem *) all->pdata[i])->nodes);
    wf_paving_keep_drawn (self->inventory->paving, WF_ITEM_LINK, ((WfProblem *) all->pdata[i])->links);
  }
  return all;
}

char *
wf_findings_name_places (const WfFindings *self, const GArray *places)
{
  const guint n = places->len;
  const char *names[MAX_NAMED] = { NULL };

  for (guint i = 0; i < MIN (n, MAX_NAMED); i++)
    names[i] =
        wf_place_get_label (wf_venue_get_place (self->inventory->venue, g_array_index (places, WfId, i)));
  switch (n) {
  case 1:
    return g_strdup_printf (_ ("“%s”"), names[0]);
  case 2:
    return g_strdup_printf (_ ("“%s” and “%s”"), names[0], names[1]);
  case MAX_NAMED:
    return g_strdup_printf (_ ("“%s”, “%s” and “%s”"), names[0], names[1], names[2]);
  default:
    return g_strdup_printf (_ ("“%s”, “%s” and %u more places"), names[0], names[1], n - 2);
  }
}

char *
wf_findings_name_floor (const WfFloor *floor, WfSentencePart part)
{
  const char *label = wf_floor_get_label (floor);

  /* Translators: the words by which a name shows that it is a floor's. */
  if (wf_wording_has_word (label, _ ("floor level storey story deck basement mezzanine")))
    return g_strdup_printf (_ ("“%s”"), label);
  return g_strdup_printf (part == WF_SENTENCE_START ? _ ("Floor “%s”") : _ ("floor “%s”"), label);
}

char *
wf_findings_locate_places (const WfFindings *self, const GArray *places)
{
  const WfVenue *venue = self->inventory->venue;
  g_autofree char *names = wf_findings_name_places (self, places);

  if (self->inventory->n_floors == 1)
    return g_steal_pointer (&names);

  const WfPlace *first = wf_venue_get_place (venue, g_array_index (places, WfId, 0));
  g_autofree char *floor = wf_findings_name_floor (wf_venue_get_floor (venue, first->floor), WF_MID_SENTENCE);
  g_autoptr (GHashTable) floors = g_hash_table_new (g_int_hash, g_int_equal);

  WF_ARRAY_FOREACH (const WfId, id, places)
    g_hash_table_add (floors, (gpointer) &wf_venue_get_place (venue, *id)->floor);

  const guint n_others = g_hash_table_size (floors) - 1;

  if (n_others == 0)
    return g_strdup_printf (_ ("%s on %s"), names, floor);
  return g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "%s on %s and %u other floor", "%s on %s and %u other floors", n_others),
      names, floor, n_others);
}

void
wf_findings_append_landmark (const WfFindings *self, GString *message, WfId floor, WfPoint at)
{
  const WfPlace *landmark =
      wf_query_nearest (self->inventory->venue, WF_ITEM_PLACE, floor, at,
                        wf_inventory_get_tolerances (self->inventory, floor)->far_place, NULL, NULL);

  if (landmark != NULL)
    g_string_append_printf (message, _ (", near “%s”"), wf_place_get_label (landmark));
}

char *
wf_findings_format_length (const WfFindings *self, WfId floor, double length)
{
  const WfFloor *on = wf_venue_get_floor (self->inventory->venue, floor);

  return wf_format_length (length * wf_floor_get_scale (on), self->units, wf_floor_is_calibrated (on));
}

void
wf_findings_tell_where (const WfFindings *self, WfProblem *problem, const char *format, ...)
{
  const WfInventory *inventory = self->inventory;
  g_autofree char *floor =
      wf_findings_name_floor (wf_venue_get_floor (inventory->venue, problem->floor), WF_MID_SENTENCE);
  va_list arguments;

  va_start (arguments, format);

  GString *message = g_string_new (NULL);

  g_string_append_vprintf (message, format, arguments);
  va_end (arguments);
  wf_findings_append_landmark (self, message, problem->floor, wf_box_centre (problem->box));
  if (inventory->n_floors > 1)
    g_string_append_printf (message, _ (", on %s"), floor);
  problem->message = g_string_free (message, FALSE);
}
