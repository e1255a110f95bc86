#pragma once

#include "trace/wf-walkable.h"

/* Paths seldom cover more of a picture, so a sample has probably missed them. */
#define WF_BACKGROUND_PERCENT 70

double wf_walkable_measure_percent (const WfWalkable *self);
