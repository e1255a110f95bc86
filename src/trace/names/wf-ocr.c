#include "trace/names/wf-ocr.h"

#include "base/wf-array.h"
#include "base/wf-number.h"
#include "trace/names/wf-line-finding.h"
#include "trace/names/wf-reading.h"

/* From pale text on plain paper, to black text that crosses coloured lines. */
static const int thresholds[] = { 14, 28, 52, 90, 135, 185 };

#define MAX_THREADS 4

/* The best candidate of each spot is read, and then the next best wherever doubt remains. */
#define N_ROUNDS 3
#define SURE_CONFIDENCE 0.88

/* Bounds the time that a photograph takes. Beyond so many, only what looks much like text is read. */
#define MAX_DOUBTFUL_READS 500
#define MAX_READS 6000
#define GOOD_SCORE 5

#define PROGRESS_CONTRAST 0.1
#define PROGRESS_FOUND 0.4

typedef struct Ocr Ocr;
typedef void (*TaskFunc) (Ocr *self, guint task, guint thread);

struct Ocr {
  WfProgress *progress;
  WfContrast contrasts[WF_N_POLARITIES];
  WfTesseract *engines[MAX_THREADS];
  guint n_threads;
  GArray *found[WF_N_POLARITIES * G_N_ELEMENTS (thresholds)]; /* Of WfLineCandidate. */
  GPtrArray *round;                                           /* The candidates that are being read. */

  /* The tasks that the threads are sharing. */
  TaskFunc task_func;
  guint n_tasks;
  int next_task, next_thread;
  double progress_from, progress_to;
};

static void
ocr_clear (Ocr *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (self->found); i++)
    g_clear_pointer (&self->found[i], g_array_unref);
  for (gsize i = 0; i < G_N_ELEMENTS (self->engines); i++)
    g_clear_pointer (&self->engines[i], wf_tesseract_free);
  for (gsize i = 0; i < G_N_ELEMENTS (self->contrasts); i++)
    wf_contrast_clear (&self->contrasts[i]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Ocr, ocr_clear)

static gpointer
work (gpointer data)
{
  Ocr *self = data;
  const guint thread = g_atomic_int_add (&self->next_thread, 1);

  for (guint task; (task = g_atomic_int_add (&self->next_task, 1)) < self->n_tasks;) {
    if (wf_progress_cancelled (self->progress, NULL))
      break;
    if (thread == 0)
      wf_progress_set (self->progress, self->progress_from +
                                           (self->progress_to - self->progress_from) * task / self->n_tasks);
    self->task_func (self, task, thread);
  }
  return NULL;
}

/* Runs the tasks on all the threads, and takes the progress on to @progress_to. */
static gboolean
run_tasks (Ocr *self, TaskFunc func, guint n_tasks, double progress_to, GError **error)
{
  GThread *threads[MAX_THREADS] = { NULL };

  self->task_func = func;
  self->n_tasks = n_tasks;
  self->next_task = self->next_thread = 0;
  self->progress_from = self->progress_to;
  self->progress_to = progress_to;
  for (guint i = 1; i < self->n_threads; i++)
    threads[i] = g_thread_try_new ("wf-ocr", work, self, NULL);
  work (self);
  for (guint i = 1; i < self->n_threads; i++) {
    if (threads[i] != NULL)
      g_thread_join (threads[i]);
  }
  return !wf_progress_cancelled (self->progress, error);
}

static void
find_task (Ocr *self, guint task, guint thread)
{
  self->found[task] = wf_line_candidates_new ();
  wf_line_finding_run (&self->contrasts[task % WF_N_POLARITIES], thresholds[task / WF_N_POLARITIES],
                       self->found[task]);
}

static void
read_task (Ocr *self, guint task, guint thread)
{
  wf_reading_make (self->round->pdata[task], self->engines[thread]);
}

static int
compare_scores (gconstpointer a, gconstpointer b)
{
  const WfLineCandidate *first = *(WfLineCandidate *const *) a, *second = *(WfLineCandidate *const *) b;

  return wf_number_compare (&second->score, &first->score);
}

static gboolean
is_same_line (const WfLineCandidate *a, const WfLineCandidate *b)
{
  const double tolerance = 0.25 * a->line.height;

  return fabs (a->line.at.x - b->line.at.x) < tolerance && fabs (a->line.at.y - b->line.at.y) < tolerance &&
         fabs (a->line.length - b->line.length) < 2 * tolerance &&
         fabs (a->line.height - b->line.height) < tolerance;
}

static gboolean
is_known (const WfLineCandidate *candidate, const GArray *known)
{
  WF_ARRAY_FOREACH (WfLineCandidate, other, known) {
    if (wf_line_candidates_overlap (candidate, other))
      return TRUE;
  }
  return FALSE;
}

/* Print keeps its shape from one threshold to the next, and chance rows of specks do not. So a line that is
 * found again is listed once, with the sum of the scores. */
