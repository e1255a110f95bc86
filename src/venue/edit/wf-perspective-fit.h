#pragma once

/* Fits a floor's perspective to distances that were measured on the ground. Where they leave it open, the fit
 * prefers a map that is to scale, and then one that is seen from the south. A measurement that is far out of
 * line with the rest is ignored. */

#include "venue/model/wf-items.h"

/* There must be at least one measurement, and each must have two different ends. @extent is what the map
 * covers. The result borrows @measurements, and is for a floor whose scale is 1. */
WfPerspective wf_perspective_fit (WfMeasurements measurements, WfBox extent);
