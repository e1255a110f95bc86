#include "trace/pixels/wf-contour.h"

#include "base/wf-array.h"
#include "venue/edit/wf-area-edit.h"

/* Clockwise from the left side. */
static const WfPoint outwards[4] = { { -1, 0 }, { 0, -1 }, { 1, 0 }, { 0, 1 } };

/* Starts on the left side of the cell @start, and marks in @seen each left side that it passes. */
static GArray *
trace (const guint8 *cells, gssize width, gssize start, guint8 *seen)
{
  const gssize across[4] = { -1, -width, 1, width };
  GArray *contour = WF_ARRAY_NEW (WfPoint);
  gssize cell = start;
  int side = 0;

  do {
    const gssize row = cell / width;
    const WfPoint middle = { (double) (cell % width) + 0.5 + outwards[side].x / 2,
                             (double) row + 0.5 + outwards[side].y / 2 };
    const gssize ahead = cell + across[(side + 1) % 4];

    g_array_append_val (contour, middle);
    seen[cell] |= side == 0;
    if (cells[ahead + across[side]] == cells[start]) {
      cell = ahead + across[side];
      side = (side + 3) % 4;
    } else if (cells[ahead] == cells[start]) {
      cell = ahead;
    } else {
      side = (side + 1) % 4;
    }
  } while (cell != start || side != 0);
  return contour;
}

GPtrArray *
wf_contours_trace (const guint8 *cells, int width, int height, guint8 value)
{
  const gssize n_cells = (gssize) width * height;
  g_autofree guint8 *seen = g_malloc0 (n_cells);
  GPtrArray *contours = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);

  for (gssize cell = 1; cell < n_cells; cell++) {
    if (cells[cell] == value && cells[cell - 1] != value && !seen[cell])
      g_ptr_array_add (contours, trace (cells, width, cell, seen));
  }
  return contours;
}

GArray *
wf_contour_simplify (const GArray *contour, double tolerance)
{
  const WfPoint *points = WF_ARRAY_DATA (WfPoint, contour);
  g_autofree WfPoint *line = g_new (WfPoint, contour->len + 1);
  g_autofree gboolean *keep = g_new0 (gboolean, contour->len + 1);
  GArray *corners = WF_ARRAY_NEW (WfPoint);
  guint first = 0;

  /* The line's ends are always kept, so it starts at a true corner. */
  for (guint i = 1; i < contour->len; i++)
    first = points[i].x + points[i].y < points[first].x + points[first].y ? i : first;
  for (guint i = 0; i <= contour->len; i++)
    line[i] = points[(first + i) % contour->len];
  wf_polyline_simplify (line, contour->len + 1, tolerance, keep);
  for (guint i = 0; i < contour->len; i++) {
    if (keep[i])
      g_array_append_val (corners, line[i]);
  }
  return corners;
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
wf_contours_to_rings (const GPtrArray *contours, guint n, double tolerance)
{
  GPtrArray *rings = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);

  for (guint i = 0; i < n && rings->len == i; i++) {
    /* Simplifying may make the two sides of a thin wall cross. */
    for (int attempt = 0; attempt < 4 && rings->len == i; attempt++) {
      g_autoptr (GArray) corners = wf_contour_simplify (contours->pdata[i], tolerance / (1 << attempt));

      if (takes_ring (rings, corners))
        g_ptr_array_add (rings, g_steal_pointer (&corners));
    }
  }
  if (rings->len < n)
    g_ptr_array_set_size (rings, 0);
  return rings;
}