static GPtrArray *
rank_candidates (Ocr *self, const GArray *lines)
{
  const double scale = self->contrasts[0].scale;
  g_autoptr (GPtrArray) all = g_ptr_array_new ();
  g_autoptr (GArray) known = WF_ARRAY_NEW (WfLineCandidate);
  GPtrArray *ranked = g_ptr_array_new ();

  WF_ARRAY_FOREACH (WfTextLine, line, lines) {
    WfLineCandidate exact = { .line = { NULL, wf_point_scale (line->at, scale), line->length * scale,
                                        line->height * scale, line->angle_deg } };

    exact.box = wf_text_line_get_box (&exact.line);
    g_array_append_val (known, exact);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (self->found); i++) {
    WF_ARRAY_FOREACH (WfLineCandidate, candidate, self->found[i])
      g_ptr_array_add (all, candidate);
  }
  g_ptr_array_sort (all, compare_scores);
  for (guint i = 0; i < all->len && ranked->len < N_ROUNDS * MAX_READS; i++) {
    WfLineCandidate *candidate = all->pdata[i];
    guint same = 0;

    while (same < ranked->len && !is_same_line (ranked->pdata[same], candidate))
      same++;
    if (same < ranked->len)
      ((WfLineCandidate *) ranked->pdata[same])->score += 0.4 * candidate->score;
    if (!is_known (candidate, known))
      g_ptr_array_add (ranked, candidate);
  }
  g_ptr_array_sort (ranked, compare_scores);
  return ranked;
}

static gboolean
overlaps_any (const WfLineCandidate *candidate, const GPtrArray *others)
{
  for (guint i = 0; i < others->len; i++) {
    if (wf_line_candidates_overlap (candidate, others->pdata[i]))
      return TRUE;
  }
  return FALSE;
}

/* Whether a sure reading covers the spot, or this very line has proved to be no text. */
static gboolean
is_settled (const WfLineCandidate *candidate, const GPtrArray *read)
{
  for (guint i = 0; i < read->len; i++) {
    const WfLineCandidate *other = read->pdata[i];

    if (other->line.text == NULL && other->score < GOOD_SCORE && is_same_line (other, candidate))
      return TRUE;
    if (other->line.confidence >= SURE_CONFIDENCE &&
        candidate->line.length < other->line.length + 0.5 * other->line.height &&
        wf_line_candidates_overlap (candidate, other))
      return TRUE;
  }
  return FALSE;
}

static gboolean
read_candidates (Ocr *self, GPtrArray *waiting, GPtrArray *read, GError **error)
{
  for (int i = 0; i < N_ROUNDS; i++) {
    g_autoptr (GPtrArray) round = g_ptr_array_new ();

    for (guint j = 0; j < waiting->len && round->len < MAX_READS; j++) {
      WfLineCandidate *candidate = waiting->pdata[j];

      if (candidate == NULL)
        continue;
      if (candidate->score < GOOD_SCORE && round->len >= (guint) MAX_DOUBTFUL_READS >> i)
        break;
      if (!overlaps_any (candidate, round) && !is_settled (candidate, read))
        g_ptr_array_add (round, g_steal_pointer (&waiting->pdata[j]));
    }
    self->round = round;

    const gboolean finished =
        run_tasks (self, read_task, round->len, (1 + self->progress_to) / 2 + (i == 0 ? 0.1 : 0), error);

    self->round = NULL;
    if (!finished)
      return FALSE;
    g_ptr_array_extend (read, round, NULL, NULL);
  }
  return TRUE;
}

/* A whole word, read with a little doubt, is worth more than a sure part of it. */
static double
get_worth (const WfLineCandidate *candidate)
{
  return candidate->line.text == NULL ? 0
                                      : candidate->line.confidence * pow (candidate->line.length, 0.6) *
                                            pow (candidate->line.height, 0.2);
}

static int
compare_worth (gconstpointer a, gconstpointer b)
{
  const double first = get_worth (*(WfLineCandidate *const *) a),
               second = get_worth (*(WfLineCandidate *const *) b);

  return wf_number_compare (&second, &first);
}

static void
add_best_readings (GArray *lines, GPtrArray *read, double scale)
{
  g_autoptr (GPtrArray) kept = g_ptr_array_new ();

  g_ptr_array_sort (read, compare_worth);
  for (guint i = 0; i < read->len; i++) {
    WfLineCandidate *candidate = read->pdata[i];
    WfTextLine line = candidate->line;

    if (line.text == NULL || overlaps_any (candidate, kept))
      continue;
    g_ptr_array_add (kept, candidate);
    line.at = wf_point_scale (line.at, 1 / scale);
    line.length /= scale;
    line.height /= scale;
    wf_text_lines_add (lines, line.text, line);
  }
}

gboolean
wf_ocr_add_lines (GArray *lines, WfPicture *picture, const char *pack, WfProgress *progress, GError **error)
{
  g_auto (Ocr) self = { .progress = progress,
                        .n_threads = CLAMP (g_get_num_processors (), 1, MAX_THREADS),
                        .progress_to = PROGRESS_CONTRAST };

  for (guint i = 0; i < self.n_threads; i++) {
    self.engines[i] = wf_tesseract_new (pack, error);
    if (self.engines[i] == NULL)
      return FALSE;
  }
  if (!wf_contrasts_init (self.contrasts, picture, progress, error))
    return FALSE;
  if (!run_tasks (&self, find_task, G_N_ELEMENTS (self.found), PROGRESS_FOUND, error))
    return FALSE;

  g_autoptr (GPtrArray) waiting = rank_candidates (&self, lines);
  g_autoptr (GPtrArray) read = g_ptr_array_new ();

  if (!read_candidates (&self, waiting, read, error))
    return FALSE;
  add_best_readings (lines, read, self.contrasts[0].scale);
  return TRUE;
}
