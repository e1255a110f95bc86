#include "trace/names/wf-line-finding.h"

#include "base/wf-array.h"
#include "base/wf-number.h"
#include "base/wf-union-find.h"

#define MIN_GLYPH_PX 5
#define MIN_LINE_HEIGHT_PX 6

/* Between neighbours in a line. Gaps are in heights of the taller. */
#define MAX_HEIGHT_RATIO 2.1
#define MAX_PEAK_RATIO 1.9
#define MIN_SHARED_HEIGHT 0.62
#define MAX_GAP 1.25
#define MAX_LETTER_GAP 0.4

/* A glyph this much wider than tall is several letters that touch. */
#define MIN_WORD_ASPECT 1.7
#define MAX_WORD_ASPECT 8

/* Above this share of its peak, a threshold breaks letters up. */
#define MAX_THRESHOLD_SHARE 0.85

#define MAX_TILT_DEG 10
#define MAX_CHAIN 120
#define MIN_SCORE 0.7

typedef struct {
  guint a, b;
} Pair;

typedef struct {
  GPtrArray *members; /* Of WfGlyph. */
  WfTextLine line;
  double score;
  int peak;
} Chain;

static void
clear_chain (gpointer data)
{
  g_ptr_array_unref (((Chain *) data)->members);
}

static double
find_quantile (const double *values, guint n, double share)
{
  double sorted[MAX_CHAIN];

  memcpy (sorted, values, n * sizeof *values);
  qsort (sorted, n, sizeof *sorted, wf_number_compare);
  return sorted[(guint) (share * (n - 1) + 0.5)];
}

static GArray *
list_neighbours (const GArray *glyphs)
{
  const WfGlyph *all = WF_ARRAY_DATA (WfGlyph, glyphs);
  GArray *pairs = WF_ARRAY_NEW (Pair);

  for (guint a = 0; a < glyphs->len; a++) {
    if (all[a].size < MIN_GLYPH_PX)
      continue;
    for (guint b = a + 1; b < glyphs->len && all[b].y < all[a].y + 3 * all[a].size; b++) {
      const double reach = (all[a].size + all[b].size) / 2.0 + 1.5 * MAX_GAP * MIN (all[a].size, all[b].size);

      if (fabs (all[a].centre.x - all[b].centre.x) < reach && all[b].size >= MIN_GLYPH_PX &&
          wf_point_distance (all[a].centre, all[b].centre) < reach &&
          MAX (all[a].peak, all[b].peak) < MAX_PEAK_RATIO * MIN (all[a].peak, all[b].peak))
        g_array_append_val (pairs, ((Pair){ a, b }));
    }
  }
  return pairs;
}

static gboolean
is_ruled_off (PIX *rules, WfPoint from, WfPoint to)
{
  const int n_steps = (int) wf_point_distance (from, to) + 1;

  for (int i = 0; i < n_steps; i++) {
    const WfPoint at = wf_point_lerp (from, to, (double) i / n_steps);

    if (GET_DATA_BIT (wf_pix_row (rules, (int) at.y), (int) at.x))
      return TRUE;
  }
  return FALSE;
}

static gboolean
are_in_line (const WfGlyph *first, const WfGlyph *second, int direction, PIX *rules)
{
  const WfBox a = wf_glyph_get_box (first, direction), b = wf_glyph_get_box (second, direction);
  const double shorter = MIN (a.y1 - a.y0, b.y1 - b.y0), taller = MAX (a.y1 - a.y0, b.y1 - b.y0);
  const double gap = MAX (a.x0, b.x0) - MIN (a.x1, b.x1);

  if (shorter < MIN_GLYPH_PX || taller > MAX_HEIGHT_RATIO * shorter ||
      MIN (a.y1, b.y1) - MAX (a.y0, b.y0) < MIN_SHARED_HEIGHT * shorter || gap > MAX_GAP * taller ||
      gap < -0.5 * taller || MAX (a.x1 - a.x0, b.x1 - b.x0) > MAX_WORD_ASPECT * taller)
    return FALSE;
  if (gap < MAX_LETTER_GAP * taller)
    return TRUE;

  /* Across a space, only letters that stand on one line are joined, and none that a wall parts. */
  return MIN (fabs (a.y0 - b.y0), fabs (a.y1 - b.y1)) < 0.36 * taller && taller < 1.9 * shorter &&
         !is_ruled_off (rules, first->centre, second->centre);
}

typedef struct {
  guint n;
  double x[MAX_CHAIN], top[MAX_CHAIN], bottom[MAX_CHAIN]; /* In the axes of the direction. */
  double height;
} Edges;

