#include "trace/ink-plan.h"

#include "base/wf-array.h"

/* In door widths. */
#define ROOM_WIDTH 4.5
#define ROOM_DEPTH 5.0
#define CORRIDOR_WIDTH 2.2
#define WALL_THICKNESS 0.22
#define MARGIN 6.0

typedef struct {
  InkPlan *plan;
  const InkSpec *spec;
  cairo_t *cr; /* Its user space is in door widths, from the building's corner. */
  GRand *random;
  GArray *walls; /* Of WfPoint, in pairs, in that space. */
  WfPoint size;
} Painter;

static WfPoint
to_picture (const Painter *self, double x, double y)
{
  cairo_user_to_device (self->cr, &x, &y);
  return (WfPoint){ x, y };
}

static void
add_wall (const Painter *self, double x0, double y0, double x1, double y1)
{
  g_array_append_vals (self->walls, (WfPoint[]){ { x0, y0 }, { x1, y1 } }, 2);
  g_array_append_vals (self->plan->walls, (WfPoint[]){ to_picture (self, x0, y0), to_picture (self, x1, y1) },
                       2);
}

static void
stroke_thin (const Painter *self)
{
  cairo_set_source_rgb (self->cr, 0.1, 0.1, 0.1);
  cairo_set_line_width (self->cr, 1 / self->spec->door_px);
  cairo_stroke (self->cr);
}

static void
write_text (const Painter *self, double x, double y, double size, const char *text)
{
  cairo_text_extents_t extents;

  cairo_set_font_size (self->cr, size);
  cairo_text_extents (self->cr, text, &extents);
  cairo_move_to (self->cr, x - extents.x_advance / 2, y + 0.36 * size);
  cairo_show_text (self->cr, text);
  cairo_new_path (self->cr);
}

/* The room's door is in its wall at @front, and @inward is 1 if the room lies below that, or else -1. */
static void
add_room (const Painter *self, int row, int column, double front, double inward)
{
  const InkStyle style = self->spec->style;
  const double left = CORRIDOR_WIDTH + column * ROOM_WIDTH, right = left + ROOM_WIDTH,
               back = front + inward * ROOM_DEPTH;
  const double door = left + g_rand_double_range (self->random, 0.4, 0.8), middle = (front + back) / 2;
  const gboolean has_back_door = (style & INK_BACK_DOORS) && row == 0 && column == 0;
  const double ink = style & INK_PALE ? 1 : 0.1;
  InkRoom room = { "", to_picture (self, (left + right) / 2, middle), to_picture (self, door + 0.5, front),
                   to_picture (self, right - 0.6, back - inward * 0.6) };

  g_snprintf (room.name, sizeof room.name, "%d%02d", row + 2, column + 1);
  g_array_append_val (self->plan->rooms, room);
  if (style & (INK_PALE | INK_FILLED)) {
    const double base = style & INK_PALE ? 0.2 : 0.7;

    cairo_rectangle (self->cr, left, front, ROOM_WIDTH, back - front);
    cairo_set_source_rgb (self->cr, base + 0.3 * (column % 2), base + 0.15 * (column % 3),
                          base + 0.3 * (row % 2));
    cairo_fill (self->cr);
  }
  add_wall (self, left, back, right, back);
  if ((style & INK_SUITES) && column > 0) {
    add_wall (self, left, front, left, middle - inward * 0.6);
    add_wall (self, left, middle + inward * 0.6, left, back);
  } else {
    add_wall (self, left, front, left, back);
  }
  if ((style & INK_NO_DOORS) || ((style & INK_SUITES) && column > 0)) {
    add_wall (self, left, front, right, front);
  } else {
    add_wall (self, left, front, door - WALL_THICKNESS / 2, front);
    add_wall (self, door + 1 + WALL_THICKNESS / 2, front, has_back_door ? right - 1.5 : right, front);
  }
  if (has_back_door)
    add_wall (self, right - 0.3, front, right, front);
  if (style & INK_SWINGS) {
    cairo_move_to (self->cr, door, front);
    (inward > 0 ? cairo_arc_negative : cairo_arc) (self->cr, door, front, 1, inward * G_PI / 2, 0);
    cairo_close_path (self->cr);
  }
  if (style & INK_SHUT_DOORS) {
    cairo_move_to (self->cr, door, front);
    cairo_line_to (self->cr, door + 1, front);
  }
  if (style & INK_FURNISHED)
    cairo_rectangle (self->cr, left + 0.6, back, 1.6, -inward * 1.2);
  stroke_thin (self);
  cairo_set_source_rgb (self->cr, ink, ink, ink);
  write_text (self, (left + right) / 2, middle, 0.8, room.name);
}

static void
stroke_walls (const Painter *self, double grey, double width)
{
  for (guint i = 0; i < self->walls->len; i++)
    (i % 2 == 0 ? cairo_move_to : cairo_line_to) (self->cr, g_array_index (self->walls, WfPoint, i).x,
                                                  g_array_index (self->walls, WfPoint, i).y);
  cairo_set_source_rgb (self->cr, grey, grey, grey);
  cairo_set_line_cap (self->cr, CAIRO_LINE_CAP_SQUARE);
  cairo_set_line_width (self->cr, width);
  cairo_stroke (self->cr);
}

