#include "painter.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "base/wf-array.h"
#include "base/wf-union-find.h"

#define N_BENDS 4

typedef struct {
  const char *name;
  guint32 background, path, outline, water, tree, text, halo, roof;
} Palette;

static const Palette palettes[] = {
  { "meadow", 0x9cc47a, 0xeedcb0, 0xb89c6c, 0x7ab4e0, 0x3c7840, 0x402818, 0xffffff, 0xb85040 },
  { "street", 0xdcdad6, 0xffffff, 0xb0b0b0, 0xaad0e0, 0x88b070, 0x303030, 0xf0f0e0, 0x989898 },
  { "night", 0x1c2430, 0x58647c, 0x0c1018, 0x102848, 0x205038, 0xe0e0e0, 0x000000, 0x403848 },
  { "faint", 0xe6e2d4, 0xf8f4e8, 0xd0ccc0, 0xc4d8e4, 0xb8cca4, 0x606060, 0xffffff, 0xd0c0b8 },
  { "asphalt", 0xf0ead8, 0x707074, 0x303030, 0x90c0e8, 0x60a058, 0x101010, 0xffffff, 0xd09060 },
  { "brick", 0x78a868, 0xc86850, 0xf0e8d8, 0x5890c8, 0x306838, 0x202020, 0xffffff, 0x787890 },
  { "sand", 0xe8d8a8, 0xa07848, 0x604020, 0x68b8c8, 0x709848, 0x282060, 0xfff8e8, 0xe8e8e8 },
};

typedef struct {
  PaintedMap *map;
  GRand *rand;
  cairo_t *cr;
  const Palette *palette;
  int width, height;
  double path_width, outline;
  gboolean mixed, halos;
  GArray *widths; /* Of double, for each link. */
} Painter;

static double
between (const Painter *self, double low, double high)
{
  return g_rand_double_range (self->rand, low, high);
}

static gboolean
chance (const Painter *self, double odds)
{
  return g_rand_double (self->rand) < odds;
}

static void
set_colour (cairo_t *cr, guint32 colour)
{
  cairo_set_source_rgb (cr, (colour >> 16) / 255.0, (colour >> 8 & 0xff) / 255.0, (colour & 0xff) / 255.0);
}

static WfPoint
get_point (const WfProposal *network, guint index)
{
  return g_array_index (network->points, WfPoint, index);
}

static guint
add_point (const Painter *self, WfPoint point)
{
  return g_array_append_val (self->map->truth->points, point)->len - 1;
}

static guint
add_link (const Painter *self, guint from, guint to, double width)
{
  const WfProposedLink link = { from, to };

  g_array_append_val (self->map->truth->links, link);
  g_array_append_val (self->widths, width);
  return to;
}

/* A bowed path, and at times a second one that leaves it, runs close beside it and joins it again. */
static void
add_path (const Painter *self, guint from, guint to)
{
  const WfPoint a = get_point (self->map->truth, from), b = get_point (self->map->truth, to);
  const double length = wf_point_distance (a, b);
  const WfPoint aside = wf_point_scale ((WfPoint){ a.y - b.y, b.x - a.x }, 1 / length);
  const double width = self->mixed && chance (self, 0.4)
                           ? MAX (self->path_width * between (self, 0.3, 0.7), 5)
                           : self->path_width;
  const gboolean twinned = chance (self, 0.15);
  const double bow = length * between (self, -0.12, 0.12), kink = twinned ? 0 : 0.04 * length;
  const double spacing = width + 2 * self->outline + between (self, 4, 12);
  guint last = from, twin = from;

  for (int i = 1; i <= N_BENDS; i++) {
    const double t = i / (N_BENDS + 1.0), offset = bow * sin (t * G_PI) + kink * between (self, -1, 1);
    const WfPoint at = wf_point_add (wf_point_lerp (a, b, t), wf_point_scale (aside, offset));

    last = add_link (self, last, add_point (self, at), width);
    if (twinned)
      twin = add_link (self, i == 1 ? last : twin,
                       add_point (self, wf_point_add (at, wf_point_scale (aside, spacing))), width);
  }
  if (twinned)
    add_link (self, twin, last, width);
  add_link (self, last, to, width);
}

/* Lays out a jittered grid of junctions. About half of its sides become paths, and then as many more as it
 * takes to connect them all. */
