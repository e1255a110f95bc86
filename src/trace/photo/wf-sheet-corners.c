#include "trace/photo/wf-sheet-corners.h"

#include "base/wf-array.h"
#include "base/wf-number.h"
#include "trace/pixels/wf-band.h"
#include "trace/pixels/wf-leptonica.h"
#include "venue/model/wf-area.h"

#define MAX_CELLS 200000

/* An edge is a change of colour of this much over two cells. Each is tried. */
static const int contrasts[] = { 6, 10, 16, 26 };

/* The edges of this contrast count as what is drawn. */
#define INK_CONTRAST 26

/* Two colours have one hue if their shares of red, and of blue, differ by no more than this. */
#define MAX_HUE_DIFFERENCE 0.05

/* Parts that are narrower than this many cells are leaks and specks. */
#define MIN_WIDTH 5

/* A sheet covers the first share of the photograph, and the second share of the largest shape. */
#define MIN_PICTURE_SHARE 0.1
#define MIN_LARGEST_SHARE 0.35

/* A shape is four-sided if it differs from its corners' quadrilateral by no more than this share. */
#define MAX_MISFIT 0.04

/* Something is drawn on the first share of a sheet, or it is a hall on the plan. A shape within another is
 * the map only if the second share of what lies between is drawn on, or it is a building on blank paper. */
#define MIN_CONTENT 0.03
#define MIN_SURROUNDING_CONTENT 0.1

typedef struct {
  double area; /* It comes first, to be sorted by. */
  double n_edges;
  WfQuadrilateral outline;
} Shape;

static PIX *
find_edges (const WfThumbnail *thumbnail, int contrast)
{
  PIX *edges = pixCreate (thumbnail->width, thumbnail->height, 1);
  const gssize width = thumbnail->width;

  for (int y = 1; y + 1 < thumbnail->height; y++) {
    for (int x = 1; x + 1 < width; x++) {
      const guint32 *at = thumbnail->pixels + y * width + x;

      if (!wf_rgb_are_within (wf_rgb_unpack (at[-1]), wf_rgb_unpack (at[1]), contrast) ||
          !wf_rgb_are_within (wf_rgb_unpack (at[-width]), wf_rgb_unpack (at[width]), contrast))
        SET_DATA_BIT (wf_pix_row (edges, y), x);
    }
  }
  return edges;
}

static gboolean
has_cell (PIX *mask, int x, int y)
{
  return GET_DATA_BIT (wf_pix_row (mask, y), x);
}

/* The cells that lie furthest along each diagonal. */
static WfQuadrilateral
find_corners (PIX *mask)
{
  static const WfPoint diagonals[4] = { { -1, -1 }, { 1, -1 }, { 1, 1 }, { -1, 1 } };
  double furthest[4] = { -INFINITY, -INFINITY, -INFINITY, -INFINITY };
  WfQuadrilateral found = { 0 };

  for (int y = 0, width = pixGetWidth (mask); y < pixGetHeight (mask); y++) {
    for (int x = 0; x < width; x++) {
      for (int i = 0; i < 4 && has_cell (mask, x, y); i++) {
        const WfPoint at = { x + 0.5, y + 0.5 };

        if (wf_point_dot (at, diagonals[i]) > furthest[i]) {
          furthest[i] = wf_point_dot (at, diagonals[i]);
          found.corners[i] = at;
        }
      }
    }
  }
  return found;
}

/* @part is a connected component, whose top-left cell is at @corner. */
static void
consider (GArray *shapes, PIX *part, WfPoint corner, PIX *edges)
{
  g_autoptr (PIX) holes = pixHolesByFilling (part, 8);
  g_autoptr (PIX) mask = pixOpenBrick (NULL, pixOr (holes, holes, part), MIN_WIDTH, MIN_WIDTH);
  Shape shape = { 0, 0, find_corners (mask) };
  const WfRing ring = { shape.outline.corners, 4 };
  double n_wrong = 0;

  for (int y = 0, width = pixGetWidth (mask); y < pixGetHeight (mask); y++) {
    for (int x = 0; x < width; x++) {
      const gboolean is_inside = wf_ring_encloses (ring, (WfPoint){ x + 0.5, y + 0.5 });

      shape.area += is_inside;
      n_wrong += is_inside != has_cell (mask, x, y);
      shape.n_edges += is_inside && has_cell (edges, x + (int) corner.x, y + (int) corner.y);
    }
  }
  for (int i = 0; i < 4; i++)
    shape.outline.corners[i] = wf_point_add (shape.outline.corners[i], corner);
  if (shape.area >= MIN_PICTURE_SHARE * pixGetWidth (edges) * pixGetHeight (edges) &&
      n_wrong <= MAX_MISFIT * shape.area && shape.n_edges >= MIN_CONTENT * shape.area &&
      wf_quadrilateral_is_convex (&shape.outline))
    g_array_append_val (shapes, shape);
}

