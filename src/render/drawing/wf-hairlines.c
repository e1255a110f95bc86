#include "render/drawing/wf-hairlines.h"

static inline void
blend (const WfPixelAccess *access, int x, int y, WfColour colour, guint32 coverage)
{
  if (x >= access->x0 && x < access->x1 && y >= access->y0 && y < access->y1)
    wf_pixel_access_blend (wf_pixel_access_get_row (access, y) + x, colour, coverage);
}

void
wf_hairline_draw (const WfPixelAccess *access, WfPoint from, WfPoint to, WfColour colour)
{
  WfPoint a = wf_pixel_access_locate (access, from);
  WfPoint b = wf_pixel_access_locate (access, to);

  if (!wf_segment_clip (&a, &b, wf_box_grow (wf_pixel_access_get_clip (access), 2)))
    return;

  /* The loop steps along the longer axis, u, and shares each step between two pixels on the other axis, v. */
  const gboolean steep = fabs (b.y - a.y) > fabs (b.x - a.x);
  const WfPoint p = steep ? (WfPoint){ a.y, a.x } : a;
  const WfPoint q = steep ? (WfPoint){ b.y, b.x } : b;
  const double slope = q.x != p.x ? (q.y - p.y) / (q.x - p.x) : 0;
  const int last = (int) floor (MAX (p.x, q.x));

  for (int u = (int) floor (MIN (p.x, q.x)); u <= last; u++) {
    const double v = p.y + (u + 0.5 - p.x) * slope - 0.5;
    const int below = (int) (v + 8) - 8;
    const guint32 coverage = (guint32) ((v - below) * 256);

    blend (access, steep ? below : u, steep ? u : below, colour, 256 - coverage);
    blend (access, steep ? below + 1 : u, steep ? u : below + 1, colour, coverage);
  }
}
