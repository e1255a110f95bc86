#include "app/auto-trace/wf-walkable-overlay.h"

#include "base/wf-array.h"
#include "render/drawing/wf-pixel-access.h"

#define FULL_COVER ((int) (WF_WALKABLE_OVERLAY_ALPHA * 256))
#define FIXED_BITS 32
#define FIXED_ONE 4294967296.0

typedef struct {
  int width, height;
  double cell_size;
  guint8 *cover;
} Level;

struct WfWalkableOverlay {
  GArray *levels; /* Each half the size of the one before. */
};

static Level
halve (const Level *fine)
{
  Level coarse = { (fine->width + 1) / 2, (fine->height + 1) / 2, fine->cell_size * 2 };

  coarse.cover = g_malloc ((gsize) coarse.width * coarse.height);
  for (int y = 0; y < coarse.height; y++) {
    const guint8 *upper = fine->cover + (gsize) 2 * y * fine->width;
    const guint8 *lower = 2 * y + 1 < fine->height ? upper + fine->width : upper;
    guint8 *row = coarse.cover + (gsize) y * coarse.width;

    for (int x = 0; x < coarse.width; x++) {
      const int left = 2 * x;
      const int right = MIN (left + 1, fine->width - 1);

      row[x] = (guint8) ((upper[left] + upper[right] + lower[left] + lower[right] + 2) / 4);
    }
  }
  return coarse;
}

WfWalkableOverlay *
wf_walkable_overlay_new (const WfWalkable *walkable)
{
  WfWalkableOverlay *self = g_new0 (WfWalkableOverlay, 1);
  const gsize n_cells = (gsize) walkable->width * walkable->height;
  Level level = { walkable->width, walkable->height, walkable->cell_size, g_malloc0 (n_cells) };

  for (gsize i = 0; i < n_cells; i++)
    level.cover[i] = walkable->cells[i] == WF_CELL_WALKABLE ? FULL_COVER : 0;
  self->levels = WF_ARRAY_NEW (Level);
  g_array_append_val (self->levels, level);
  while (level.width > 1 || level.height > 1) {
    level = halve (&level);
    g_array_append_val (self->levels, level);
  }
  return self;
}

void
wf_walkable_overlay_free (WfWalkableOverlay *self)
{
  WF_ARRAY_FOREACH (Level, level, self->levels)
    g_free (level->cover);
  g_array_unref (self->levels);
  g_free (self);
}

/* The coarsest whose cells are no larger than a pixel. */
static const Level *
choose_level (const WfWalkableOverlay *self, double pixels_per_unit)
{
  const Level *level = WF_ARRAY_DATA (Level, self->levels);

  while (level < &WF_ARRAY_LAST (Level, self->levels) && level[1].cell_size * pixels_per_unit <= 1)
    level++;
  return level;
}

/* @from and @to are where the row's ends lie, in cells. */
static void
paint_row (const Level *level, guint32 *pixels, int n_pixels, WfPoint from, WfPoint to)
{
  const WfPoint step = wf_point_scale (wf_point_subtract (to, from), 1.0 / n_pixels);
  const double stride = wf_point_distance (from, to) / n_pixels;
  WfPoint first = from;

  if (!(stride > 0 && stride < G_MAXINT16) ||
      !wf_segment_clip (&first, &to, (WfBox){ 0, 0, level->width, level->height }))
    return;

  const int start = (int) MIN (wf_point_distance (from, first) / stride, n_pixels);
  const int end = (int) MIN (wf_point_distance (from, to) / stride + 1, n_pixels);
  const gint64 step_x = (gint64) (step.x * FIXED_ONE);
  const gint64 step_y = (gint64) (step.y * FIXED_ONE);
  gint64 x = (gint64) ((from.x + step.x * start) * FIXED_ONE);
  gint64 y = (gint64) ((from.y + step.y * start) * FIXED_ONE);
  const guint64 width = (guint64) level->width;
  const guint64 height = (guint64) level->height;
  const guint8 *cover = level->cover;

  for (int i = start; i < end; i++, x += step_x, y += step_y) {
    const guint64 column = (guint64) x >> FIXED_BITS;
    const guint64 row = (guint64) y >> FIXED_BITS;

    if (column < width && row < height && cover[row * width + column] > 0)
      wf_pixel_access_blend (&pixels[i], WF_COLOUR_WALKABLE, cover[row * width + column]);
  }
}

void
wf_walkable_overlay_paint (const WfWalkableOverlay *self, cairo_t *cr, const WfViewport *viewport,
                           const WfPictureTransform *transform)
{
  WfPixelAccess image;

  if (!wf_pixel_access_begin (&image, cr))
    return;

  const Level *level =
      choose_level (self, image.scale * viewport->zoom * wf_picture_transform_get_scale (transform));
  cairo_matrix_t to_user = image.to_pixels;

  cairo_matrix_invert (&to_user);
  for (int y = image.y0; y < image.y1 && image.x0 < image.x1; y++) {
    WfPoint ends[] = { { image.x0 + 0.5, y + 0.5 }, { image.x1 + 0.5, y + 0.5 } };

    for (WfPoint *end = ends; end < ends + G_N_ELEMENTS (ends); end++) {
      cairo_matrix_transform_point (&to_user, &end->x, &end->y);
      *end =
          wf_point_scale (wf_picture_transform_to_picture (transform, wf_viewport_to_floor (viewport, *end)),
                          1 / level->cell_size);
    }
    paint_row (level, wf_pixel_access_get_row (&image, y) + image.x0, image.x1 - image.x0, ends[0], ends[1]);
  }
  wf_pixel_access_end (&image);
}
