#include "trace/pixels/wf-background.h"

#include "base/wf-array.h"
#include "trace/pixels/wf-cell.h"
#include "trace/pixels/wf-rgb.h"

enum {
  MAX_COLOURS = 8,
  SAME_BACKGROUND = 12, /* Shades within this distance count as one colour. */
  STEP = 3,             /* Counting every third cell is accurate enough. */
};

/* A colour is background if it has this share of the picture, or this share of the cells beside paths. */
#define MIN_PICTURE_SHARE 0.015
#define MIN_PATHSIDE_SHARE 0.25

/* It is also background within a tile of which it has this share. So many tiles span the picture's longer
 * side. */
#define MIN_TILE_SHARE 0.1
#define N_TILES 14
#define MIN_TILE_SIDE 160

static gboolean
is_within (guint shade, WfRgb colour, int distance)
{
  return wf_rgb_are_within (wf_shade_get_colour (shade), colour, distance);
}

/* Sets @common for the shades of each colour that has at least @share of the histogram @counts. It leaves
 * that empty. */
static void
mark_common_shades (guint *counts, double share, guint8 *common)
{
  g_autoptr (GArray) used = WF_ARRAY_NEW (guint);
  double total = 1;

  for (guint shade = 0; shade < WF_N_SHADES; shade++) {
    total += counts[shade];
    if (counts[shade] > 0)
      g_array_append_val (used, shade);
  }
  for (int round = 0; round < MAX_COLOURS; round++) {
    guint commonest = 0, n_alike = 0;

    WF_ARRAY_FOREACH (const guint, shade, used)
      commonest = counts[*shade] > counts[commonest] ? *shade : commonest;

    const WfRgb colour = wf_shade_get_colour (commonest);

    WF_ARRAY_FOREACH (const guint, shade, used)
      n_alike += is_within (*shade, colour, SAME_BACKGROUND) ? counts[*shade] : 0;
    if (n_alike < share * total)
      break;
    WF_ARRAY_FOREACH (const guint, shade, used) {
      if (is_within (*shade, colour, SAME_BACKGROUND)) {
        common[*shade] = TRUE;
        counts[*shade] = 0;
      }
    }
  }
  memset (counts, 0, WF_N_SHADES * sizeof *counts);
}

/* Whether a path begins two steps from @at. The cell that touches a path is no use, since its colour is a
 * blend. */
static inline gboolean
is_beside_path (const guint8 *at, gssize step)
{
  return at[step] == WF_CELL_BLOCKED && at[2 * step] == WF_CELL_WALKABLE;
}

guint8 *
wf_background_find (const guint8 *cells, const guint16 *shades, gssize width, gssize height)
{
  const gssize n_cells = width * height;
  g_autofree guint *everywhere = g_new0 (guint, WF_N_SHADES);
  g_autofree guint *beside_paths = g_new0 (guint, WF_N_SHADES);
  g_autofree guint8 *common = g_new0 (guint8, WF_N_SHADES);
  guint8 *background = g_malloc (n_cells);

  for (gssize y = 2; y < height - 2; y++) {
    for (gssize i = y * width + 2 + y % STEP; i < (y + 1) * width - 2; i += STEP) {
      const guint8 *at = cells + i;

      everywhere[shades[i]]++;
      if (*at == WF_CELL_BLOCKED && (is_beside_path (at, 1) || is_beside_path (at, -1) ||
                                     is_beside_path (at, width) || is_beside_path (at, -width)))
        beside_paths[shades[i]]++;
    }
  }
  mark_common_shades (everywhere, MIN_PICTURE_SHARE, common);
  mark_common_shades (beside_paths, MIN_PATHSIDE_SHARE, common);

  const gssize side = MAX (MAX (width, height) / N_TILES + 1, MIN_TILE_SIDE);

  for (gssize top = 0; top < height; top += side) {
    for (gssize left = 0; left < width; left += side) {
      const gssize right = MIN (left + side, width), bottom = MIN (top + side, height);
      g_autofree guint8 *common_here = g_memdup2 (common, WF_N_SHADES);

      /* A tile at the edge is counted as a whole one, which overlaps its neighbour. */
      for (gssize y = MAX (bottom - side, 0); y < bottom; y += STEP) {
        for (gssize x = MAX (right - side, 0); x < right; x += STEP)
          everywhere[shades[y * width + x]]++;
      }
      mark_common_shades (everywhere, MIN_TILE_SHARE, common_here);
      for (gssize y = top; y < bottom; y++) {
        for (gssize i = y * width + left; i < y * width + right; i++)
          background[i] = common_here[shades[i]];
      }
    }
  }
  return background;
}