/* How well the glyphs share an edge that has @slope: from 0 to 1. */
static double
measure_alignment (const Edges *edges, const double *edge, double slope, double *offset)
{
  double levelled[MAX_CHAIN], sum = 0;

  for (guint i = 0; i < edges->n; i++)
    levelled[i] = edge[i] - slope * edges->x[i];
  *offset = find_quantile (levelled, edges->n, 0.5);
  for (guint i = 0; i < edges->n; i++)
    sum += MAX (1 - fabs (levelled[i] - *offset) / (0.15 * edges->height + 1), 0);
  return sum / edges->n;
}

/* Finds the tilt from the direction at which the glyphs line up best. Most text is level or upright, so it
 * takes good evidence to leave those. */
static double
find_tilt (const Edges *edges, int direction, double *alignment)
{
  const gboolean square = direction % (WF_N_DIRECTIONS / 2) == 0;
  const int limit = edges->n < 3 ? 0 : MAX_TILT_DEG;
  double best = -1, best_tilt = 0, offset = 0;

  for (int step = 0; step <= 2 * limit; step++) {
    const int tilt = step % 2 == 0 ? step / 2 : -(step + 1) / 2;
    const double slope = tan (tilt * WF_DEGREE);
    const double top = measure_alignment (edges, edges->top, slope, &offset);
    const double bottom = measure_alignment (edges, edges->bottom, slope, &offset);
    const double value =
        (2 * MAX (top, bottom) + MIN (top, bottom)) / 3 - (square && tilt != 0 ? 0.06 + 0.4 / edges->n : 0);

    if (value > best) {
      best = value;
      best_tilt = tilt;
    }
    if (square && best > 0.8 && step == 0)
      break;
  }
  *alignment = best;
  return best_tilt;
}

static void
set_line (Chain *chain, const Edges *edges, WfBox extent, int direction, double tilt_deg)
{
  const double slope = tan (tilt_deg * WF_DEGREE), angle_deg = direction * WF_DIRECTION_STEP_DEG;
  double tops[MAX_CHAIN] = { 0 }, bottoms[MAX_CHAIN] = { 0 };

  for (guint i = 0; i < edges->n; i++) {
    tops[i] = edges->top[i] - slope * edges->x[i];
    bottoms[i] = edges->bottom[i] - slope * edges->x[i];
  }

  /* The edge that most glyphs share is the baseline, and capitals reach furthest from it. Text at an angle
   * may run either way, so either edge may be that one. */
  double top = 0, bottom = 0;
  const double top_alignment = measure_alignment (edges, tops, 0, &top);
  const double bottom_alignment = measure_alignment (edges, bottoms, 0, &bottom);

  if (angle_deg < 50 || (angle_deg < 130 && bottom_alignment >= top_alignment))
    top = find_quantile (tops, edges->n, 0.08);
  else
    bottom = find_quantile (bottoms, edges->n, 0.92);

  const double x = (extent.x0 + extent.x1) / 2;

  chain->line = (WfTextLine){
    .at = wf_point_rotate ((WfPoint){ x, (top + bottom) / 2 + slope * x }, angle_deg),
    .length = (extent.x1 - extent.x0) / cos (tilt_deg * WF_DEGREE),
    .height = bottom - top,
    .angle_deg = angle_deg + tilt_deg >= 90 ? angle_deg + tilt_deg - 180 : angle_deg + tilt_deg,
  };
}

/* FALSE if it does not look like text. */
static gboolean
assess (Chain *chain, int direction)
{
  const guint n = chain->members->len;
  double heights[MAX_CHAIN], peaks[MAX_CHAIN], n_letters = 0, inked = 0, alignment = 0;
  guint n_plain = 0;
  WfBox extent = WF_BOX_EMPTY;
  Edges edges;

  if (n > MAX_CHAIN)
    return FALSE;
  edges.n = n;
  for (guint i = 0; i < n; i++) {
    const WfGlyph *glyph = chain->members->pdata[i];
    const WfBox box = wf_glyph_get_box (glyph, direction);

    extent = wf_box_union (extent, box);
    edges.x[i] = (box.x0 + box.x1) / 2;
    edges.top[i] = box.y0;
    edges.bottom[i] = box.y1;
    heights[i] = box.y1 - box.y0;
    peaks[i] = glyph->peak;
    n_plain += glyph->plain;
    n_letters += glyph->plain ? 0.4 : MAX (0.6 * (box.x1 - box.x0) / heights[i], 1);
    inked += MAX (box.x1 - box.x0, 0.5 * heights[i]);
  }
  if (4 * n_plain > 3 * n || (n < 3 && direction != 0))
    return FALSE;
  edges.height = find_quantile (heights, n, 0.5);

  const double tilt_deg = find_tilt (&edges, direction, &alignment);
  const double density = MIN (inked / (extent.x1 - extent.x0) / 0.7, 1);
  const double preference = direction == 0 ? 1 : direction == WF_N_DIRECTIONS / 2 ? 0.7 : 0.6;

  set_line (chain, &edges, extent, direction, tilt_deg);
  chain->peak = (int) find_quantile (peaks, n, 0.5);
  chain->score = n_letters * alignment * alignment * density * preference;
  return chain->score >= MIN_SCORE && alignment > (direction == 0 ? 0.55 : 0.62) &&
         chain->line.height >= MIN_LINE_HEIGHT_PX;
}

