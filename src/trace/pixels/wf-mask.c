#include "trace/pixels/wf-mask.h"

#include "base/wf-array.h"

/* A hole no larger than a square of this side, in path widths, is filled whatever its colour. */
#define SPECK_SIDE 0.3

/* A hole longer than this many occluder sizes is the strip between two paths, and is not filled. */
#define OCCLUDER_SPAN 2.5

/* A road's dash is filled too. It has at most this length and area, in occluder sizes. */
#define DASH_LENGTH 1.3
#define DASH_AREA 0.3

/* A hole is filled if no more than this share of it is background. One as small as a letter may have more. */
#define MAX_OCCLUDER_BACKGROUND_SHARE 0.5
#define MAX_LETTER_BACKGROUND_SHARE 0.8

/* Where paths are at least this many cells wide, a line of one cell is only a blend of two other colours. */
#define MIN_WIDTH_FOR_HAIRLINES 3

enum {
  SEEN = WF_CELL_FORBIDDEN + 1, /* Blocked, and known not to be in a hole to fill. */
  TRIED,                        /* Part of the hole being explored. */
};

typedef struct {
  const WfWalkable *walkable;
  guint8 *cells;
  double max_speck_area, max_occluder_area, max_letter_side, max_span, max_dash_length, max_dash_area;
  GArray *hole; /* Of guint32. */
} Filler;

/* Flood-fills the hole at @start into `hole`, and returns whether to fill it. It stops as soon as the hole
 * proves too large. */
static gboolean
explore_hole (Filler *self, guint32 start)
{
  const guint32 width = self->walkable->width;
  const WfPoint first = { start % width, floor ((double) start / width) };
  WfBox box = WF_BOX_EMPTY;
  guint n_background = 0;

  g_array_set_size (self->hole, 0);
  g_array_append_val (self->hole, start);
  self->cells[start] = TRIED;
  for (guint i = 0; i < self->hole->len; i++) {
    const guint32 at = g_array_index (self->hole, guint32, i);
    const guint32 neighbours[] = { at - width, at - 1, at + 1, at + width };

    box = wf_box_include (box, (WfPoint){ at % width, floor ((double) at / width) });
    n_background += self->walkable->background == NULL || self->walkable->background[at];
    if (i >= self->max_occluder_area || MAX (box.x1 - box.x0, box.y1 - first.y) > self->max_span)
      return FALSE;
    for (gsize k = 0; k < G_N_ELEMENTS (neighbours); k++) {
      const guint8 cell = self->cells[neighbours[k]];

      if (cell == SEEN || cell == WF_CELL_FORBIDDEN)
        return FALSE;
      if (cell == WF_CELL_BLOCKED) {
        self->cells[neighbours[k]] = TRIED;
        g_array_append_val (self->hole, neighbours[k]);
      }
    }
  }
  if (MAX (box.x1 - box.x0, box.y1 - box.y0) <= self->max_dash_length &&
      self->hole->len <= self->max_dash_area)
    return TRUE;

  /* A thin letter is mostly blended cells, which may happen to have a background colour. */
  if (MAX (box.x1 - box.x0, box.y1 - box.y0) < self->max_letter_side &&
      n_background <= MAX_LETTER_BACKGROUND_SHARE * self->hole->len)
    return TRUE;
  return self->hole->len <= self->max_speck_area ||
         n_background <= MAX_OCCLUDER_BACKGROUND_SHARE * self->hole->len;
}

static void
fill_holes_in_row (Filler *self, guint32 y)
{
  const guint32 width = self->walkable->width;
  guint8 *cells = self->cells;

  for (guint32 i = y * width + 1; i < (y + 1) * width - 1; i++) {
    if (cells[i] != WF_CELL_BLOCKED)
      continue;
    if (cells[i - 1] == SEEN || cells[i - width] == SEEN) {
      cells[i] = SEEN;
    } else {
      const guint8 verdict = explore_hole (self, i) ? WF_CELL_WALKABLE : SEEN;

      WF_ARRAY_FOREACH (guint32, cell, self->hole)
        cells[*cell] = verdict;
    }
  }
}

/* Whether the other three cells of a 2 × 2 block are walkable. */
static inline gboolean
is_in_block (const guint8 *at, gssize across, gssize down)
{
  return at[across] == WF_CELL_WALKABLE && at[down] == WF_CELL_WALKABLE &&
         at[across + down] == WF_CELL_WALKABLE;
}

static void
remove_hairlines_in_row (guint8 *row, int width)
{
  for (guint8 *at = row + 1; at < row + width - 1; at++) {
    if (*at == WF_CELL_WALKABLE && !is_in_block (at, 1, width) && !is_in_block (at, -1, width) &&
        !is_in_block (at, 1, -width) && !is_in_block (at, -1, -width))
      *at = SEEN;
  }
}

guint8 *
wf_mask_new (const WfWalkable *walkable, double gap, const WfProgress *progress)
{
  const gsize width = walkable->width, height = walkable->height;
  const double path_width = walkable->path_width / walkable->cell_size;
  const double occluder_size = wf_mask_get_occluder_size (walkable);
  g_autofree guint8 *cells = g_memdup2 (walkable->cells, width * height);
  g_autoptr (GArray) hole = WF_ARRAY_NEW (guint32);
  Filler filler = {
    .walkable = walkable,
    .cells = cells,
    .max_speck_area = pow (SPECK_SIDE * path_width, 2),
    .max_occluder_area = pow (MIN (occluder_size, gap), 2),
    .max_letter_side = MIN (path_width, occluder_size),
    .max_span = OCCLUDER_SPAN * occluder_size,
    .max_dash_length = DASH_LENGTH * occluder_size,
    .max_dash_area = DASH_AREA * occluder_size * occluder_size,
    .hole = hole,
  };

  memset (cells, SEEN, width);
  memset (cells + (height - 1) * width, SEEN, width);
  for (gsize y = 0; y < height; y++)
    cells[y * width] = cells[(y + 1) * width - 1] = SEEN;

  for (guint32 y = 1; y + 1 < height; y++) {
    if (wf_progress_cancelled (progress, NULL))
      return NULL;
    fill_holes_in_row (&filler, y);
  }
  for (gsize y = 1; y + 1 < height && path_width >= MIN_WIDTH_FOR_HAIRLINES; y++)
    remove_hairlines_in_row (cells + y * width, walkable->width);
  for (gsize i = 0; i < width * height; i++)
    cells[i] = cells[i] == WF_CELL_WALKABLE ? WF_CELL_WALKABLE : WF_CELL_BLOCKED;
  return g_steal_pointer (&cells);
}