/* Adds the components of @mask that reach round the middle, and keep off the border. */
static void
add_shapes (GArray *shapes, PIX *mask, PIX *edges)
{
  const int width = pixGetWidth (mask), height = pixGetHeight (mask);
  g_autoptr (PIXA) parts = NULL;
  BOXA *boxes = pixConnComp (mask, &parts, 4);

  for (int i = 0; i < pixaGetCount (parts); i++) {
    g_autoptr (PIX) part = pixaGetPix (parts, i, L_CLONE);
    int x = 0, y = 0, w = 0, h = 0;

    boxaGetBoxGeometry (boxes, i, &x, &y, &w, &h);
    if (x > 1 && y > 1 && x + w < width - 1 && y + h < height - 1 &&
        w * h >= MIN_PICTURE_SHARE * width * height &&
        wf_box_contains ((WfBox){ x, y, x + w, y + h }, (WfPoint){ width / 2.0, height / 2.0 }))
      consider (shapes, part, (WfPoint){ x, y }, edges);
  }
  boxaDestroy (&boxes);
}

/* A sheet is either an even margin round its drawing, or all that is not the wall. */
static void
try_contrast (GArray *shapes, const WfThumbnail *thumbnail, int contrast, PIX *ink)
{
  g_autoptr (PIX) edges = find_edges (thumbnail, contrast);
  g_autoptr (PIX) even = pixInvert (NULL, edges);
  g_autoptr (PIX) margins = pixOpenBrick (NULL, even, 2, 2);
  g_autoptr (PIX) wall = pixExtractBorderConnComps (margins, 4);
  g_autoptr (PIX) rest = pixOpenBrick (NULL, pixInvert (wall, wall), MIN_WIDTH, MIN_WIDTH);

  add_shapes (shapes, margins, ink);
  add_shapes (shapes, rest, ink);
}

static WfPoint
get_hue (WfRgb colour)
{
  return wf_point_scale ((WfPoint){ colour.red + 1, colour.blue + 1 },
                         1.0 / (colour.red + colour.green + colour.blue + 3));
}

/* Or it is paper in a coloured frame, which a drawing that nearly spans it, or a reflection, cuts in
 * pieces. */
static void
try_hue (GArray *shapes, const WfThumbnail *thumbnail, PIX *ink)
{
  g_autoptr (PIX) mask = pixCreate (thumbnail->width, thumbnail->height, 1);
  WfRgb paper = { 0 };

  if (wf_band_list_colours (thumbnail, wf_thumbnail_get_middle (thumbnail),
                            wf_thumbnail_get_side (thumbnail) / 6, 0, &paper, 1) == 0)
    return;

  const WfPoint hue = get_hue (paper);

  for (int y = 0; y < thumbnail->height; y++) {
    for (int x = 0; x < thumbnail->width; x++) {
      if (wf_point_distance (get_hue (wf_rgb_unpack (thumbnail->pixels[(gsize) y * thumbnail->width + x])),
                             hue) <= MAX_HUE_DIFFERENCE)
        SET_DATA_BIT (wf_pix_row (mask, y), x);
    }
  }
  add_shapes (shapes, pixOpenBrick (mask, mask, 3, 3), ink);
}

/* @shapes are sorted, and there is at least one. */
static const Shape *
choose_shape (const GArray *shapes)
{
  const Shape *largest = &WF_ARRAY_LAST (Shape, shapes), *chosen = largest;

  for (guint i = shapes->len; i-- > 0;) {
    const Shape *shape = &g_array_index (shapes, Shape, i);

    if (shape->area >= MIN_LARGEST_SHARE * largest->area &&
        chosen->n_edges - shape->n_edges >= MIN_SURROUNDING_CONTENT * (chosen->area - shape->area))
      chosen = shape;
  }
  return chosen;
}

gboolean
wf_sheet_corners_find (const WfPicture *picture, WfQuadrilateral *sheet)
{
  g_autoptr (GArray) shapes = WF_ARRAY_NEW (Shape);
  g_auto (WfThumbnail) thumbnail = { 0 };

  wf_thumbnail_init (&thumbnail, picture, 1, MAX_CELLS);
  if (MIN (thumbnail.width, thumbnail.height) <= 4 * MIN_WIDTH)
    return FALSE;

  g_autoptr (PIX) ink = find_edges (&thumbnail, INK_CONTRAST);

  for (gsize i = 0; i < G_N_ELEMENTS (contrasts); i++)
    try_contrast (shapes, &thumbnail, contrasts[i], ink);
  try_hue (shapes, &thumbnail, ink);
  g_array_sort (shapes, wf_number_compare);
  for (int i = 0; i < 4 && shapes->len > 0; i++)
    sheet->corners[i] = wf_point_scale (choose_shape (shapes)->outline.corners[i], thumbnail.cell_size);
  return shapes->len > 0;
}