static void
add_chains (GArray *chains, const WfGlyphs *glyphs, const GArray *pairs, int direction)
{
  const guint n = glyphs->items->len;
  WfGlyph *all = WF_ARRAY_DATA (WfGlyph, glyphs->items);
  g_autofree guint32 *parents = wf_union_find_new (n);
  g_autofree guint32 *next = wf_indices_new (n);

  WF_ARRAY_FOREACH (Pair, pair, pairs) {
    if (are_in_line (&all[pair->a], &all[pair->b], direction, glyphs->rules))
      wf_union_find_unite (parents, pair->a, pair->b);
  }
  for (guint i = 0; i < n; i++) {
    const guint root = wf_union_find_find (parents, i);

    if (root != i) {
      next[i] = next[root];
      next[root] = i;
    }
  }
  for (guint root = 0; root < n; root++) {
    if (parents[root] != root || (next[root] == G_MAXUINT32 && (direction != 0 || all[root].plain)))
      continue;

    Chain chain = { .members = g_ptr_array_new () };

    for (guint32 i = root; i != G_MAXUINT32; i = next[i])
      g_ptr_array_add (chain.members, &all[i]);
    if (assess (&chain, direction))
      g_array_append_val (chains, chain);
    else
      clear_chain (&chain);
  }
}

static int
compare_best_first (gconstpointer a, gconstpointer b)
{
  return wf_number_compare (&((const Chain *) b)->score, &((const Chain *) a)->score);
}

/* Takes the chain's glyphs, unless a better chain has a good share of them. */
static gboolean
claim (const Chain *chain, const WfGlyph *all, gboolean *taken)
{
  guint n_taken = 0;

  for (guint i = 0; i < chain->members->len; i++)
    n_taken += taken[(const WfGlyph *) chain->members->pdata[i] - all];
  if (4 * n_taken > chain->members->len)
    return FALSE;
  for (guint i = 0; i < chain->members->len; i++)
    taken[(const WfGlyph *) chain->members->pdata[i] - all] = TRUE;
  return TRUE;
}

void
wf_line_finding_run (const WfContrast *contrast, int threshold, GArray *candidates)
{
  g_auto (WfGlyphs) glyphs = { 0 };

  wf_glyphs_init (&glyphs, contrast, threshold);

  g_autoptr (GArray) pairs = list_neighbours (glyphs.items);
  g_autoptr (GArray) chains = WF_ARRAY_NEW (Chain);
  g_autofree gboolean *taken = g_new0 (gboolean, glyphs.items->len + 1);

  g_array_set_clear_func (chains, clear_chain);
  for (int direction = 0; direction < WF_N_DIRECTIONS; direction++)
    add_chains (chains, &glyphs, pairs, direction);
  g_array_sort (chains, compare_best_first);

  WF_ARRAY_FOREACH (Chain, chain, chains) {
    WfLineCandidate candidate = {
      .line = chain->line,
      .box = wf_text_line_get_box (&chain->line),
      .score = chain->score,
      .n_glyphs = (int) chain->members->len,
      .peak = chain->peak,
      .contrast = contrast,
    };

    if (threshold > MAX_THRESHOLD_SHARE * chain->peak ||
        (candidate.n_glyphs == 1 && candidate.line.length < MIN_WORD_ASPECT * candidate.line.height) ||
        !wf_line_candidate_has_background (&candidate) ||
        !claim (chain, WF_ARRAY_DATA (WfGlyph, glyphs.items), taken))
      continue;
    wf_line_candidate_set_mask (&candidate, &glyphs, chain->members);
    g_array_append_val (candidates, candidate);
  }
}
