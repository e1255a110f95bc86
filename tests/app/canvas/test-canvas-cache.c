/* The cached raster must look like one painted afresh, after any edit, pan or zoom. */

#include "app/canvas/wf-canvas-cache.h"
#include "app/commands/wf-toolbox.h"
#include "app/hand.h"
#include "app/jobs.h"
#include "render/pixels.h"
#include "support/wf-test-city.h"
#include "venue/edit/wf-edit.h"
#include "venue/model/wf-query.h"

#define WIDTH_PX 480
#define HEIGHT_PX 320
#define SMALL_CITY 300
#define LARGE_CITY 2500

/* Smoothed edges differ a little with the clip; a stale line or node differs by over 150. */
#define TOLERANCE 48

static WfEditor *
open_city (guint n_nodes, double zoom)
{
  g_autoptr (WfVenue) venue = wf_test_make_city (n_nodes, 0);
  WfEditor *editor = wf_toolbox_new_editor (venue);

  wf_view_resize (wf_editor_get_view (editor), WIDTH_PX, HEIGHT_PX);
  wf_view_zoom (wf_editor_get_view (editor), zoom);
  return editor;
}

static cairo_surface_t *
paint (WfEditor *editor, WfCanvasCache *cache)
{
  cairo_surface_t *image = pixels_new (WIDTH_PX, HEIGHT_PX, WF_COLOUR_ROUTE);
  g_autoptr (cairo_t) cr = cairo_create (image);
  g_autoptr (WfMarks) marks = wf_marks_new (1);
  WfScene scene = { wf_editor_get_venue (editor), wf_editor_get_floor_id (editor),
                    *wf_editor_get_viewport (editor),
                    wf_route_session_get_request (wf_editor_get_route_session (editor)), marks };

  wf_canvas_cache_paint (cache, cr, &scene, 1, 0);
  g_assert_cmpuint (pixels_count (image, WF_BOX_ALL, WF_COLOUR_ROUTE), ==, 0);
  return image;
}

static cairo_surface_t *
paint_settled (WfEditor *editor, WfCanvasCache *cache)
{
  for (;;) {
    while (jobs_are_busy ())
      g_main_context_iteration (NULL, TRUE);

    g_autoptr (cairo_surface_t) image = paint (editor, cache);

    if (!jobs_are_busy ())
      return g_steal_pointer (&image);
  }
}

static void
assert_is_fresh (WfEditor *editor, cairo_surface_t *image)
{
  WfCanvasCache *cache = wf_canvas_cache_new (editor);
  g_autoptr (cairo_surface_t) fresh = paint_settled (editor, cache);

  g_assert_cmpint (pixels_compare (image, fresh), <=, TOLERANCE);
  wf_canvas_cache_free (cache);
}

static void
assert_settles_fresh (WfEditor *editor, WfCanvasCache *cache)
{
  g_autoptr (cairo_surface_t) image = paint_settled (editor, cache);

  assert_is_fresh (editor, image);
}

/* Dashes and signs start from the edge of what is painted, so they depend on where a pan began. */
static void
make_links_plain (WfEditor *editor)
{
  WfVenue *venue = wf_editor_begin (editor, "Plain");

  WF_FOREACH (WfLink, link, venue, WF_ITEM_LINK) {
    WfLink plain = *link;

    plain.kind = WF_KIND_WALK;
    plain.oneway = FALSE;
    wf_venue_put (venue, WF_ITEM_LINK, &plain);
  }
  wf_editor_commit (editor);
}

static const WfNode *
find_node_in_view (WfEditor *editor, GRand *rand)
{
  const double x = g_rand_double_range (rand, 0, WIDTH_PX);
  const WfPoint at = wf_viewport_to_floor (wf_editor_get_viewport (editor),
                                           (WfPoint){ x, g_rand_double (rand) * HEIGHT_PX });

  return wf_query_nearest (wf_editor_get_venue (editor), WF_ITEM_NODE, wf_editor_get_floor_id (editor), at,
                           INFINITY, NULL, NULL);
}

static void
edit_at_random (WfEditor *editor, GRand *rand)
{
  const WfNode node = *find_node_in_view (editor, rand);
  const WfPoint to = wf_point_add (node.at, (WfPoint){ 30 / wf_editor_get_viewport (editor)->zoom,
                                                       20 / wf_editor_get_viewport (editor)->zoom });
  const int roll = g_rand_int_range (rand, 0, 4);

  if (roll == 0) {
    wf_editor_undo (editor);
  } else if (roll == 1) {
    wf_edit_delete_one (wf_editor_begin (editor, "Delete"), WF_ITEM_NODE, node.id);
    wf_editor_commit (editor);
  } else {
    hand_drag (editor, node.at, to, roll == 2 ? HAND_CONTROL : HAND_PLAIN);
  }
}

