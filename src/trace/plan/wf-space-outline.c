#include "trace/plan/wf-space-outline.h"

#include "trace/pixels/wf-contour.h"

#define OUTLINE_TOLERANCE 0.12 /* In door widths. */

double
wf_space_outline_get_tolerance (const WfSpaces *spaces)
{
  return MAX (OUTLINE_TOLERANCE * spaces->door_width, 1.6);
}

GPtrArray *
wf_space_outline_new (const WfSpaces *spaces, guint32 space, gboolean has_holes)
{
  g_autoptr (GPtrArray) contours = wf_spaces_trace (spaces, space);

  return wf_contours_to_rings (contours, has_holes ? contours->len : 1,
                               wf_space_outline_get_tolerance (spaces));
}
