#include "render/drawing/wf-wide-lines.h"

#include <string.h>

#define N_LEVELS 256
#define RUN_PX 16

typedef struct {
  WfColour colour;
  guint32 coverage;
} Shade;

void
wf_wide_lines_begin (WfWideLines *self, cairo_t *cr, const WfViewport *viewport, const WfStroke *strokes,
                     guint n_strokes)
{
  const double half_width = strokes[0].width_px / 2;

  *self = (WfWideLines){ cr, viewport, strokes, n_strokes,
                         wf_viewport_box_to_floor (viewport,
                                                   wf_box_grow (wf_pen_get_clip (cr), half_width + 1)) };
  if (wf_pixel_access_begin (&self->access, cr))
    self->radius = (float) (half_width * self->access.scale + 0.5);
}

static gsize
count_columns (const WfWideLines *self)
{
  return (gsize) (self->access.x1 - self->access.x0) / RUN_PX + 1;
}

static gsize
count_runs (const WfWideLines *self)
{
  return (gsize) (self->access.y1 - self->access.y0) * count_columns (self);
}

/* Most of a view is far from any line, so a run of a row is cleared only when it is first needed. */
static guint8 *
prepare_row (const WfWideLines *self, int y, int first, int last)
{
  const gsize start = (gsize) y * count_columns (self);

  for (gsize run = start + (gsize) first / RUN_PX; run <= start + (gsize) last / RUN_PX; run++) {
    if (!self->is_used[run])
      memset (self->closeness + run * RUN_PX, 0, RUN_PX);
    self->is_used[run] = TRUE;
  }
  return self->closeness + start * RUN_PX;
}

/* Raises the closeness of the pixels round a line. The ends are in pixels from the centre of the clip's
 * top-left pixel. */
static void
rasterize_line (const WfWideLines *self, WfPoint a, WfPoint b)
{
  const float radius = self->radius;
  const float levels_per_px = (N_LEVELS - 1) / radius;
  const float dx = (float) (b.x - a.x), dy = (float) (b.y - a.y);
  const float per_square = 1 / MAX (dx * dx + dy * dy, 1e-6F);
  const gboolean slanted = fabsf (dy) > radius;
  const double half_row = slanted ? radius * sqrtf (dx * dx + dy * dy) / fabsf (dy) : INFINITY;
  const double left = MAX (MIN (a.x, b.x) - radius, 0);
  const double right = MIN (MAX (a.x, b.x) + radius, self->access.x1 - self->access.x0 - 1);
  const int bottom = (int) MIN (MAX (a.y, b.y) + radius, self->access.y1 - self->access.y0 - 1);

  for (int y = (int) MAX (MIN (a.y, b.y) - radius, 0); y <= bottom; y++) {
    const float py = (float) (y - a.y);
    const double middle = slanted ? a.x + py * dx / dy : 0;
    const int first = (int) MAX (left, middle - half_row);
    const int last = (int) MIN (right, middle + half_row);
    guint8 *row = first <= last ? prepare_row (self, y, first, last) : NULL;

    for (int x = first; x <= last; x++) {
      const float px = (float) (x - a.x);
      const float share = (px * dx + py * dy) * per_square;
      const float t = CLAMP (share, 0, 1);
      const float square = (px - t * dx) * (px - t * dx) + (py - t * dy) * (py - t * dy);
      const int level = (int) ((radius - sqrtf (square)) * levels_per_px);

      row[x] = (guint8) MAX (row[x], level);
    }
  }
}

void
wf_wide_lines_add (WfWideLines *self, WfPoint from, WfPoint to)
{
  if (!wf_box_overlaps (wf_box_spanning (from, to), self->within))
    return;
  if (self->access.surface == NULL) {
    wf_pen_segment (self->cr, self->viewport, from, to);
    return;
  }

  const WfPoint first = { self->access.x0 + 0.5, self->access.y0 + 0.5 };
  WfPoint a = wf_pixel_access_locate (&self->access, wf_viewport_to_screen (self->viewport, from));
  WfPoint b = wf_pixel_access_locate (&self->access, wf_viewport_to_screen (self->viewport, to));

  if (self->access.y0 >= self->access.y1 || self->access.x0 >= self->access.x1 ||
      !wf_segment_clip (&a, &b, wf_box_grow (wf_pixel_access_get_clip (&self->access), self->radius)))
    return;
  if (self->closeness == NULL) {
    self->closeness = g_malloc_n (count_runs (self), RUN_PX);
    self->is_used = g_malloc0 (count_runs (self));
  }
  rasterize_line (self, wf_point_subtract (a, first), wf_point_subtract (b, first));
}

/* Returns the colour and coverage of all the strokes together, at @distance pixels from a line. */
static Shade
mix_strokes (const WfWideLines *self, double distance)
{
  guint32 colour = 0;
  double alpha = 0;

  for (guint i = 0; i < self->n_strokes; i++) {
    const WfStroke *stroke = &self->strokes[i];
    const double coverage =
        stroke->alpha * CLAMP (stroke->width_px / 2 * self->access.scale + 0.5 - distance, 0, 1);

    alpha += coverage * (1 - alpha);
    if (alpha > 0)
      wf_pixel_access_blend (&colour, stroke->colour, (guint32) lround (256 * coverage / alpha));
  }
  return (Shade){ colour, (guint32) lround (256 * alpha) };
}

static void
shade_pixels (const WfWideLines *self)
{
  const guint8 *end = self->is_used + count_runs (self);
  Shade shades[N_LEVELS];

  for (int level = 0; level < N_LEVELS; level++)
    shades[level] = mix_strokes (self, self->radius * (1 - level / (N_LEVELS - 1.0)));
  for (const guint8 *used = self->is_used; (used = memchr (used, TRUE, (gsize) (end - used))) != NULL;
       used++) {
    const gsize run = (gsize) (used - self->is_used);
    const guint8 *levels = self->closeness + run * RUN_PX;
    guint32 *pixels =
        wf_pixel_access_get_row (&self->access, self->access.y0 + (int) (run / count_columns (self))) +
        self->access.x0 + run % count_columns (self) * RUN_PX;

    for (int x = 0; x < RUN_PX; x++) {
      if (levels[x] != 0)
        wf_pixel_access_blend (pixels + x, shades[levels[x]].colour, shades[levels[x]].coverage);
    }
  }
  wf_pixel_access_end (&self->access);
}

void
wf_wide_lines_end (WfWideLines *self)
{
  if (self->closeness != NULL)
    shade_pixels (self);
  for (guint i = 0; self->access.surface == NULL && i < self->n_strokes; i++)
    wf_pen_stroke (self->cr, self->strokes[i].colour, self->strokes[i].alpha, self->strokes[i].width_px);
  cairo_new_path (self->cr);
  g_clear_pointer (&self->is_used, g_free);
  g_clear_pointer (&self->closeness, g_free);
}
