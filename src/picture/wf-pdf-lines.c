#include "picture/wf-pdf-lines.h"

#include "base/wf-array.h"

/* poppler's box reaches from the font's ascent to its descent. */
#define CAPITAL_SHARE_OF_BOX 0.62

/* In heights of a box: the widest gap in a line and between its pieces, the narrowest that is a space, and
 * the least step aside that is a slant. */
#define MAX_GAP 0.6
#define MAX_PIECE_GAP 0.4
#define MIN_SPACE 0.08
#define MIN_SLANT 0.02

/* Slanted pieces are compared in pairs. */
#define MAX_PIECES 5000

typedef struct {
  GString *text; /* Empty once it has been joined to another. */
  WfBox first, last;
  WfPoint direction; /* Along an axis, as poppler has it. Zero for a single character. */
} Run;

static void
run_clear (gpointer run)
{
  g_string_free (((Run *) run)->text, TRUE);
}

static double
get_longer_side (WfBox box)
{
  return MAX (box.x1 - box.x0, box.y1 - box.y0);
}

static void
add_line (const Run *run, GArray *lines)
{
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
}

static gboolean
is_near (WfBox last, WfBox next)
{
  return wf_box_overlaps (wf_box_grow (last, MAX_GAP * get_longer_side (last)), next);
}

static GArray *
list_runs (const char *text, const WfBox *boxes, guint n_boxes)
{
  GArray *runs = WF_ARRAY_NEW (Run);
  Run *run = NULL;

  g_array_set_clear_func (runs, run_clear);
  for (guint i = 0; i < n_boxes && *text != '\0'; i++, text = g_utf8_next_char (text)) {
    const gunichar c = g_utf8_get_char (text);

    if (c == '\n') {
      run = NULL;
    } else if (!g_unichar_isspace (c)) {
      if (run == NULL || !is_near (run->last, boxes[i])) {
        g_array_append_vals (runs, &(Run){ g_string_new (NULL), boxes[i] }, 1);
        run = &WF_ARRAY_LAST (Run, runs);
      }
      run->last = boxes[i];
      run->direction = wf_point_direction (wf_box_centre (run->first), wf_box_centre (run->last));
      g_string_append_unichar (run->text, c);
    } else if (run != NULL) {
      g_string_append_c (run->text, ' ');
    }
  }
  return runs;
}

/* Turns a box of text that runs along an axis, so that it is read along x. */
static WfBox
turn_level (WfBox box, WfPoint direction)
{
  const WfPoint down = { -direction.y, direction.x }, from = { box.x0, box.y0 }, to = { box.x1, box.y1 };

  return wf_box_spanning ((WfPoint){ wf_point_dot (from, direction), wf_point_dot (from, down) },
                          (WfPoint){ wf_point_dot (to, direction), wf_point_dot (to, down) });
}

/* Of two single characters it is guessed from a box, which is as tall as the font and narrower than that. */
static WfPoint
get_direction (const Run *run, const Run *next)
{
  if (wf_point_length (run->direction) > 0 || wf_point_length (next->direction) > 0)
    return wf_point_length (run->direction) > 0 ? run->direction : next->direction;
  if (run->last.x1 - run->last.x0 <= run->last.y1 - run->last.y0)
    return (WfPoint){ 1, 0 };
  return (WfPoint){ 0, (next->first.x0 > run->last.x0) == (next->first.y0 > run->last.y0) ? 1 : -1 };
}

/* The gap between the end of @run and the start of @next, in heights of a box; or INFINITY if @next is not
 * its next piece. */
static double
measure_gap (const Run *run, const Run *next)
{
  const WfPoint direction = get_direction (run, next);
  const WfBox last = turn_level (run->last, direction), first = turn_level (next->first, direction);
  const double height = MIN (last.y1 - last.y0, first.y1 - first.y0), gap = (first.x0 - last.x1) / height;
  const double aside = fabs (wf_box_centre (first).y - wf_box_centre (last).y) / height;

  return wf_point_dot (direction, next->direction) >= wf_point_length (next->direction) / 2 &&
                 MAX (last.y1 - last.y0, first.y1 - first.y0) < 2 * height && gap > -MIN_SPACE &&
                 gap < MAX_PIECE_GAP && aside > MIN_SLANT && aside < 1
             ? gap
             : INFINITY;
}

static void
append_run (Run *run, Run *next)
{
  if (measure_gap (run, next) > MIN_SPACE)
    g_string_append_c (run->text, ' ');
  run->direction = get_direction (run, next);
  g_string_append (run->text, next->text->str);
  g_string_truncate (next->text, 0);
  run->last = next->last;
}

static Run *
find_next (const Run *run, const GArray *runs)
{
  Run *nearest = NULL;
  double least = INFINITY;

  WF_ARRAY_FOREACH (Run, other, runs) {
    const double gap = other != run && other->text->len > 0 ? measure_gap (run, other) : INFINITY;

    nearest = gap < least ? other : nearest;
    least = MIN (least, gap);
  }
  return nearest;
}

/* poppler breaks a slanted line into level pieces of a few letters, like steps, and lists them from the top.
 */
static void
join_slanted_pieces (GArray *runs)
{
  WF_ARRAY_FOREACH (Run, run, runs) {
    for (Run *next = NULL; run->text->len > 0 && (next = find_next (run, runs)) != NULL;)
      append_run (run, next);
  }
}

void
wf_pdf_lines_add (GArray *lines, const char *text, const WfBox *boxes, guint n_boxes)
{
  g_autoptr (GArray) runs = list_runs (text, boxes, n_boxes);

  if (runs->len <= MAX_PIECES)
    join_slanted_pieces (runs);
  WF_ARRAY_FOREACH (const Run, run, runs)
    add_line (run, lines);
}
