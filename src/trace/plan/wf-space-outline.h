#pragma once

/* Simplifies the border of a space into a polygon. */

#include "trace/plan/wf-spaces.h"

/* GArrays of WfPoint: the outline, and then the holes if they are asked for. It is empty if no simple polygon
 * follows the border, or if a hole is lost, since routes across a hall would then cross those walls. */
GPtrArray *wf_space_outline_new (const WfSpaces *spaces, guint32 space, gboolean has_holes);

/* How far the polygon may stray from the border. */
double wf_space_outline_get_tolerance (const WfSpaces *spaces);
