#pragma once

/* Describes the colour and the texture round each cell at several scales, for a classifier to learn from.
 *
 * In: a thumbnail.
 * Out: for each cell, local means of luma and chroma, the local variation of luma, and how far the cell
 * stands out from its surroundings. */

#include "trace/pixels/wf-thumbnail.h"

/* The first few say nothing of the hue. */
#define WF_N_FEATURES 20
#define WF_N_HUELESS_FEATURES 14

typedef struct {
  guint8 values[WF_N_FEATURES];
} WfFeatures;

/* Returns a new array with an entry for each cell, or NULL if it is cancelled. */
WfFeatures *wf_features_new (const WfThumbnail *thumbnail, const WfProgress *progress);
