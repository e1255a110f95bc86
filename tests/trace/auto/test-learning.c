/* Traces a map whose paths are shaded and grainy, so that no threshold of colour finds them. */

#include "base/wf-array.h"
#include "support/wf-test-files.h"
#include "trace/follow/wf-follow.h"
#include "trace/sketch.h"

#define WIDTH 800
#define HEIGHT 600

/* A grid of paths. The roof is a strip between two of them. */
static const int columns[] = { 100, 400, 700 }, rows[] = { 100, 300, 500 };
static const WfBox roof = { 238, 109, 262, 291 };

static gboolean
is_on_path (int x, int y)
{
  for (int i = 0; i < 3; i++) {
    if ((ABS (x - columns[i]) < 9 && ABS (y - 300) < 209) || (ABS (y - rows[i]) < 9 && ABS (x - 400) < 309))
      return TRUE;
  }
  return FALSE;
}

static WfPicture *
paint (gboolean has_roof)
{
  g_autofree char *folder = wf_test_make_folder ();
  g_autofree char *path = g_build_filename (folder, "map.png", NULL);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
  guint32 *pixel = (guint32 *) (void *) cairo_image_surface_get_data (surface);

  for (int y = 0; y < HEIGHT; y++) {
    for (int x = 0; x < WIDTH; x++) {
      const int shade = g_rand_int_range (rand, -22, 22) + (int) (22 * sin (x / 70.0) * cos (y / 90.0));
      const guint32 colour = is_on_path (x, y)                                       ? 0xc8b490
                             : has_roof && wf_box_contains (roof, (WfPoint){ x, y }) ? 0xcfa890
                                                                                     : 0x609048;

      *pixel++ = colour + (guint32) (0x010101 * shade);
    }
  }
  cairo_surface_mark_dirty (surface);
  g_assert_cmpint (cairo_surface_write_to_png (surface, path), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_destroy (surface);
  return wf_picture_load (path, 1, NULL, NULL);
}

/* The strokes are a little off their paths. */
static WfWalkable *
learn (WfPicture *picture, WfRing nots)
{
  static const WfPoint ends[][2] = { { { 450, 105 }, { 640, 94 } },
                                     { { 95, 330 }, { 106, 470 } },
                                     { { 430, 296 }, { 600, 306 } } };
  g_autoptr (GPtrArray) strokes = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);

  for (gsize i = 0; i < G_N_ELEMENTS (ends); i++)
    g_ptr_array_add (strokes, g_array_append_vals (WF_ARRAY_NEW (WfPoint), ends[i], 2));
  return wf_walkable_new (picture, &(WfWalkableOptions){ .tolerance = NAN, .strokes = strokes, .nots = nots },
                          NULL, NULL);
}

static void
test_strokes_teach_the_rest (void)
{
  g_autoptr (WfPicture) picture = paint (FALSE);
  g_autoptr (WfWalkable) walkable = learn (picture, (WfRing){ 0 });
  g_autoptr (WfProposal) proposal = wf_proposal_new (walkable, NAN, NULL, NULL);
  const WfPoint *points = WF_ARRAY_DATA (WfPoint, proposal->points);
  double length = 0;

  g_assert_nonnull (walkable->likelihood);
  for (int i = 0; i < 6; i++) {
    g_assert_nonnull (sketch_find_link (proposal, columns[i % 3], 200 + (i % 2) * 200.0));
    g_assert_nonnull (sketch_find_link (proposal, 250 + (i % 2) * 300.0, rows[i % 3]));
  }
  WF_ARRAY_FOREACH (const WfProposedLink, link, proposal->links)
    length += wf_point_distance (points[link->from], points[link->to]);
  g_assert_cmpfloat_with_epsilon (length, 3000, 100);
}

static void
test_a_point_on_a_roof_drops_all_of_it (void)
{
  g_autoptr (WfPicture) picture = paint (TRUE);
  g_autoptr (WfWalkable) walkable = learn (picture, (WfRing){ &(WfPoint){ 250, 150 }, 1 });
  g_autoptr (WfProposal) proposal = wf_proposal_new (walkable, NAN, NULL, NULL);
  g_autoptr (WfFollower) follower = wf_follower_new (walkable, NAN, NAN, NULL, NULL);
  g_autoptr (GArray) line =
      wf_follower_find (follower, (WfPoint){ 240, 100 }, (WfPoint){ 240, 300 }, NULL, NULL);

  g_assert_cmpint (sketch_get_cell (walkable, 250, 240), !=, WF_CELL_WALKABLE);
  g_assert_null (sketch_find_link (proposal, 250, 240));
  g_assert_nonnull (sketch_find_link (proposal, 100, 200));
  g_assert_cmpfloat_with_epsilon (wf_polyline_measure (WF_ARRAY_DATA (WfPoint, line), line->len), 470, 25);
}

static void
test_flat_colours_are_not_learnt (void)
{
  g_autoptr (WfPicture) picture = sketch_new (SKETCH_PATH ("M20 100H380M200 100V280", 12));
  g_autoptr (GPtrArray) strokes = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  const WfPoint ends[] = { { 40, 104 }, { 150, 95 } };

  g_ptr_array_add (strokes, g_array_append_vals (WF_ARRAY_NEW (WfPoint), ends, 2));

  g_autoptr (WfWalkable) walkable =
      wf_walkable_new (picture, &(WfWalkableOptions){ .tolerance = NAN, .strokes = strokes }, NULL, NULL);
  g_autoptr (WfProposal) proposal = wf_proposal_new (walkable, NAN, NULL, NULL);

  g_assert_null (walkable->likelihood);
  g_assert_cmpuint (proposal->links->len, ==, 3);
  g_assert_nonnull (sketch_find_link (proposal, 200, 250));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/trace/learning/strokes-teach-the-rest", test_strokes_teach_the_rest);
  g_test_add_func ("/trace/learning/a-point-on-a-roof-drops-all-of-it",
                   test_a_point_on_a_roof_drops_all_of_it);
  g_test_add_func ("/trace/learning/flat-colours-are-not-learnt", test_flat_colours_are_not_learnt);
  return g_test_run ();
}
