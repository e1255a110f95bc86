#include "app/park.h"

#include <glib/gstdio.h>

#include "app/jobs.h"
#include "render/drawing/wf-pen.h"

#define WIDTH 300
#define HEIGHT 220

void
park_hand_over (WfEditor *editor, const WfFloorPicture *placement, cairo_surface_t *image)
{
  g_autofree char *path = NULL;

  g_assert_true (g_close (g_file_open_tmp ("park-XXXXXX.png", &path, NULL), NULL));
  g_assert_cmpint (cairo_surface_write_to_png (image, path), ==, CAIRO_STATUS_SUCCESS);

  g_autoptr (WfPicture) picture = wf_picture_load (path, 1, NULL, NULL);

  g_assert_cmpint (g_unlink (path), ==, 0);
  wf_pictures_add (wf_editor_get_pictures (editor), placement, picture);
}

static cairo_surface_t *
paint_park (void)
{
  static const struct {
    WfColour colour;
    double x, y, width, height;
  } patches[] = {
    { 0x88bb66, 0, 0, WIDTH, HEIGHT }, { 0xffeecc, 20, 44, 236, 12 }, { 0xffeecc, 244, 44, 12, 144 },
    { 0xffeecc, 30, 119, 40, 12 },     { 0xffeecc, 130, 57, 60, 6 },  { 0x777788, 20, 188, 236, 12 },
    { 0x225522, 100, 35, 20, 30 },
  };
  g_autoptr (cairo_surface_t) surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
  g_autoptr (cairo_t) cr = cairo_create (surface);

  for (guint i = 0; i < G_N_ELEMENTS (patches); i++) {
    wf_pen_set_colour (cr, patches[i].colour, 1);
    cairo_rectangle (cr, patches[i].x, patches[i].y, patches[i].width, patches[i].height);
    cairo_fill (cr);
  }
  return g_steal_pointer (&surface);
}

void
park_lay_under (WfEditor *editor, WfPoint corner, double scale, double rotation_deg)
{
  g_autoptr (cairo_surface_t) image = paint_park ();
  WfFloor floor = *wf_editor_get_floor (editor);

  floor.picture =
      (WfFloorPicture){ "/nowhere/park.png", 1, WIDTH * scale, HEIGHT * scale, corner, rotation_deg, NULL };
  park_hand_over (editor, &floor.picture, image);
  wf_venue_put (wf_editor_begin (editor, "Picture"), WF_ITEM_FLOOR, &floor);
  wf_editor_commit (editor);
}

void
park_wait (WfEditor *editor)
{
  while (jobs_are_busy ())
    g_main_context_iteration (NULL, TRUE);
}