/* Pans stay near @home, as the style of the network is slow to change in a pan. */
static void
act_at_random (WfEditor *editor, GRand *rand, WfPoint home)
{
  const int roll = g_rand_int_range (rand, 0, 10);
  const double x = g_rand_int_range (rand, -150, 150);
  const WfPoint away = { x, g_rand_int_range (rand, -80, 80) };

  if (roll < 3)
    wf_view_pan (wf_editor_get_view (editor),
                 wf_point_subtract (away, wf_viewport_to_screen (wf_editor_get_viewport (editor), home)));
  else if (roll == 3)
    wf_editor_select_all (editor);
  else if (roll == 4)
    wf_editor_select (editor, WF_NO_REF);
  else
    edit_at_random (editor, rand);
}

static void
test_settles_to_a_fresh_paint (void)
{
  static const struct {
    guint n_nodes;
    double zoom;
  } cases[] = { { SMALL_CITY, 1 }, { LARGE_CITY, 0.3 }, { LARGE_CITY, 6 } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GRand) rand = g_rand_new_with_seed (i);
    g_autoptr (WfEditor) editor = open_city (cases[i].n_nodes, cases[i].zoom);
    WfCanvasCache *cache = wf_canvas_cache_new (editor);
    const WfPoint home = wf_editor_get_viewport (editor)->origin;

    make_links_plain (editor);
    wf_route_session_set_stop (wf_editor_get_route_session (editor), 0,
                               (WfStop){ WF_STOP_NODE, find_node_in_view (editor, rand)->id });
    for (int round = 0; round < (g_test_thorough () ? 200 : 4); round++) {
      wf_route_session_set_reach (wf_editor_get_route_session (editor), round % 2 * 120);
      for (int step = 0; step < 5; step++) {
        act_at_random (editor, rand, home);
        cairo_surface_destroy (paint (editor, cache));
        g_main_context_iteration (NULL, FALSE);
      }
      assert_settles_fresh (editor, cache);
    }
    wf_canvas_cache_free (cache);
  }
}

static void
test_an_edit_shows_at_once_without_a_new_raster (void)
{
  for (int zoom = 1; zoom <= 6; zoom += 5) {
    g_autoptr (GRand) rand = g_rand_new_with_seed (1);
    g_autoptr (WfEditor) editor = open_city (LARGE_CITY, zoom);
    WfCanvasCache *cache = wf_canvas_cache_new (editor);

    cairo_surface_destroy (paint_settled (editor, cache));
    for (int i = 0; i < 6; i++) {
      edit_at_random (editor, rand);

      g_autoptr (cairo_surface_t) image = paint (editor, cache);

      g_assert_false (jobs_are_busy ());
      assert_is_fresh (editor, image);
    }
    wf_canvas_cache_free (cache);
  }
}

static void
test_an_edit_during_a_repaint_is_not_lost (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (WfEditor) editor = open_city (LARGE_CITY, 5);
  WfCanvasCache *cache = wf_canvas_cache_new (editor);

  cairo_surface_destroy (paint_settled (editor, cache));
  wf_view_zoom (wf_editor_get_view (editor), 1.25);
  cairo_surface_destroy (paint (editor, cache));
  g_assert_true (jobs_are_busy ());
  for (int i = 0; i < 3; i++) {
    edit_at_random (editor, rand);
    cairo_surface_destroy (paint (editor, cache));
  }
  assert_settles_fresh (editor, cache);
  wf_canvas_cache_free (cache);
}

static void
test_a_short_pan_paints_nothing (void)
{
  g_autoptr (WfEditor) editor = open_city (LARGE_CITY, 6);
  WfCanvasCache *cache = wf_canvas_cache_new (editor);

  make_links_plain (editor);
  cairo_surface_destroy (paint_settled (editor, cache));
  wf_view_pan (wf_editor_get_view (editor), (WfPoint){ 60, -40 });

  g_autoptr (cairo_surface_t) image = paint (editor, cache);

  g_assert_false (jobs_are_busy ());
  assert_is_fresh (editor, image);
  wf_canvas_cache_free (cache);
}

static void
test_a_small_venue_needs_no_worker (void)
{
  g_autoptr (WfEditor) editor = open_city (SMALL_CITY, 1);
  WfCanvasCache *cache = wf_canvas_cache_new (editor);
  g_autoptr (cairo_surface_t) image = paint (editor, cache);

  g_assert_false (jobs_are_busy ());
  g_assert_cmpuint (pixels_count (image, WF_BOX_ALL, WF_COLOUR_NETWORK), >, 1000);
  wf_canvas_cache_free (cache);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/canvas-cache/settles-to-a-fresh-paint", test_settles_to_a_fresh_paint);
  g_test_add_func ("/canvas-cache/an-edit-shows-at-once-without-a-new-raster",
                   test_an_edit_shows_at_once_without_a_new_raster);
  g_test_add_func ("/canvas-cache/an-edit-during-a-repaint-is-not-lost",
                   test_an_edit_during_a_repaint_is_not_lost);
  g_test_add_func ("/canvas-cache/a-short-pan-paints-nothing", test_a_short_pan_paints_nothing);
  g_test_add_func ("/canvas-cache/a-small-venue-needs-no-worker", test_a_small_venue_needs_no_worker);
  return g_test_run ();
}
