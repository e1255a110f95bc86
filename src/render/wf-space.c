#include "render/wf-space.h"

#include <string.h>

#define CELL_PX 3.0
#define GAP_PX 3.0

typedef struct {
  int x0, y0, x1, y1; /* The ends are exclusive. */
} Range;

void
wf_space_init (WfSpace *self, const WfViewport *viewport)
{
  self->screen = wf_viewport_get_screen (viewport);
  self->columns = (int) (viewport->width_px / CELL_PX) + 1;
  self->rows = (int) (viewport->height_px / CELL_PX) + 1;
  self->cells = g_new0 (guint8, (gsize) self->columns * (gsize) self->rows);
}

void
wf_space_clear (WfSpace *self)
{
  g_clear_pointer (&self->cells, g_free);
}

static int
to_cell (double pixel, int limit)
{
  return (int) CLAMP (pixel / CELL_PX + 0.5, 0, limit);
}

static Range
get_range (const WfSpace *self, WfBox box)
{
  return (Range){ to_cell (box.x0, self->columns), to_cell (box.y0, self->rows),
                  to_cell (box.x1, self->columns), to_cell (box.y1, self->rows) };
}

static guint8 *
get_row (const WfSpace *self, const Range *range, int y)
{
  return self->cells + (gsize) y * (gsize) self->columns + range->x0;
}

gboolean
wf_space_is_free (const WfSpace *self, WfBox box)
{
  const Range range = get_range (self, box);

  for (int y = range.y0; y < range.y1; y++) {
    if (memchr (get_row (self, &range, y), 1, (gsize) (range.x1 - range.x0)) != NULL)
      return FALSE;
  }
  return TRUE;
}

void
wf_space_take (WfSpace *self, WfBox box)
{
  const Range range = get_range (self, box);

  for (int y = range.y0; y < range.y1; y++)
    memset (get_row (self, &range, y), 1, (gsize) (range.x1 - range.x0));
}

gboolean
wf_space_take_beside (WfSpace *self, WfBox anchor, WfPoint size, WfPoint *corner)
{
  const WfPoint centred = wf_point_subtract (wf_box_centre (anchor), wf_point_scale (size, 0.5));
  const double right = anchor.x1 + GAP_PX;
  const double left = anchor.x0 - GAP_PX - size.x;
  const WfPoint corners[] = {
    { right, centred.y },
    { left, centred.y },
    { centred.x, anchor.y1 + 1 },
    { centred.x, anchor.y0 - 1 - size.y },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (corners); i++) {
    const WfPoint far = wf_point_add (corners[i], size);

    if (wf_box_contains (self->screen, corners[i]) && wf_box_contains (self->screen, far) &&
        wf_space_is_free (self, wf_box_spanning (corners[i], far))) {
      wf_space_take (self, wf_box_spanning (corners[i], far));
      *corner = corners[i];
      return TRUE;
    }
  }
  *corner = corners[right + size.x <= self->screen.x1 ? 0 : 1];
  return FALSE;
}
