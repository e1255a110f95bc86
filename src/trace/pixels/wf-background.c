#include "trace/pixels/wf-background.h"

#include "trace/pixels/wf-cell.h"
#include "trace/pixels/wf-rgb.h"

enum {
  MAX_COLOURS = 8,
  SAME_GROUND = 12,
  STEP = 3, /* Some cells are enough to count colours in. */
};

#define MIN_PICTURE_SHARE 0.015
#define MIN_VERGE_SHARE 0.25

static gboolean
is_within (guint shade, WfRgb colour, int distance)
{
  return wf_rgb_distance_squared (wf_shade_get_colour (shade), colour) <= distance * distance;
}

/* Marks the shades of each colour that has at least @share of @counts, which it uses up. */
static void
mark_common_shades (guint *counts, double share, guint8 *common)
{
  double total = 1;

  for (guint shade = 0; shade < WF_N_SHADES; shade++)
    total += counts[shade];
  for (int round = 0; round < MAX_COLOURS; round++) {
    guint commonest = 0, n_alike = 0;

    for (guint shade = 0; shade < WF_N_SHADES; shade++)
      commonest = counts[shade] > counts[commonest] ? shade : commonest;

    const WfRgb colour = wf_shade_get_colour (commonest);

    for (guint shade = 0; shade < WF_N_SHADES; shade++)
      n_alike += counts[shade] > 0 && is_within (shade, colour, SAME_GROUND) ? counts[shade] : 0;
    if (n_alike < share * total)
      return;
    for (guint shade = 0; shade < WF_N_SHADES; shade++) {
      if (is_within (shade, colour, SAME_GROUND)) {
        common[shade] = TRUE;
        counts[shade] = 0;
      }
    }
  }
}

/* The second cell out from a path, as the first is a blend. */
static inline gboolean
is_verge (const guint8 *at, gssize step)
{
  return at[step] == WF_CELL_BLOCKED && at[2 * step] == WF_CELL_WALKABLE;
}

guint8 *
wf_background_find (const guint8 *cells, const guint16 *shades, gssize width, gssize height)
{
  const gssize n_cells = width * height;
  g_autofree guint *everywhere = g_new0 (guint, WF_N_SHADES);
  g_autofree guint *on_verges = g_new0 (guint, WF_N_SHADES);
  g_autofree guint8 *common = g_new0 (guint8, WF_N_SHADES);
  guint8 *ground = g_malloc (n_cells);

  for (gssize y = 2; y < height - 2; y++) {
    for (gssize i = y * width + 2 + y % STEP; i < (y + 1) * width - 2; i += STEP) {
      const guint8 *at = cells + i;

      everywhere[shades[i]]++;
      if (*at == WF_CELL_BLOCKED &&
          (is_verge (at, 1) || is_verge (at, -1) || is_verge (at, width) || is_verge (at, -width)))
        on_verges[shades[i]]++;
    }
  }
  mark_common_shades (everywhere, MIN_PICTURE_SHARE, common);
  mark_common_shades (on_verges, MIN_VERGE_SHARE, common);
  for (gssize i = 0; i < n_cells; i++)
    ground[i] = common[shades[i]];
  return ground;
}
