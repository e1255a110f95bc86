#include "trace/pixels/wf-forest.h"

#include "base/wf-array.h"

#define N_TREES 16
#define N_TRIED_SPLITS 10

/* So many trees do not see the hue, as each part of a map may tint its paths in its own way. */
#define N_HUELESS_TREES 6

/* Smaller groups are not split, so that a stroke's few slips off the path are outvoted. */
#define MIN_EXAMPLES 40

typedef struct {
  guint8 feature, threshold;
  guint8 answer;
  guint32
      children; /* The index of the one for values up to the threshold; the other follows it. 0 in a leaf. */
} Node;

struct WfForest {
  GArray *nodes; /* The first are the roots. */
};

typedef struct {
  double path, all;
} Weights;

/* Gini's impurity, times the weight. */
static double
measure_impurity (Weights weights)
{
  return weights.all > 0 ? weights.path * (1 - weights.path / weights.all) : 0;
}

static Weights
weigh (const WfExample *examples, guint n, Node split)
{
  Weights weights = { 0, 0 };

  for (const WfExample *example = examples; example < examples + n; example++) {
    const float weight =
        example->weight * (float) (example->features.values[split.feature] <= split.threshold);

    weights.all += weight;
    weights.path += weight * (float) example->is_path;
  }
  return weights;
}

/* A threshold between two examples leaves a margin on both sides, which suits flat colours. */
static gboolean
choose_split (const WfExample *examples, guint n, Weights whole, int n_features, GRand *random, Node *best)
{
  const double unsplit = 0.999 * measure_impurity (whole);
  double least = unsplit;

  for (int i = 0; i < N_TRIED_SPLITS; i++) {
    const int feature = g_rand_int_range (random, 0, n_features);
    const int a = examples[g_rand_int_range (random, 0, (int) n)].features.values[feature];
    const int b = examples[g_rand_int_range (random, 0, (int) n)].features.values[feature];
    const Node split = { (guint8) feature,
                         (guint8) g_rand_int_range (random, MIN (a, b), MAX (MAX (a, b), MIN (a, b) + 1)) };
    const Weights low = weigh (examples, n, split);
    const double impurity =
        measure_impurity (low) + measure_impurity ((Weights){ whole.path - low.path, whole.all - low.all });

    if (impurity < least) {
      least = impurity;
      *best = split;
    }
  }
  return least < unsplit;
}

/* Returns how many are up to the threshold, which come first. */
static guint
partition (WfExample *examples, guint n, Node split)
{
  guint n_low = 0;

  for (guint i = 0; i < n; i++) {
    if (examples[i].features.values[split.feature] <= split.threshold) {
      const WfExample low = examples[i];

      examples[i] = examples[n_low];
      examples[n_low++] = low;
    }
  }
  return n_low;
}

static void
grow (WfForest *self, guint index, WfExample *examples, guint n, int depth, int n_features, GRand *random)
{
  const Weights whole = weigh (examples, n, (Node){ 0, G_MAXUINT8 });
  Node node = { 0 };

  if (depth > 0 && n >= MIN_EXAMPLES && choose_split (examples, n, whole, n_features, random, &node)) {
    const guint n_low = partition (examples, n, node);

    node.children = self->nodes->len;
    g_array_set_size (self->nodes, node.children + 2);
    grow (self, node.children, examples, n_low, depth - 1, n_features, random);
    grow (self, node.children + 1, examples + n_low, n - n_low, depth - 1, n_features, random);
  }
  node.answer = (guint8) (whole.all > 0 ? 255 * whole.path / whole.all : 0);
  g_array_index (self->nodes, Node, index) = node;
}

WfForest *
wf_forest_new (GArray *examples)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  WfForest *self = g_new (WfForest, 1);

  self->nodes = g_array_set_size (WF_ARRAY_NEW (Node), N_TREES);
  for (guint tree = 0; tree < N_TREES; tree++)
    grow (self, tree, WF_ARRAY_DATA (WfExample, examples), examples->len, WF_FOREST_DEPTH,
          tree < N_HUELESS_TREES ? WF_N_HUELESS_FEATURES : WF_N_FEATURES, random);
  return self;
}

void
wf_forest_free (WfForest *self)
{
  g_array_unref (self->nodes);
  g_free (self);
}

guint8
wf_forest_predict (const WfForest *self, const WfFeatures *features, int depth)
{
  const Node *nodes = WF_ARRAY_DATA (Node, self->nodes);
  guint sum = 0;

  for (guint tree = 0; tree < N_TREES; tree++) {
    const Node *node = nodes + tree;

    for (int level = 0; level < depth && node->children != 0; level++)
      node = nodes + node->children + (features->values[node->feature] > node->threshold);
    sum += node->answer;
  }
  return (guint8) (sum / N_TREES);
}
