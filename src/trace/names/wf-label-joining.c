#include "trace/names/wf-label-joining.h"

#include "base/wf-array.h"
#include "base/wf-number.h"
#include "trace/names/wf-label-meaning.h"

/* Between the lines of a label. Distances are in heights of the larger one's capitals. */
#define MAX_PITCH 2.25
#define MIN_PITCH 0.8
#define MAX_MISALIGNMENT 1.0
#define MAX_HEIGHT_RATIO 1.6
#define MAX_TURN_DEG 8

#define NONE G_MAXUINT32

typedef struct {
  guint upper, lower;
  double cost;
} Join;

/* How far @lower is from being the next line of @upper's label, or INFINITY if it cannot be. */
static double
measure_join (const WfTextLine *upper, const WfTextLine *lower)
{
  const double height = MAX (upper->height, lower->height);

  if (fabs (remainder (upper->angle_deg - lower->angle_deg, 360)) > MAX_TURN_DEG ||
      height > MAX_HEIGHT_RATIO * MIN (upper->height, lower->height))
    return INFINITY;

  const WfPoint at = wf_text_line_locate (upper, lower->at);
  const double overhang = fabs (upper->length - lower->length) / 2;

  /* The lines are centred, or one lies within the other's ends. */
  const double misalignment = MIN (fabs (at.x), fabs (fabs (at.x) - overhang));

  if (at.y < MIN_PITCH * height || at.y > MAX_PITCH * height ||
      fabs (at.x) > overhang + MAX_MISALIGNMENT * height)
    return INFINITY;

  /* Two numbers are two small rooms, and each item of a list stands alone. */
  if ((wf_is_room_number (upper->text) && wf_is_room_number (lower->text)) ||
      g_str_has_prefix (lower->text, "•"))
    return INFINITY;
  return (at.y + 0.3 * misalignment) / height;
}

static int
compare_joins (gconstpointer a, gconstpointer b)
{
  const Join *first = a, *second = b;

  return wf_number_compare (&first->cost, &second->cost);
}

static int
compare_labels (gconstpointer a, gconstpointer b)
{
  const WfPoint first = ((const WfLabel *) a)->at, second = ((const WfLabel *) b)->at;

  return first.y != second.y ? wf_number_compare (&first.y, &second.y)
                             : wf_number_compare (&first.x, &second.x);
}

static GArray *
list_joins (const GArray *lines)
{
  const WfTextLine *all = WF_ARRAY_DATA (WfTextLine, lines);
  GArray *joins = WF_ARRAY_NEW (Join);

  for (guint upper = 0; upper < lines->len; upper++) {
    for (guint lower = 0; lower < lines->len; lower++) {
      const double reach = MAX (all[upper].length, all[lower].length) + 2 * MAX_PITCH * all[upper].height;

      if (fabs (all[upper].at.y - all[lower].at.y) > reach ||
          fabs (all[upper].at.x - all[lower].at.x) > reach)
        continue;

      const Join join = { upper, lower, measure_join (&all[upper], &all[lower]) };

      if (isfinite (join.cost))
        g_array_append_val (joins, join);
    }
  }
  g_array_sort (joins, compare_joins);
  return joins;
}

/* Chinese and Japanese have no spaces, and a hyphen at the end of a line joins too. */
static gboolean
needs_space (const GString *text, const char *next)
{
  if (text->len == 0)
    return FALSE;

  const gunichar last = g_utf8_get_char (g_utf8_prev_char (text->str + text->len));

  if (last == '-')
    return g_str_has_suffix (text->str, " -");
  return !g_unichar_iswide (last) || !g_unichar_iswide (g_utf8_get_char (next)) ||
         g_unichar_get_script (last) == G_UNICODE_SCRIPT_HANGUL;
}

static WfLabel
make_label (const WfTextLine *all, const guint32 *below, guint first)
{
  WfLabel label = { .box = WF_BOX_EMPTY, .angle_deg = all[first].angle_deg };
  GString *text = g_string_new (NULL);
  double doubt = 0, length = 0;

  for (guint32 i = first; i != NONE; i = below[i]) {
    const double weight = (double) strlen (all[i].text);

    if (needs_space (text, all[i].text))
      g_string_append_c (text, ' ');
    g_string_append (text, all[i].text);
    label.box = wf_box_union (label.box, wf_text_line_get_box (&all[i]));
    label.height = MAX (label.height, all[i].height);
    doubt += weight * (1 - all[i].confidence);
    length += weight;
  }
  label.text = g_string_free (text, FALSE);
  label.at = wf_box_centre (label.box);
  label.confidence = 1 - doubt / length;
  return label;
}

void
wf_label_join_lines (const GArray *lines, GArray *labels)
{
  g_autoptr (GArray) joins = list_joins (lines);
  g_autofree guint32 *above = wf_indices_new (lines->len);
  g_autofree guint32 *below = wf_indices_new (lines->len);

  WF_ARRAY_FOREACH (Join, join, joins) {
    if (below[join->upper] == NONE && above[join->lower] == NONE) {
      below[join->upper] = join->lower;
      above[join->lower] = join->upper;
    }
  }
  for (guint i = 0; i < lines->len; i++) {
    if (above[i] == NONE) {
      const WfLabel label = make_label (WF_ARRAY_DATA (WfTextLine, lines), below, i);

      g_array_append_val (labels, label);
    }
  }
  g_array_sort (labels, compare_labels);
}
