/* Tests the layout and content of the printed handout. */

#include "render/pixels.h"
#include "render/wf-handout.h"
#include "render/wf-render.h"
#include "support/wf-test-route.h"
#include "support/wf-test-venue.h"

#define WIDTH 520
#define HEIGHT 770

static cairo_surface_t *
print_page (const WfHandout *handout, guint page)
{
  cairo_surface_t *image = pixels_new (WIDTH, HEIGHT, WF_COLOUR_WHITE);
  g_autoptr (cairo_t) cr = cairo_create (image);

  wf_handout_paint (handout, cr, page);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  return image;
}

static void
test_shows_the_floors_that_are_walked (void)
{
  g_autoptr (WfVenue) venue = wf_test_read_venue (
      "'floors': [{'id': 'G'}, {'id': '1', 'level': 1}, {'id': '2', 'level': 2}], 'nodes': [{'id': 1, 'x': 0, 'y': 0},"
      "{'id': 2, 'x': 50, 'y': 0}, {'id': 3, 'floor': '1', 'x': 50, 'y': 0}, {'id': 4, 'floor': '2', 'x': 50, 'y': 0},"
      "{'id': 5, 'floor': '2', 'x': 0, 'y': 0}], 'links': [{'from': 1, 'to': 2}, {'from': 2, 'to': 3, 'kind': 'stairs'},"
      "{'from': 3, 'to': 4, 'kind': 'stairs'}, {'from': 4, 'to': 5}]");
  g_autoptr (WfTrip) trip = wf_test_find_trip (venue, NULL, "node:1>node:5");
  g_autoptr (GHashTable) pictures = g_hash_table_new (NULL, NULL);
  const WfHandoutOptions options = { venue, trip->graph->request, trip, 1, pictures };
  g_autoptr (GArray) floors = wf_handout_list_floors (&options);
  g_autoptr (WfHandout) handout = wf_handout_new (&options, WIDTH, HEIGHT);
  g_autoptr (cairo_surface_t) page = print_page (handout, 0);

  g_assert_cmpmem (floors->data, floors->len * sizeof (WfId), ((WfId[]){ 1, 3 }), 2 * sizeof (WfId));
  g_assert_cmpuint (wf_handout_get_n_pages (handout), ==, 1);
  g_assert_cmpuint (pixels_count (page, (WfBox){ 0, 0, WIDTH, HEIGHT * 0.4 }, WF_COLOUR_ROUTE), >, 300);
  g_assert_cmpuint (pixels_count (page, (WfBox){ 0, HEIGHT * 0.5, WIDTH, HEIGHT * 0.8 }, WF_COLOUR_ROUTE), >,
                    300);
}

static void
test_long_directions_go_on_to_another_page (void)
{
  g_autoptr (WfVenue) venue = wf_test_sketch ("0,0 100,0", "1-2", NULL);
  g_autoptr (GString) stops = g_string_new ("node:1");
  g_autoptr (GHashTable) pictures = g_hash_table_new (NULL, NULL);

  for (int i = 0; i < 8; i++)
    g_string_append (stops, ">node:2>node:1");

  g_autoptr (WfTrip) trip = wf_test_find_trip (venue, NULL, stops->str);
  g_autoptr (WfHandout) handout =
      wf_handout_new (&(WfHandoutOptions){ venue, trip->graph->request, trip, 1, pictures }, WIDTH, HEIGHT);
  g_autoptr (cairo_surface_t) second = print_page (handout, 1);

  g_assert_cmpuint (wf_handout_get_n_pages (handout), ==, 2);
  g_assert_cmpuint (pixels_count (second, (WfBox){ 0, 0, WIDTH, 40 }, WF_COLOUR_WHITE), <, WIDTH * 40 - 200);
}

static cairo_surface_t *
print_hall (const char *links, const char *more_places)
{
  g_autofree char *more = g_strdup_printf (
      "'name': 'Hall\\ufffe', 'avoid': ['staff'], 'floors': [{'id': '0'}, {'id': 'B', 'level': -1}], 'places': ["
      "{'id': 'a', 'name': 'Gate\\uffff', 'category': 'entrance', 'x': 0, 'y': 0, 'access': [1]}%s]",
      more_places);
  g_autoptr (WfVenue) venue = wf_test_sketch ("0,0 100,100 60,20 80,20 0,0,'floor':'B'", links, more);
  g_autoptr (WfTrip) trip = wf_test_find_trip (venue, NULL, "a>node:2");
  g_autoptr (GHashTable) pictures = g_hash_table_new (NULL, NULL);
  g_autoptr (WfHandout) handout =
      wf_handout_new (&(WfHandoutOptions){ venue, trip->graph->request, trip, 1, pictures }, WIDTH, HEIGHT);
  g_autoptr (GByteArray) out = g_byte_array_new ();
  g_autoptr (cairo_surface_t) pdf = wf_render_create_surface (WF_RENDER_PDF, (WfPoint){ WIDTH, HEIGHT }, out);
  g_autoptr (cairo_t) cr = cairo_create (pdf);

  wf_handout_paint (handout, cr, 0);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  return print_page (handout, 0);
}

static void
test_shows_nothing_private (void)
{
  g_autoptr (cairo_surface_t) plain = print_hall ("1-2", "");
  g_autoptr (cairo_surface_t) with_wing =
      print_hall ("1-2 1-3{'tags':['staff']} 3-4 4-5{'kind':'lift'} 2-5{'kind':'lift','tags':['staff']}",
                  ",{'id': 'b', 'name': 'Safe', 'x': 70, 'y': 20, 'access': [4]}");
  const gsize size = (gsize) cairo_image_surface_get_stride (plain) * HEIGHT;

  g_assert_cmpmem (cairo_image_surface_get_data (with_wing), size, cairo_image_surface_get_data (plain),
                   size);
}

static cairo_surface_t *
print_floor (const WfVenue *venue, const WfRequest *request)
{
  g_autoptr (GHashTable) pictures = g_hash_table_new (NULL, NULL);
  g_autoptr (WfHandout) handout =
      wf_handout_new (&(WfHandoutOptions){ venue, request, NULL, 1, pictures }, WIDTH, HEIGHT);

  return print_page (handout, 0);
}

static void
test_an_opened_tag_stays_private (void)
{
  g_autoptr (WfVenue) venue = wf_test_sketch (
      "0,0 100,100 60,20", "1-2 1-3{'tags':['staff']}",
      "'avoid': ['staff'], 'places': [{'id': 'b', 'name': 'Safe', 'x': 70, 'y': 20, 'access': [3], 'tags': ['staff']}]");
  g_autoptr (cairo_surface_t) closed = print_floor (venue, &(WfRequest){ 0 });
  g_autoptr (cairo_surface_t) opened =
      print_floor (venue, &(WfRequest){ .allow = (const char *const[]){ "staff", NULL } });
  const gsize size = (gsize) cairo_image_surface_get_stride (closed) * HEIGHT;

  g_assert_cmpmem (cairo_image_surface_get_data (opened), size, cairo_image_surface_get_data (closed), size);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/handout/shows-the-floors-that-are-walked", test_shows_the_floors_that_are_walked);
  g_test_add_func ("/handout/long-directions-go-on-to-another-page",
                   test_long_directions_go_on_to_another_page);
  g_test_add_func ("/handout/shows-nothing-private", test_shows_nothing_private);
  g_test_add_func ("/handout/an-opened-tag-stays-private", test_an_opened_tag_stays_private);
  return g_test_run ();
}
