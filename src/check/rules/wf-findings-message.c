/* The phrases by which messages name places, floors and lengths. */

#include <glib/gi18n-lib.h>

#include "base/wf-array.h"
#include "check/rules/wf-findings-private.h"
#include "route/directions/wf-sentence.h"
#include "venue/model/wf-floor.h"

#define MAX_NAMED 3

char *
wf_findings_name_places (const WfFindings *self, const GArray *places)
{
  g_autoptr (GPtrArray) items = g_ptr_array_sized_new (places->len);

  WF_ARRAY_FOREACH (const WfId, id, places)
    g_ptr_array_add (items, (gpointer) wf_venue_get_place (self->inventory->venue, *id));
  return wf_sentence_name_places (items, MAX_NAMED);
}

static gboolean
is_named_as_floor (const WfFloor *floor)
{
  /* Translators: the words by which a name shows that it is a floor's. */
  return wf_sentence_has_word (wf_floor_get_label (floor),
                               _ ("floor level storey story deck basement mezzanine"));
}

char *
wf_findings_name_floors (const WfFloor *one, const WfFloor *other)
{
  return g_strdup_printf (is_named_as_floor (one) || is_named_as_floor (other) ? _ ("“%s” and “%s”")
                                                                               : _ ("floors “%s” and “%s”"),
                          wf_floor_get_label (one), wf_floor_get_label (other));
}

char *
wf_findings_name_floor (const WfFloor *floor, WfSentencePart part)
{
  const char *label = wf_floor_get_label (floor);

  if (is_named_as_floor (floor))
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
    /* Translators: some places, and their floor. */
    return g_strdup_printf (_ ("%s on %s"), names, floor);
  return g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "%s on %s and %u other floor", "%s on %s and %u other floors", n_others),
      names, floor, n_others);
}

char *
wf_findings_with_nearby_place (const WfFindings *self, const char *message, WfId floor, WfPoint at)
{
  const WfPlace *place =
      wf_query_nearest (self->inventory->venue, WF_ITEM_PLACE, floor, at,
                        wf_inventory_get_tolerances (self->inventory, floor)->far_place, NULL, NULL);

  if (place == NULL)
    return g_strdup (message);

  /* Translators: a problem, and a place. */
  return g_strdup_printf (_ ("%s, near “%s”"), message, wf_place_get_label (place));
}

char *
wf_findings_with_floor (const WfFindings *self, const char *message, WfId floor)
{
  if (self->inventory->n_floors == 1)
    return g_strdup (message);

  g_autofree char *name =
      wf_findings_name_floor (wf_venue_get_floor (self->inventory->venue, floor), WF_MID_SENTENCE);

  /* Translators: a problem, and a floor. */
  return g_strdup_printf (_ ("%s, on %s"), message, name);
}

char *
wf_findings_format_length (const WfFindings *self, WfId floor, double length)
{
  const WfFloor *on = wf_venue_get_floor (self->inventory->venue, floor);

  return wf_length_to_text (length * wf_floor_get_scale (on), self->units, wf_floor_is_calibrated (on));
}

void
wf_findings_tell_where (const WfFindings *self, WfProblem *problem, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *what = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_autofree char *near =
      wf_findings_with_nearby_place (self, what, problem->floor, wf_box_centre (problem->box));

  problem->message = wf_findings_with_floor (self, near, problem->floor);
}