static void
lay_out (const Painter *self)
{
  const double pitch = 220 + 5 * self->path_width;
  const guint columns = MAX ((guint) (self->width / pitch), 2),
              rows = MAX ((guint) (self->height / pitch), 2);
  g_autofree guint32 *joined = wf_union_find_new (columns * rows);
  g_autofree guint8 *built = g_new0 (guint8, (gsize) 2 * columns * rows);

  for (guint row = 0; row < rows; row++) {
    for (guint column = 0; column < columns; column++) {
      const double x = (column + between (self, 0.25, 0.75)) * self->width / columns;

      add_point (self, (WfPoint){ x, (row + between (self, 0.25, 0.75)) * self->height / rows });
    }
  }
  for (int pass = 0; pass < 2; pass++) {
    for (guint side = 0; side < 2 * columns * rows; side++) {
      const guint from = side / 2, to = from + (side % 2 ? columns : 1);

      if (to >= columns * rows || (side % 2 == 0 && to % columns == 0) || built[side])
        continue;
      if (pass == 0 ? chance (self, 0.6)
                    : wf_union_find_find (joined, from) != wf_union_find_find (joined, to)) {
        built[side] = TRUE;
        wf_union_find_unite (joined, from, to);
        add_path (self, from, to);
      }
    }
  }
}

static WfPoint
pick_anywhere (const Painter *self)
{
  const double x = between (self, 0, self->width);

  return (WfPoint){ x, between (self, 0, self->height) };
}

/* Returns a point up to @stray from a path's centre line on each axis, often near a bend or a junction. */
static WfPoint
pick_on_path (const Painter *self, double stray)
{
  const WfProposal *truth = self->map->truth;
  const WfProposedLink link =
      g_array_index (truth->links, WfProposedLink, g_rand_int_range (self->rand, 0, (int) truth->links->len));
  const double t = chance (self, 0.3) ? 0 : between (self, 0, 1);
  WfPoint at = wf_point_lerp (get_point (truth, link.from), get_point (truth, link.to), t);

  at.x += stray * between (self, -1, 1);
  at.y += stray * between (self, -1, 1);
  return at;
}

static void
paint_disc (const Painter *self, WfPoint centre, double radius, guint32 colour)
{
  set_colour (self->cr, colour);
  cairo_arc (self->cr, centre.x, centre.y, radius, 0, 2 * G_PI);
  cairo_fill (self->cr);
}

static void
paint_background (const Painter *self)
{
  const double megapixels = self->width * 1e-6 * self->height;

  set_colour (self->cr, self->palette->background);
  cairo_paint (self->cr);
  for (int i = 0; i < 3 * megapixels; i++) {
    const WfPoint centre = pick_anywhere (self);

    paint_disc (self, centre, between (self, 30, 100), self->palette->water);
  }
  cairo_set_line_width (self->cr, 2);
  for (int i = 0; i < 16 * megapixels; i++) {
    const WfPoint corner = pick_anywhere (self);
    const double width = between (self, 24, 64);

    cairo_rectangle (self->cr, corner.x, corner.y, width, between (self, 24, 64));
    set_colour (self->cr, chance (self, 0.25) ? self->palette->path : self->palette->roof);
    cairo_fill_preserve (self->cr);
    set_colour (self->cr, self->palette->text);
    cairo_stroke (self->cr);
  }
}

