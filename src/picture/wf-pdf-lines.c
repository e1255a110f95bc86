#include "picture/wf-pdf-lines.h"

/* poppler's box reaches from the font's ascent to its descent. */
#define CAPITAL_SHARE_OF_BOX 0.62

/* In heights of a box. */
#define MAX_GAP 0.6

typedef struct {
  GString *text;
  WfBox first, last;
} Run;

static double
get_longer_side (WfBox box)
{
  return MAX (box.x1 - box.x0, box.y1 - box.y0);
}

static void
finish (Run *run, GArray *lines)
{
  if (run->text->len == 0)
    return;

  const WfPoint from = wf_box_centre (run->first), to = wf_box_centre (run->last);
  const gboolean vertical = fabs (to.y - from.y) > fabs (to.x - from.x);
  const double width = run->first.x1 - run->first.x0, height = run->first.y1 - run->first.y0;
  const WfTextLine line = {
    .at = wf_box_centre (wf_box_union (run->first, run->last)),
    .length = wf_point_distance (from, to) + (vertical ? height : width),
    .height = CAPITAL_SHARE_OF_BOX * (vertical ? width : height),
    .angle_deg = wf_point_heading (from, to) / WF_DEGREE,
    .confidence = 1,
  };

  wf_text_lines_add (lines, run->text->str, line);
  g_string_truncate (run->text, 0);
}

static gboolean
continues (const Run *run, WfBox next)
{
  return wf_box_overlaps (wf_box_grow (run->last, MAX_GAP * get_longer_side (run->last)), next);
}

void
wf_pdf_lines_add (GArray *lines, const char *text, const WfBox *boxes, guint n_boxes)
{
  g_autoptr (GString) characters = g_string_new (NULL);
  Run run = { .text = characters };

  for (guint i = 0; i < n_boxes && *text != '\0'; i++, text = g_utf8_next_char (text)) {
    const gunichar c = g_utf8_get_char (text);

    if (c == '\n') {
      finish (&run, lines);
    } else if (g_unichar_isspace (c)) {
      if (characters->len > 0)
        g_string_append_c (characters, ' ');
    } else {
      if (!continues (&run, boxes[i]))
        finish (&run, lines);
      if (characters->len == 0)
        run.first = boxes[i];
      run.last = boxes[i];
      g_string_append_unichar (characters, c);
    }
  }
  finish (&run, lines);
}
