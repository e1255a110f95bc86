#include "trace/pixels/wf-learning.h"

#include "base/wf-array.h"
#include "base/wf-number.h"
#include "trace/pixels/wf-forest.h"
#include "trace/pixels/wf-leptonica.h"
#include "trace/pixels/wf-stroke.h"

/* How many examples are taken from the whole picture, and from all the marks of paths together. */
#define N_UNMARKED 10000
#define N_MARKED 5000

/* This share of the former lie near the marks, within the second share of the picture's longer side, so that
 * a path is told from what is beside it and not only from the margins. */
#define LOCAL_SHARE 0.6
#define LOCAL_REACH_SHARE 0.08

/* As shares of the picture's longer side: how far round a sample its colour counts as marked, and how far
 * round a point on what is no path. */
#define SAMPLE_REACH_SHARE 0.03
#define NOT_REACH_SHARE 0.008

/* A point on what is no path counts this many times as much as a stroke. */
#define NOT_WEIGHT 2

#define N_FOLDS 3
#define EDGE_CELLS 5
#define BLUR_CELLS 2

/* The forest's threshold is chosen between these two. A missed path counts for more than a false one, which
 * later stages can drop. */
#define MIN_THRESHOLD 85
#define MAX_THRESHOLD 100
#define RECALL_POWER 2.5

/* Paths cover at most this share of a picture. */
#define MAX_PATH_SHARE 0.17

/* Likelihoods, from 0 to 255. */
#define MAX_BACKGROUND 25
#define MIN_DOUBTFUL 115
#define MIN_SURE 140

/* Below this rating the marks say nothing of each other, and leniency would only let in the whole picture. */
#define MIN_RATING 0.02

typedef struct {
  const WfThumbnail *thumbnail;
  const WfFeatures *features;
  GRand *random;
  GArray *examples;
} Trainer;

static void
add_example (const Trainer *self, WfPoint at, gboolean is_path, double weight, int mark)
{
  g_array_append_vals (
      self->examples,
      &(WfExample){ self->features[wf_thumbnail_find (self->thumbnail, at)], is_path, (float) weight, mark },
      1);
}

static WfPoint
pick_near (const Trainer *self, WfPoint centre, double reach)
{
  const double x = g_rand_double_range (self->random, -reach, reach);

  return wf_point_add (centre, (WfPoint){ x, g_rand_double_range (self->random, -reach, reach) });
}

static int
pick_cell (const Trainer *self)
{
  return g_rand_int_range (self->random, 0, (int) wf_thumbnail_count (self->thumbnail));
}

static void
add_stroke (const Trainer *self, const GArray *sections, guint n, double weight, int mark)
{
  for (guint i = 0; i < n; i++) {
    const WfStrokeSection *section =
        &g_array_index (sections, WfStrokeSection, (gsize) i * sections->len / n);

    add_example (self, wf_point_lerp (section->left, section->right, g_rand_double (self->random)), TRUE,
                 weight, mark);
  }
}

static void
add_sample (const Trainer *self, const WfWalkable *walkable, WfPoint sample, guint n, double weight, int mark)
{
  const double reach = SAMPLE_REACH_SHARE * wf_thumbnail_get_side (self->thumbnail);

  for (guint attempt = 0, n_added = 0; attempt < 50 * n && n_added < n; attempt++) {
    const WfPoint at = pick_near (self, sample, reach * g_rand_double (self->random));

    if (walkable->cells[wf_walkable_find (walkable, at)] == WF_CELL_WALKABLE) {
      add_example (self, at, TRUE, weight, mark);
      n_added++;
    }
  }
}

