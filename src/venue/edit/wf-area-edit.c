#include "venue/edit/wf-area-edit.h"

#include "base/wf-array.h"

static gboolean
segments_touch (WfPoint a, WfPoint b, WfPoint c, WfPoint d)
{
  WfPoint crossing;

  return wf_box_overlaps (wf_box_grow (wf_box_spanning (a, b), WF_ON_EDGE), wf_box_spanning (c, d)) &&
         (wf_segment_cross (a, b, c, d, &crossing) ||
          MIN (MIN (wf_segment_distance (a, b, c), wf_segment_distance (a, b, d)),
               MIN (wf_segment_distance (c, d, a), wf_segment_distance (c, d, b))) < WF_ON_EDGE / 4);
}

static WfPoint
get_corner (WfRing ring, gsize index)
{
  return ring.points[index % ring.n];
}

/* Adjacent edges always share a corner, so they count as touching only if one doubles back along the other.
 */
static gboolean
edges_touch (WfRing ring, gsize n_edges)
{
  for (gsize i = 0; i < n_edges; i++) {
    const WfPoint a = get_corner (ring, i);
    const WfPoint b = get_corner (ring, i + 1);
    const WfPoint next = get_corner (ring, i + 2);
    const gboolean is_closed = n_edges == ring.n;

    if ((is_closed || i + 1 < n_edges) &&
        (segments_touch (a, b, next, next) || segments_touch (b, next, a, a)))
      return TRUE;
    for (gsize j = i + 2; j < n_edges - (is_closed && i == 0); j++) {
      if (segments_touch (a, b, get_corner (ring, j), get_corner (ring, j + 1)))
        return TRUE;
    }
  }
  return FALSE;
}

gboolean
wf_line_crosses_itself (WfRing line)
{
  return line.n > 2 && edges_touch (line, line.n - 1);
}

gboolean
wf_ring_is_simple (WfRing ring)
{
  return ring.n >= 3 && !edges_touch (ring, ring.n);
}

static gboolean
rings_touch (WfRing a, WfRing b)
{
  for (gsize i = 0; i < a.n; i++) {
    for (gsize j = 0; j < b.n; j++) {
      if (segments_touch (a.points[i], get_corner (a, i + 1), b.points[j], get_corner (b, j + 1)))
        return TRUE;
    }
  }
  return FALSE;
}

gboolean
wf_area_takes_ring (const WfArea *self, gsize index, WfRing ring)
{
  if (!wf_ring_is_simple (ring))
    return FALSE;
  for (gsize i = 0; i < wf_area_count_rings (self); i++) {
    const WfRing other = wf_area_get_ring (self, i);

    if (i != index && (rings_touch (ring, other) || wf_ring_encloses (other, ring.points[0]) != (i == 0) ||
                       wf_ring_encloses (ring, other.points[0]) != (index == 0)))
      return FALSE;
  }
  return TRUE;
}

void
wf_edit_set_ring (WfVenue *venue, WfId area, gsize index, WfRing ring)
{
  WfArea changed = *wf_venue_get_area (venue, area);
  g_autoptr (GArray) holes =
      g_array_append_vals (WF_ARRAY_NEW (WfRing), changed.holes.rings, (guint) changed.holes.n);

  if (index == 0)
    changed.outline = ring;
  else if (index > holes->len)
    g_array_append_val (holes, ring);
  else if (ring.n == 0)
    g_array_remove_index (holes, (guint) index - 1);
  else
    g_array_index (holes, WfRing, index - 1) = ring;
  changed.holes = (WfRings){ WF_ARRAY_DATA (WfRing, holes), holes->len };
  wf_venue_put (venue, WF_ITEM_AREA, &changed);
}

void
wf_edit_set_outline (WfVenue *venue, WfId place, WfRing ring)
{
  WfPlace changed = *wf_venue_get_place (venue, place);

  changed.outline = ring;
  wf_venue_put (venue, WF_ITEM_PLACE, &changed);
}
