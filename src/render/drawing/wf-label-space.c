#include "render/drawing/wf-label-space.h"

#include <string.h>

#define CELL_PX 3.0
#define GAP_PX 3.0
#define N_SIDES 4

typedef struct {
  int x0, y0, x1, y1; /* The ends are exclusive. */
} Range;

void
wf_label_space_init (WfLabelSpace *self, const WfViewport *viewport)
{
  self->screen = wf_viewport_get_screen (viewport);
  self->columns = (int) (viewport->width_px / CELL_PX) + 1;
  self->rows = (int) (viewport->height_px / CELL_PX) + 1;
  self->cells = g_new0 (guint8, (gsize) self->columns * (gsize) self->rows);
}

void
wf_label_space_clear (WfLabelSpace *self)
{
  g_clear_pointer (&self->cells, g_free);
}

static int
to_cell (double pixel, int limit)
{
  return (int) CLAMP (pixel / CELL_PX + 0.5, 0, limit);
}

static Range
get_range (const WfLabelSpace *self, WfBox box)
{
  return (Range){ to_cell (box.x0, self->columns), to_cell (box.y0, self->rows),
                  to_cell (box.x1, self->columns), to_cell (box.y1, self->rows) };
}

static guint8 *
get_row (const WfLabelSpace *self, const Range *range, int y)
{
  return self->cells + (gsize) y * (gsize) self->columns + range->x0;
}

gboolean
wf_label_space_is_free (const WfLabelSpace *self, WfBox box)
{
  const Range range = get_range (self, box);

  for (int y = range.y0; y < range.y1; y++) {
    if (memchr (get_row (self, &range, y), 1, (gsize) (range.x1 - range.x0)) != NULL)
      return FALSE;
  }
  return TRUE;
}

void
wf_label_space_take (WfLabelSpace *self, WfBox box)
{
  const Range range = get_range (self, box);

  for (int y = range.y0; y < range.y1; y++)
    memset (get_row (self, &range, y), 1, (gsize) (range.x1 - range.x0));
}

WfBox
wf_label_space_get_beside (WfBox anchor, WfPoint size, int side)
{
  const WfPoint centred = wf_point_subtract (wf_box_centre (anchor), wf_point_scale (size, 0.5));
  const WfPoint corners[N_SIDES] = {
    { anchor.x1 + GAP_PX, centred.y },
    { anchor.x0 - GAP_PX - size.x, centred.y },
    { centred.x, anchor.y1 + 1 },
    { centred.x, anchor.y0 - 1 - size.y },
  };

  return wf_box_spanning (corners[side], wf_point_add (corners[side], size));
}

int
wf_label_space_find_side (const WfLabelSpace *self, WfBox anchor, WfPoint size)
{
  for (int side = 0; side < N_SIDES; side++) {
    const WfBox box = wf_label_space_get_beside (anchor, size, side);

    if (wf_box_encloses (self->screen, box) && wf_label_space_is_free (self, box))
      return side;
  }
  return WF_NO_SIDE;
}

gboolean
wf_label_space_take_beside (WfLabelSpace *self, WfBox anchor, WfPoint size, WfPoint *corner)
{
  const int side = wf_label_space_find_side (self, anchor, size);
  const int best = wf_label_space_get_beside (anchor, size, 0).x1 <= self->screen.x1 ? 0 : 1;
  const WfBox box = wf_label_space_get_beside (anchor, size, side != WF_NO_SIDE ? side : best);

  *corner = (WfPoint){ box.x0, box.y0 };
  if (side != WF_NO_SIDE)
    wf_label_space_take (self, box);
  return side != WF_NO_SIDE;
}
