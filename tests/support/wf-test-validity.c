#include "support/wf-test-validity.h"

#include <string.h>

#include "support/wf-test-venue.h"
#include "venue/file/wf-venue-file.h"
#include "venue/model/wf-query.h"

/* The index keeps its boxes as floats. */
static WfBox
add_hair (WfBox box)
{
  const double x = 2e-7 * MAX (fabs (box.x0), fabs (box.x1));
  const double y = 2e-7 * MAX (fabs (box.y0), fabs (box.y1));

  return (WfBox){ box.x0 - x, box.y0 - y, box.x1 + x, box.y1 + y };
}

static double
measure (const WfVenue *venue, WfItemType type, const void *item, WfPoint point)
{
  const WfLink *link = item;

  if (type != WF_ITEM_LINK)
    return wf_box_distance (wf_item_get_box (venue, type, item), point);
  return wf_segment_distance (wf_venue_get_node (venue, link->from)->at,
                              wf_venue_get_node (venue, link->to)->at, point);
}

void
wf_test_assert_index (const WfVenue *venue, WfItemType type, WfId floor, WfBox box)
{
  const WfPoint centre = wf_box_centre (box);
  const void *nearest = wf_query_nearest (venue, type, floor, centre, INFINITY, NULL, NULL);
  g_autoptr (GArray) listed = wf_query_list (venue, type, floor, box);
  double least = INFINITY;
  guint n_visited = 0;

  WF_FOREACH (WfId, item, venue, type) {
    if (wf_item_get_floor (venue, type, item) != floor)
      continue;

    const WfBox own = wf_item_get_box (venue, type, item);

    if (g_array_binary_search (listed, item, wf_id_compare, NULL)) {
      g_assert_true (wf_box_overlaps (add_hair (own), box));
      n_visited++;
    } else {
      g_assert_false (wf_box_overlaps (own, box));
    }
    least = fmin (least, measure (venue, type, item, centre));
  }
  g_assert_cmpuint (listed->len, ==, n_visited);
  g_assert_cmpuint (wf_query_count (venue, type, floor, box), ==, n_visited);
  g_assert_cmpint (nearest != NULL, ==, isfinite (least));
  if (nearest != NULL)
    g_assert_cmpfloat_with_epsilon (measure (venue, type, nearest, centre), least, 1e-9 * (1 + least));
}

static void
assert_floor_indexed (const WfVenue *venue, WfId floor)
{
  const WfBox bounds = wf_query_bounds (venue, floor);
  WfBox whole = WF_BOX_EMPTY;

  for (WfItemType type = WF_ITEM_NODE; type < WF_N_ITEM_TYPES; type++) {
    WfBox box = wf_box_around ((WfPoint){ 0, 0 }, 1);
    guint n = 0;

    WF_FOREACH (void, item, venue, type) {
      if (wf_item_get_floor (venue, type, item) == floor) {
        box = wf_item_get_box (venue, type, item);
        whole = wf_box_union (whole, box);
        n++;
      }
    }
    g_assert_cmpuint (wf_query_count (venue, type, floor, WF_BOX_ALL), ==, n);
    wf_test_assert_index (venue, type, floor, wf_box_grow (box, 20));
  }
  g_assert_cmpint (wf_box_is_empty (bounds), ==, wf_box_is_empty (whole));
  g_assert_true (bounds.x0 <= whole.x0 && bounds.y0 <= whole.y0 && bounds.x1 >= whole.x1 &&
                 bounds.y1 >= whole.y1);
}

static void
assert_node_tied (const WfVenue *venue, WfId node)
{
  gboolean is_access = FALSE;
  guint n_links = 0;
  guint degree = 0;

  WF_FOREACH (WfLink, link, venue, WF_ITEM_LINK) {
    n_links += link->from == node || link->to == node;
    degree += (link->from == node) != (link->to == node);
  }
  WF_FOREACH_LINK_AT (link, venue, node) {
    g_assert_true (link->from == node || link->to == node);
    n_links--;
  }
  WF_FOREACH (WfPlace, place, venue, WF_ITEM_PLACE)
    is_access = is_access || wf_ids_contain (place->access, node);
  WF_FOREACH (WfArea, area, venue, WF_ITEM_AREA)
    is_access = is_access || wf_ids_contain (area->access, node);

  g_assert_cmpuint (n_links, ==, 0);
  g_assert_cmpuint (wf_venue_get_degree (venue, node), ==, degree);
  g_assert_cmpint (wf_venue_is_access (venue, node), ==, is_access);
}

/* The reader refuses a broken reference, a repeated id and a number out of range. */
static void
assert_reads_back (const WfVenue *venue)
{
  g_autofree char *text = wf_test_write_venue (venue);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GError) error = NULL;
  g_autoptr (WfVenue) again = wf_venue_read (bytes, WF_TEST_FOLDER, NULL, NULL, &error);

  g_assert_no_error (error);

  g_autofree char *rewritten = wf_test_write_venue (again);

  g_assert_cmpstr (rewritten, ==, text);
}

void
wf_test_assert_valid (const WfVenue *venue)
{
  for (WfItemType type = 0; type < WF_N_ITEM_TYPES; type++) {
    guint n = 0;

    WF_FOREACH (WfId, item, venue, type) {
      g_assert_true (wf_venue_get (venue, type, *item) == item);
      n++;
    }
    g_assert_cmpuint (wf_venue_count (venue, type), ==, n);
  }
  assert_reads_back (venue);
  WF_FOREACH (WfNode, node, venue, WF_ITEM_NODE)
    assert_node_tied (venue, node->id);
  WF_FOREACH (WfFloor, floor, venue, WF_ITEM_FLOOR)
    assert_floor_indexed (venue, floor->id);
  assert_floor_indexed (venue, WF_BETWEEN_FLOORS);
}
