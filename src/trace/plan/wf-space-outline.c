#include "trace/plan/wf-space-outline.h"

#include "base/wf-array.h"
#include "trace/plan/wf-contour.h"
#include "venue/edit/wf-area-edit.h"

#define OUTLINE_TOLERANCE 0.12 /* In door widths. */

double
wf_space_outline_get_tolerance (const WfSpaces *spaces)
{
  return MAX (OUTLINE_TOLERANCE * spaces->door_width, 1.6);
}

static gboolean
takes_ring (const GPtrArray *rings, const GArray *corners)
{
  g_autoptr (GArray) holes = WF_ARRAY_NEW (WfRing);

  if (rings->len == 0 || corners->len < 3)
    return corners->len >= 3 && wf_ring_is_simple (wf_ring_from_array (corners));
  for (guint i = 1; i < rings->len; i++)
    g_array_append_vals (holes, (WfRing[]){ wf_ring_from_array (rings->pdata[i]) }, 1);
  return wf_area_takes_ring (&(WfArea){ .outline = wf_ring_from_array (rings->pdata[0]),
                                        .holes = { WF_ARRAY_DATA (WfRing, holes), holes->len } },
                             rings->len, wf_ring_from_array (corners));
}

GPtrArray *
wf_space_outline_new (const WfSpaces *spaces, guint32 space, gboolean has_holes)
{
  g_autoptr (GPtrArray) contours = wf_spaces_trace (spaces, space);
  GPtrArray *rings = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);

  for (guint i = 0; i < (has_holes ? contours->len : 1) && rings->len == i; i++) {
    /* Simplifying may make the two sides of a thin wall cross. */
    for (int attempt = 0; attempt < 4 && rings->len == i; attempt++) {
      g_autoptr (GArray) corners =
          wf_contour_simplify (contours->pdata[i], wf_space_outline_get_tolerance (spaces) / (1 << attempt));

      if (takes_ring (rings, corners))
        g_ptr_array_add (rings, g_steal_pointer (&corners));
    }
  }
  if (has_holes && rings->len < contours->len)
    g_ptr_array_set_size (rings, 0);
  return rings;
}
