#include "trace/conflate/wf-conflate-area.h"

#include "base/wf-array.h"
#include "base/wf-number.h"
#include "venue/edit/wf-area-edit.h"
#include "venue/edit/wf-edit.h"
#include "venue/model/wf-query.h"

GArray *
wf_conflate_round_ring (GArray *corners)
{
  WF_ARRAY_FOREACH (WfPoint, corner, corners)
    *corner = wf_edit_position (*corner);
  return wf_ring_is_simple (wf_ring_from_array (corners)) ? corners : g_array_set_size (corners, 0);
}

WfId
wf_conflate_area (WfVenue *venue, WfId floor, GPtrArray *rings, WfPoint inside)
{
  const WfArea *known = wf_query_area_at (venue, floor, inside, 0);
  WfArea area = wf_default_area;

  if (known != NULL)
    return known->id;
  if (rings->len == 0 || wf_conflate_round_ring (rings->pdata[0])->len == 0)
    return WF_NO_ID;
  area.floor = floor;
  area.outline = wf_ring_from_array (rings->pdata[0]);

  const WfId id = wf_venue_put (venue, WF_ITEM_AREA, &area);

  for (guint i = 1; i < rings->len; i++) {
    const WfRing hole = wf_ring_from_array (wf_conflate_round_ring (rings->pdata[i]));
    const WfArea *added = wf_venue_get_area (venue, id);

    if (wf_area_takes_ring (added, wf_area_count_rings (added), hole))
      wf_edit_set_ring (venue, id, wf_area_count_rings (added), hole);
  }
  return id;
}

/* The middle of the longest piece of a level line through the outline's box. */
static WfPoint
find_inside (const GPtrArray *rings)
{
  g_autoptr (GArray) crossings = WF_ARRAY_NEW (double);
  WfPoint inside = wf_box_centre (wf_ring_get_box (wf_ring_from_array (rings->pdata[0])));
  double longest = 0;

  for (guint k = 0; k < rings->len; k++) {
    const WfRing ring = wf_ring_from_array (rings->pdata[k]);

    for (gsize i = 0; i < ring.n; i++) {
      const WfPoint a = ring.points[i], b = ring.points[(i + 1) % ring.n];

      if ((a.y <= inside.y) != (b.y <= inside.y))
        g_array_append_vals (crossings, &(double){ wf_point_lerp (a, b, (inside.y - a.y) / (b.y - a.y)).x },
                             1);
    }
  }
  g_array_sort (crossings, wf_number_compare);
  for (guint i = 0; i + 1 < crossings->len; i += 2) {
    const double left = g_array_index (crossings, double, i),
                 right = g_array_index (crossings, double, i + 1);

    if (right - left > longest) {
      longest = right - left;
      inside.x = (left + right) / 2;
    }
  }
  return inside;
}

void
wf_conflate_plaza (WfVenue *venue, WfId floor, GPtrArray *rings)
{
  g_autoptr (GArray) nodes =
      wf_query_list (venue, WF_ITEM_NODE, floor, wf_ring_get_box (wf_ring_from_array (rings->pdata[0])));
  const WfId id = wf_conflate_area (venue, floor, rings, find_inside (rings));

  g_array_sort (nodes, wf_id_compare);
  WF_ARRAY_FOREACH (const WfId, node, nodes) {
    if (id != WF_NO_ID &&
        wf_area_holds (wf_venue_get_area (venue, id), wf_venue_get_node (venue, *node)->at, WF_ON_EDGE) &&
        wf_venue_get_degree (venue, *node) == 1)
      wf_edit_set_area_access (venue, id, *node, TRUE);
  }
}
