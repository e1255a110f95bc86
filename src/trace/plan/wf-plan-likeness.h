#pragma once

/* Judges whether a picture is a floor plan, and whether it is better traced by its walls or by colour. */

#include "trace/pixels/wf-walkable.h"
#include "trace/plan/wf-plan.h"

/* A map of grounds, or a photograph, has enclosed spaces too, but they are ragged and fill less of it. */
gboolean wf_spaces_look_like_plan (const WfSpaces *spaces);

/* Whether the colour that was sampled for @walkable marks the paths better than the walls do. */
gboolean wf_plan_has_coloured_paths (const WfPlan *plan, const WfWalkable *walkable);

/* Whether a good part of its rooms have their doors drawn. */
gboolean wf_plan_has_doors (const WfPlan *plan);
