#include "venue/model/wf-area.h"

WfBox
wf_ring_get_box (WfRing ring)
{
  WfBox box = WF_BOX_EMPTY;

  for (gsize i = 0; i < ring.n; i++)
    box = wf_box_include (box, ring.points[i]);
  return box;
}

gboolean
wf_ring_encloses (WfRing ring, WfPoint point)
{
  gboolean inside = FALSE;

  for (gsize i = 0, before = ring.n - 1; i < ring.n; before = i++) {
    const WfPoint a = ring.points[before];
    const WfPoint b = ring.points[i];

    if ((a.y > point.y) != (b.y > point.y) && point.x < a.x + (point.y - a.y) * (b.x - a.x) / (b.y - a.y))
      inside = !inside;
  }
  return inside;
}

double
wf_ring_get_signed_size (WfRing ring)
{
  double twice = 0;

  for (gsize i = 2; i < ring.n; i++)
    twice += wf_point_cross (wf_point_subtract (ring.points[i - 1], ring.points[0]),
                             wf_point_subtract (ring.points[i], ring.points[0]));
  return twice / 2;
}

WfPoint
wf_area_project_to_edge (const WfArea *self, WfPoint point)
{
  WfPoint nearest = { INFINITY, INFINITY };

  for (gsize index = 0; index < wf_area_count_rings (self); index++) {
    const WfRing ring = wf_area_get_ring (self, index);

    for (gsize i = 0, before = ring.n - 1; i < ring.n; before = i++) {
      const WfPoint foot = wf_segment_nearest (ring.points[before], ring.points[i], point);

      if (wf_point_distance (point, foot) < wf_point_distance (point, nearest))
        nearest = foot;
    }
  }
  return nearest;
}

gboolean
wf_area_holds (const WfArea *self, WfPoint point, double margin)
{
  gboolean inside = wf_ring_encloses (self->outline, point);

  for (gsize i = 0; inside && i < self->holes.n; i++)
    inside = !wf_ring_encloses (self->holes.rings[i], point);
  return inside || (margin > 0 && wf_point_distance (point, wf_area_project_to_edge (self, point)) <= margin);
}

gsize
wf_area_count_corners (const WfArea *self)
{
  gsize n = 0;

  for (gsize i = 0; i < wf_area_count_rings (self); i++)
    n += wf_area_get_ring (self, i).n;
  return n;
}

double
wf_area_measure (const WfArea *self)
{
  double size = fabs (wf_ring_get_signed_size (self->outline));

  for (gsize i = 0; i < self->holes.n; i++)
    size -= fabs (wf_ring_get_signed_size (self->holes.rings[i]));
  return MAX (size, 0);
}