static void
add_examples (const Trainer *self, const WfWalkable *walkable, const WfWalkableOptions *options)
{
  const guint n_each = MAX (N_MARKED / (guint) (options->n_samples + walkable->strokes->len), 50);
  const double weight = 1.0 / n_each / (double) (options->n_samples + walkable->strokes->len);
  const double not_reach = NOT_REACH_SHARE * wf_thumbnail_get_side (self->thumbnail);

  for (guint i = 0; i < walkable->strokes->len; i++)
    add_stroke (self, walkable->strokes->pdata[i], n_each, weight, (int) i);
  for (guint i = 0; i < options->n_samples; i++)
    add_sample (self, walkable, g_array_index (walkable->anchors, WfPoint, i), n_each, weight,
                (int) (walkable->strokes->len + i));
  for (gsize i = 0; i < options->nots.n * n_each; i++)
    add_example (self,
                 pick_near (self, options->nots.points[i / n_each], not_reach * g_rand_double (self->random)),
                 FALSE, NOT_WEIGHT * weight, 0);
  for (guint i = 0; i < N_UNMARKED; i++) {
    const WfPoint anchor = g_array_index (walkable->anchors, WfPoint, i % walkable->anchors->len);
    const WfPoint at =
        i < LOCAL_SHARE * N_UNMARKED
            ? pick_near (self, anchor, LOCAL_REACH_SHARE * wf_thumbnail_get_side (self->thumbnail))
            : wf_thumbnail_get_centre (self->thumbnail, pick_cell (self));

    add_example (self, at, FALSE, 1.0 / N_UNMARKED, -1);
  }
}

/* How readily a cell is taken for path. */
typedef struct {
  int depth, threshold;
} Leniency;

static const int depths[] = { 3, 4, 6, WF_FOREST_DEPTH };

/* Adds to @counts, a histogram for each depth and each of the two classes, how a forest that has not seen the
 * marks of @fold judges them. */
static void
try_fold (const GArray *examples, int fold, double counts[][2][256])
{
  g_autoptr (GArray) others = WF_ARRAY_NEW (WfExample);

  /* Half of them are enough to compare depths by. */
  for (guint i = fold % 2; i < examples->len; i += 2) {
    const WfExample *example = &g_array_index (examples, WfExample, i);

    if (example->is_path && example->mark % N_FOLDS == fold)
      continue;
    g_array_append_vals (others, example, 1);
  }

  g_autoptr (WfForest) forest = wf_forest_new (others);

  for (guint i = 1 - fold % 2; i < examples->len; i += 2) {
    const WfExample *example = &g_array_index (examples, WfExample, i);

    for (gsize k = 0; k < G_N_ELEMENTS (depths) &&
                      (example->is_path ? example->mark % N_FOLDS == fold : example->mark < 0);
         k++)
      counts[k][example->is_path][wf_forest_predict (forest, &example->features, depths[k])] +=
          example->weight;
  }
}

/* By cross-validation over the marks. If each is unlike the rest, the picture probably has still other kinds
 * of path, and the forest must be lenient. The rating is Lee and Liu's for learning without negative
 * examples. */
static Leniency
choose_leniency (const GArray *examples, guint n_marks)
{
  double counts[G_N_ELEMENTS (depths)][2][256] = { 0 }, best = MIN_RATING;
  Leniency chosen = { WF_FOREST_DEPTH, 128 };

  for (int fold = 0; fold < N_FOLDS && n_marks >= N_FOLDS; fold++)
    try_fold (examples, fold, counts);
  for (gsize k = 0; k < G_N_ELEMENTS (depths); k++) {
    double n_found = 0, n_taken = 0;

    for (int threshold = 255; threshold >= MIN_THRESHOLD; threshold--) {
      n_found += counts[k][TRUE][threshold];
      n_taken += counts[k][FALSE][threshold];
      if (threshold <= MAX_THRESHOLD && pow (n_found, RECALL_POWER) > best * n_taken && n_taken > 0) {
        best = pow (n_found, RECALL_POWER) / n_taken;
        chosen = (Leniency){ depths[k], threshold };
      }
    }
  }
  return chosen;
}

/* Raises the threshold until the paths cover no more of the picture than they can. */
static int
limit_area (const Trainer *self, const WfForest *forest, Leniency leniency)
{
  guint counts[256] = { 0 }, n_taken = 0;
  int threshold = 255;

  for (guint i = 0; i < N_UNMARKED; i++)
    counts[wf_forest_predict (forest, &self->features[pick_cell (self)], leniency.depth)]++;
  while (threshold > leniency.threshold && n_taken + counts[threshold] <= MAX_PATH_SHARE * N_UNMARKED)
    n_taken += counts[threshold--];
  return MIN (threshold, 230);
}

