#include "trace/conflate/wf-proposed-place.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "base/wf-array.h"
#include "base/wf-number.h"
#include "base/wf-text.h"
#include "trace/names/wf-label-meaning.h"
#include "venue/model/wf-category-guess.h"

/* An entrance is named within this many door widths of the building. */
#define ENTRANCE_REACH 2.5

/* A room's name and number are printed within this many door widths of each other, unless it has no others.
 */
#define PAIR_REACH 3.0

#define ODD_SHARE 0.07

static void
place_clear (gpointer place)
{
  g_free (((WfProposedPlace *) place)->text);
}

static gboolean
is_entrance_of (const WfLabel *label, const WfPlan *plan)
{
  const char *category = wf_category_guess (label->text);

  if (g_strcmp0 (category, "entrance") != 0 && g_strcmp0 (category, "exit") != 0)
    return FALSE;

  const WfBox box = wf_box_grow (label->box, ENTRANCE_REACH * plan->door_width);

  return wf_plan_is_inside (plan, (WfPoint){ box.x0, label->at.y }) ||
         wf_plan_is_inside (plan, (WfPoint){ box.x1, label->at.y }) ||
         wf_plan_is_inside (plan, (WfPoint){ label->at.x, box.y0 }) ||
         wf_plan_is_inside (plan, (WfPoint){ label->at.x, box.y1 });
}

static gboolean
is_wanted (const WfLabel *label, const WfPlan *plan)
{
  if (plan == NULL)
    return TRUE;
  if (!wf_plan_is_inside (plan, label->at))
    return is_entrance_of (label, plan);

  /* Translators: words for a corridor, in lower case and without accents. */
  return !wf_text_has_phrase (label->text, _ ("corridor,corr,hallway,circulation"));
}

static gboolean
has_code (const WfProposedPlace *place)
{
  g_auto (WfLabelMeaning) meaning = { 0 };

  wf_label_meaning_init (&meaning, place->text);
  return meaning.code != NULL;
}

static void
absorb (WfProposedPlace *numbered, WfProposedPlace *named)
{
  g_autofree char *number = numbered->text;

  numbered->text = g_strjoin (" ", named->text, number, NULL);
  numbered->confidence = MIN (numbered->confidence, named->confidence);
  numbered->label_box = wf_box_union (numbered->label_box, named->label_box);
  named->is_dropped = TRUE;
}

/* @places are those of one room, the largest print first. With several numbers in it, a wall has been missed
 * or it is an open plan, and the outline is nobody's. */
static void
share_room (GPtrArray *places, double door_width)
{
  WfProposedPlace *numbered = NULL, *named = NULL;
  guint n_numbered = 0;

  for (guint i = places->len; i-- > 0;) {
    WfProposedPlace *place = places->pdata[i];

    n_numbered += has_code (place);
    *(has_code (place) ? &numbered : &named) = place;
  }
  if (n_numbered > 1)
    return;
  if (numbered != NULL && named != NULL && wf_is_room_number (numbered->text) &&
      (places->len == 2 || wf_point_distance (numbered->at, named->at) <= PAIR_REACH * door_width))
    absorb (numbered, named);
  (numbered != NULL ? numbered : named)->owns_room = TRUE;
}

static int
compare_heights (gconstpointer a, gconstpointer b)
{
  return wf_number_compare (&((const WfLabel *) b)->height, &((const WfLabel *) a)->height);
}

static int
compare_confidences (gconstpointer a, gconstpointer b)
{
  return wf_number_compare (&((const WfProposedPlace *) a)->confidence,
                            &((const WfProposedPlace *) b)->confidence);
}

static void
share_rooms (GArray *places, const WfPlan *plan)
{
  g_autoptr (GPtrArray) in_room = g_ptr_array_new ();

  WF_ARRAY_FOREACH (const WfPlanRoom, room, plan->rooms) {
    g_ptr_array_set_size (in_room, 0);
    WF_ARRAY_FOREACH (WfProposedPlace, place, places) {
      if (place->room == room)
        g_ptr_array_add (in_room, place);
    }
    if (in_room->len > 0)
      share_room (in_room, plan->door_width);
  }
  for (guint i = places->len; i-- > 0;) {
    if (g_array_index (places, WfProposedPlace, i).is_dropped)
      g_array_remove_index (places, i);
  }
}

/* "A9-99" for "L2-01", or NULL for a text with no digit. */
static char *
dup_pattern (const char *text)
{
  char *pattern = strpbrk (text, "0123456789") != NULL ? g_strdup (text) : NULL;

  for (char *at = pattern; at != NULL && *at != '\0'; at++)
    *at = (char) (g_ascii_isdigit (*at) ? '9' : g_ascii_isalpha (*at) ? 'A' : *at);
  return pattern;
}

static guint
tally (GHashTable *counts, const char *key, guint n_more)
{
  const guint n = GPOINTER_TO_UINT (g_hash_table_lookup (counts, key)) + n_more;

  g_hash_table_insert (counts, g_strdup (key), GUINT_TO_POINTER (n));
  return n;
}

/* A building numbers its rooms in a few ways. A number that fits none of them, or is there twice, may well be
 * misread however sure Tesseract is. */
static void
doubt_odd_numbers (GArray *places)
{
  g_autoptr (GHashTable) patterns = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) texts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  guint n_numbered = 0;

  for (int pass = 0; pass < 2; pass++) {
    WF_ARRAY_FOREACH (WfProposedPlace, place, places) {
      g_autofree char *pattern = dup_pattern (place->text);

      if (pattern == NULL)
        continue;

      const guint n_alike = tally (patterns, pattern, pass == 0),
                  n_same = tally (texts, place->text, pass == 0);

      n_numbered += pass == 0;
      if (pass == 1 && place->confidence < 1 && (n_alike < ODD_SHARE * n_numbered || n_same > 1))
        place->confidence /= 2;
    }
  }
}

GArray *
wf_proposed_places_new (const GArray *labels, const WfPlan *plan)
{
  g_autoptr (GArray) largest_first = g_array_append_vals (WF_ARRAY_NEW (WfLabel), labels->data, labels->len);
  GArray *places = WF_ARRAY_NEW (WfProposedPlace);

  g_array_set_clear_func (places, place_clear);
  g_array_sort (largest_first, compare_heights);
  WF_ARRAY_FOREACH (WfLabel, label, largest_first) {
    /* On a floor plan, a wall would pass for a leader line. */
    const gboolean is_elsewhere =
        label->pointer == WF_LABEL_MARKER || (label->pointer == WF_LABEL_LEADER && plan == NULL);

    if (is_elsewhere)
      label->at = label->spot;

    const gboolean is_inside = plan != NULL && wf_plan_is_inside (plan, label->at);

    if (is_wanted (label, plan))
      g_array_append_vals (places,
                           &(WfProposedPlace){ g_strdup (label->text), label->confidence, label->at,
                                               label->box, label->angle_deg, label->height,
                                               is_inside ? wf_plan_room_at (plan, label->at) : NULL },
                           1);
  }
  if (plan != NULL)
    share_rooms (places, plan);
  doubt_odd_numbers (places);
  g_array_sort (places, compare_confidences);
  return places;
}
