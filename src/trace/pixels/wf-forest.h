#pragma once

/* A classifier of extremely randomised trees (Geurts, Ernst and Wehenkel). The same examples always give the
 * same trees. */

#include "trace/pixels/wf-features.h"

#define WF_FOREST_DEPTH 10

typedef struct {
  WfFeatures features;
  gboolean is_path;
  float weight;
  int mark; /* Which of the user's marks it is from, or -1. */
} WfExample;

typedef struct WfForest WfForest;

/* It reorders @examples, a GArray of WfExample. */
WfForest *wf_forest_new (GArray *examples);
void wf_forest_free (WfForest *self);

/* The share of the weight that is path's, from 0 to 255, among the examples that are like @features. With a
 * lesser @depth, more of them count as alike. */
guint8 wf_forest_predict (const WfForest *self, const WfFeatures *features, int depth);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WfForest, wf_forest_free)