static void
paint_building (const Painter *self)
{
  const InkSpec *spec = self->spec;

  if (spec->style & INK_PALE) {
    cairo_rectangle (self->cr, 0, 0, self->size.x, self->size.y);
    cairo_set_source_rgb (self->cr, 0.45, 0.4, 0.5);
    cairo_fill (self->cr);
  }
  for (int row = 0; row < 2 * spec->n_corridors; row++) {
    const int corridor = row / 2;
    const double front =
        corridor * (2 * ROOM_DEPTH + CORRIDOR_WIDTH) + ROOM_DEPTH + (row % 2) * CORRIDOR_WIDTH;

    for (int column = 0; column < spec->n_columns; column++)
      add_room (self, row, column, front, row % 2 == 0 ? -1 : 1);
  }
  add_wall (self, 0, 0, self->size.x, 0);
  add_wall (self, 0, self->size.y, self->size.x, self->size.y);
  add_wall (self, 0, 0, 0, self->size.y);
  add_wall (self, self->size.x, 0, self->size.x, ROOM_DEPTH);
  add_wall (self, self->size.x, ROOM_DEPTH + (spec->style & INK_OPEN_END ? CORRIDOR_WIDTH : 0), self->size.x,
            self->size.y);
  stroke_walls (self, spec->style & INK_PALE ? 0.84 : 0.1,
                WALL_THICKNESS + (spec->style & INK_HOLLOW ? 2 / spec->door_px : 0));
  if (spec->style & INK_HOLLOW)
    stroke_walls (self, 1, WALL_THICKNESS);
  self->plan->corridor = to_picture (self, self->size.x / 2, ROOM_DEPTH + CORRIDOR_WIDTH / 2);
}

/* User space is the sheet's, of this size. */
static void
paint_sheet (const Painter *self, WfPoint size)
{
  cairo_rectangle (self->cr, 0.5, 0.5, size.x - 1, size.y - 1);
  for (int i = 0; i < 2; i++)
    cairo_rectangle (self->cr, size.x - 9, size.y - 4.4 + 1.6 * i, 7.5, 1.6);
  stroke_thin (self);
  write_text (self, size.x / 2, 2.5, 1.5, "Northgate House");
  write_text (self, size.x - 5.25, size.y - 3.6, 0.8, "Legend");
  write_text (self, size.x - 5.25, size.y - 2, 0.8, "Fire Alarm");
  write_text (self, 7, size.y - 2.5, 0.8, "Station Road");
}

static void
paint_streets (const Painter *self, WfPoint size)
{
  cairo_rectangle (self->cr, 2, -1, size.x - 4, size.y + 2);
  cairo_rectangle (self->cr, -1, 2, size.x + 2, size.y - 4);
  cairo_set_source_rgb (self->cr, 0.88, 0.88, 0.88);
  cairo_set_line_width (self->cr, 0.6);
  cairo_stroke (self->cr);
}

static void
add_noise (cairo_surface_t *surface, GRand *random)
{
  const gsize n = (gsize) cairo_image_surface_get_stride (surface) * cairo_image_surface_get_height (surface);

  cairo_surface_flush (surface);

  guchar *bytes = cairo_image_surface_get_data (surface);

  for (gsize i = 0; i < n; i++)
    bytes[i] = (guchar) (0.85 * bytes[i] + g_rand_double_range (random, 0, 16));
  cairo_surface_mark_dirty (surface);
}

void
ink_plan_init (InkPlan *self, const InkSpec *spec, const char *path)
{
  const WfPoint size = { CORRIDOR_WIDTH + spec->n_columns * ROOM_WIDTH,
                         spec->n_corridors * (2 * ROOM_DEPTH + CORRIDOR_WIDTH) };
  const double c = fabs (cos (spec->angle_deg * WF_DEGREE)), s = fabs (sin (spec->angle_deg * WF_DEGREE));
  const WfPoint sheet = { c * size.x + s * size.y + 2 * MARGIN, s * size.x + c * size.y + 2 * MARGIN };
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) (sheet.x * spec->door_px),
                                                         (int) (sheet.y * spec->door_px));
  g_autoptr (GRand) random = g_rand_new_with_seed (spec->seed);
  g_autoptr (GArray) walls = WF_ARRAY_NEW (WfPoint);
  const Painter painter = { self, spec, cairo_create (surface), random, walls, size };

  *self = (InkPlan){ WF_ARRAY_NEW (InkRoom), WF_ARRAY_NEW (WfPoint), .path = g_strdup (path) };
  cairo_set_source_rgb (painter.cr, 1, 1, 1);
  cairo_paint (painter.cr);
  cairo_select_font_face (painter.cr, "DejaVu Sans", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_NORMAL);
  cairo_scale (painter.cr, spec->door_px, spec->door_px);
  if (spec->style & INK_SHEET)
    paint_sheet (&painter, sheet);
  if (spec->style & INK_STREETS)
    paint_streets (&painter, sheet);
  cairo_translate (painter.cr, sheet.x / 2, sheet.y / 2);
  cairo_rotate (painter.cr, spec->angle_deg * WF_DEGREE);
  cairo_translate (painter.cr, -size.x / 2, -size.y / 2);
  paint_building (&painter);
  cairo_destroy (painter.cr);
  if (spec->style & INK_SCANNED)
    add_noise (surface, random);
  g_assert_cmpint (cairo_surface_write_to_png (surface, path), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_destroy (surface);
  self->picture = wf_picture_load (path, 1, NULL, NULL);
  g_assert_nonnull (self->picture);
}

void
ink_plan_clear (InkPlan *self)
{
  g_clear_pointer (&self->picture, wf_picture_unref);
  g_free (self->path);
  g_array_unref (self->walls);
  g_array_unref (self->rooms);
}

gboolean
ink_plan_crosses_wall (const InkPlan *self, WfPoint from, WfPoint to)
{
  const WfPoint *ends = WF_ARRAY_DATA (WfPoint, self->walls);
  WfPoint crossing;

  for (guint i = 0; i < self->walls->len; i += 2) {
    if (wf_segment_cross (from, to, ends[i], ends[i + 1], &crossing))
      return TRUE;
  }
  return FALSE;
}