/* The threshold becomes a likelihood of one half. Returns NULL if it is cancelled. */
static PIX *
predict (const Trainer *self, Leniency leniency, const WfProgress *progress)
{
  g_autoptr (WfForest) forest = wf_forest_new (self->examples);
  g_autoptr (PIX) likelihood = pixCreate (self->thumbnail->width, self->thumbnail->height, 8);
  const WfFeatures *cell = self->features;
  const int threshold = limit_area (self, forest, leniency);
  const double odds = threshold / (255.0 - threshold);
  guint8 scaled[256];

  for (int i = 0; i < 256; i++)
    scaled[i] = (guint8) (255 * i / (i + odds * (255 - i)));
  for (int y = 0; y < self->thumbnail->height; y++) {
    if (wf_progress_cancelled (progress, NULL))
      return NULL;
    for (int x = 0; x < self->thumbnail->width; x++)
      SET_DATA_BYTE (wf_pix_row (likelihood, y), x,
                     scaled[wf_forest_predict (forest, cell++, leniency.depth)]);
  }

  /* A picture often has a line along its edge, which is no path. */
  pixSetOrClearBorder (likelihood, EDGE_CELLS, EDGE_CELLS, EDGE_CELLS, EDGE_CELLS, PIX_CLR);
  return MIN (self->thumbnail->width, self->thumbnail->height) > 2 * BLUR_CELLS + 1
             ? pixBlockconvGray (likelihood, NULL, BLUR_CELLS, BLUR_CELLS)
             : g_steal_pointer (&likelihood);
}

static guint8 *
enlarge (PIX *likelihood, const WfWalkable *walkable)
{
  g_autoptr (PIX) large = pixScaleToSize (likelihood, walkable->width, walkable->height);
  guint8 *values = g_malloc0 ((gsize) walkable->width * walkable->height);

  for (int y = 0; y < MIN (walkable->height, pixGetHeight (large)); y++) {
    l_uint32 *row = wf_pix_row (large, y);

    for (int x = 0, width = MIN (walkable->width, pixGetWidth (large)); x < width; x++)
      values[(gsize) y * walkable->width + x] = GET_DATA_BYTE (row, x);
  }
  return values;
}

/* Hysteresis: what is fairly like a path counts if it adjoins what is very like one. */
static void
apply_thresholds (WfWalkable *walkable)
{
  enum {
    DOUBTFUL = WF_CELL_FORBIDDEN + 1
  };
  const gsize width = walkable->width, n_cells = width * walkable->height;
  guint8 *cells = walkable->cells;

  memset (cells, WF_CELL_BLOCKED, n_cells);
  for (gsize y = 1; y + 1 < (gsize) walkable->height; y++) {
    for (gsize i = y * width + 1; i + 1 < (y + 1) * width; i++)
      cells[i] = walkable->likelihood[i] >= MIN_DOUBTFUL ? DOUBTFUL : WF_CELL_BLOCKED;
  }
  for (gsize i = 0; i < n_cells; i++) {
    if (cells[i] == DOUBTFUL && walkable->likelihood[i] >= MIN_SURE)
      wf_cells_flood (cells, walkable->width, i, DOUBTFUL, WF_CELL_WALKABLE, NULL);
  }

  gsize n_walkable = 0;

  walkable->background = g_malloc (n_cells);
  for (gsize i = 0; i < n_cells; i++) {
    n_walkable += cells[i] == WF_CELL_WALKABLE;
    cells[i] = cells[i] == WF_CELL_WALKABLE ? WF_CELL_WALKABLE : WF_CELL_BLOCKED;
    walkable->background[i] = walkable->likelihood[i] < MAX_BACKGROUND;
  }
  walkable->colour_percent = 100 * (double) n_walkable / (double) n_cells;
}

gboolean
wf_learning_apply (WfWalkable *walkable, const WfThumbnail *thumbnail, const WfWalkableOptions *options,
                   const WfProgress *progress)
{
  g_autofree WfFeatures *features = wf_features_new (thumbnail, progress);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GArray) examples = WF_ARRAY_NEW (WfExample);
  const Trainer trainer = { thumbnail, features, random, examples };

  if (features == NULL)
    return FALSE;
  add_examples (&trainer, walkable, options);

  g_autoptr (PIX) likelihood =
      predict (&trainer, choose_leniency (examples, options->n_samples + walkable->strokes->len), progress);

  if (likelihood == NULL)
    return FALSE;
  walkable->likelihood = enlarge (likelihood, walkable);
  apply_thresholds (walkable);
  return TRUE;
}
