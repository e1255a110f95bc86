#include "sketch.h"

#include "base/wf-array.h"
#include "support/wf-test-files.h"

static WfPicture *
load (const char *path)
{
  g_autoptr (GError) error = NULL;
  WfPicture *picture = wf_picture_load (path, 1, NULL, &error);

  g_assert_no_error (error);
  return picture;
}

WfPicture *
sketch_new_vector (const char *shapes)
{
  g_autofree char *folder = wf_test_make_folder ();
  g_autofree char *svg = g_strconcat ("<svg xmlns='http://www.w3.org/2000/svg' width='400' height='300'>"
                                      "<rect width='400' height='300' fill='#9cc47a'/>",
                                      shapes, "</svg>", NULL);
  g_autofree char *path = wf_test_put_file (folder, "sketch.svg", svg);

  return load (path);
}

WfPicture *
sketch_new (const char *shapes)
{
  g_autoptr (WfPicture) drawing = sketch_new_vector (shapes);
  g_autofree char *folder = wf_test_make_folder ();
  g_autofree char *path = g_build_filename (folder, "sketch.png", NULL);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 400, 300);
  cairo_t *cr = cairo_create (surface);

  wf_picture_paint_exact (drawing, cr);
  cairo_destroy (cr);
  g_assert_cmpint (cairo_surface_write_to_png (surface, path), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_destroy (surface);
  return load (path);
}

WfCell
sketch_get_cell (const WfWalkable *walkable, double x, double y)
{
  return walkable
      ->cells[(gsize) (y / walkable->cell_size) * walkable->width + (gsize) (x / walkable->cell_size)];
}

const WfProposedLink *
sketch_find_link (const WfProposal *proposal, double x, double y)
{
  const WfPoint *points = WF_ARRAY_DATA (WfPoint, proposal->points);

  WF_ARRAY_FOREACH (const WfProposedLink, link, proposal->links) {
    if (wf_segment_distance (points[link->from], points[link->to], (WfPoint){ x, y }) <= 5)
      return link;
  }
  return NULL;
}