static void
stroke_link (cairo_t *cr, const WfProposal *network, guint index, double width)
{
  const WfProposedLink link = g_array_index (network->links, WfProposedLink, index);

  cairo_move_to (cr, get_point (network, link.from).x, get_point (network, link.from).y);
  cairo_line_to (cr, get_point (network, link.to).x, get_point (network, link.to).y);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

static void
paint_paths (const Painter *self, guint32 colour, double margin)
{
  set_colour (self->cr, colour);
  for (guint i = 0; i < self->widths->len; i++)
    stroke_link (self->cr, self->map->truth, i, g_array_index (self->widths, double, i) + 2 * margin);
}

/* Letters are a few strokes each, so that the map is the same whatever fonts there are. */
static void
paint_label (const Painter *self, WfPoint centre)
{
  const int n_letters = g_rand_int_range (self->rand, 4, 10);
  const double height = between (self, 10, 15), pitch = 0.9 * height;

  for (int i = 0; i < n_letters; i++) {
    const double left = centre.x + (i - n_letters / 2.0) * pitch, top = centre.y - height / 2;

    if (chance (self, 0.4)) {
      cairo_new_sub_path (self->cr);
      cairo_arc (self->cr, left + 0.3 * pitch, top + 0.65 * height, 0.33 * height, 0, between (self, 4, 7));
      continue;
    }
    cairo_move_to (self->cr, left, top + height);
    cairo_line_to (self->cr, left, top + between (self, 0, 0.4) * height);
    cairo_line_to (self->cr, left + 0.6 * pitch, top + between (self, 0.2, 1) * height);
    cairo_line_to (self->cr, left + 0.6 * pitch, top + height);
  }
  if (self->halos) {
    set_colour (self->cr, self->palette->halo);
    cairo_set_line_width (self->cr, 6);
    cairo_stroke_preserve (self->cr);
  }
  set_colour (self->cr, self->palette->text);
  cairo_set_line_width (self->cr, 2.2);
  cairo_stroke (self->cr);
}

static void
paint_occluders (const Painter *self)
{
  const guint n_links = self->widths->len;

  for (guint i = 0; i < n_links / 6; i++) {
    const WfPoint centre = pick_on_path (self, 8);

    paint_disc (self, centre, between (self, 9, 14 + self->path_width / 4), self->palette->tree);
  }
  for (guint i = 0; i < n_links / 9; i++)
    paint_label (self, pick_on_path (self, 8));
}

static gboolean
shows_path (const Painter *self, WfPoint at)
{
  cairo_surface_t *surface = self->map->surface;
  const guint32 *pixels = (const void *) cairo_image_surface_get_data (surface);

  if (!wf_box_contains ((WfBox){ 1, 1, self->width - 2, self->height - 2 }, at))
    return FALSE;
  for (gssize i = 0; i < 9; i++) {
    if ((pixels[((gssize) at.y + i / 3 - 1) * self->width + (gssize) at.x + i % 3 - 1] & 0xffffff) !=
        self->palette->path)
      return FALSE;
  }
  return TRUE;
}

void
painted_map_init (PaintedMap *self, guint32 seed, int width, int height)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (GArray) widths = WF_ARRAY_NEW (double);
  Painter painter = {
    self, rand, NULL, &palettes[seed % G_N_ELEMENTS (palettes)], width, height, .widths = widths
  };

  painter.path_width = 5 * pow (8, g_rand_double (rand));
  painter.outline = chance (&painter, 0.6) ? between (&painter, 1, 2.5) : 0;
  painter.mixed = chance (&painter, 0.35);
  painter.halos = chance (&painter, 0.5);

  self->surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  self->truth = g_new (WfProposal, 1);
  *self->truth = (WfProposal){ WF_ARRAY_NEW (WfPoint), WF_ARRAY_NEW (WfProposedLink), painter.path_width };
  self->jpeg_quality = g_rand_int_range (rand, 65, 93);
  self->description =
      g_strdup_printf ("%s, %.0f px%s%s%s, quality %d", painter.palette->name, painter.path_width,
                       painter.mixed ? " and less" : "", painter.outline > 0 ? ", outlines" : "",
                       painter.halos ? ", halos" : "", self->jpeg_quality);

  painter.cr = cairo_create (self->surface);
  cairo_set_line_cap (painter.cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (painter.cr, CAIRO_LINE_JOIN_ROUND);
  lay_out (&painter);
  paint_background (&painter);
  if (painter.outline > 0)
    paint_paths (&painter, painter.palette->outline, painter.outline);
  paint_paths (&painter, painter.palette->path, 0);
  paint_occluders (&painter);
  cairo_destroy (painter.cr);
  cairo_surface_flush (self->surface);

  do
    self->sample = pick_on_path (&painter, painter.path_width / 3);
  while (!shows_path (&painter, self->sample));
}

void
painted_map_clear (PaintedMap *self)
{
  g_clear_pointer (&self->surface, cairo_surface_destroy);
  g_clear_pointer (&self->truth, wf_proposal_free);
  g_clear_pointer (&self->description, g_free);
}

void
painted_map_save_jpeg (const PaintedMap *self, const char *path)
{
  const int width = cairo_image_surface_get_width (self->surface);
  const int height = cairo_image_surface_get_height (self->surface);
  const guint32 *pixel = (const void *) cairo_image_surface_get_data (self->surface);
  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, width, height);
  g_autofree char *quality = g_strdup_printf ("%d", self->jpeg_quality);
  g_autoptr (GError) error = NULL;

  for (gsize y = 0; y < (gsize) height; y++) {
    guint8 *rgb = gdk_pixbuf_get_pixels (pixbuf) + y * gdk_pixbuf_get_rowstride (pixbuf);

    for (int x = 0; x < width; x++, pixel++) {
      *rgb++ = (guint8) (*pixel >> 16);
      *rgb++ = (guint8) (*pixel >> 8);
      *rgb++ = (guint8) *pixel;
    }
  }
  gdk_pixbuf_save (pixbuf, path, "jpeg", &error, "quality", quality, NULL);
  g_assert_no_error (error);
}

void
painted_map_save_overlay (PaintedMap *self, const WfProposal *proposal, const char *path)
{
  Painter painter = { .cr = cairo_create (self->surface) };

  set_colour (painter.cr, 0xff00ff);
  for (guint i = 0; i < proposal->links->len; i++)
    stroke_link (painter.cr, proposal, i, 2);
  WF_ARRAY_FOREACH (WfPoint, point, proposal->points)
    paint_disc (&painter, *point, 3, 0x0000ff);
  cairo_destroy (painter.cr);
  g_assert_cmpint (cairo_surface_write_to_png (self->surface, path), ==, CAIRO_STATUS_SUCCESS);
}
