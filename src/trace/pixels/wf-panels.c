#include "trace/pixels/wf-panels.h"

#include "base/wf-array.h"
#include "trace/pixels/wf-leptonica.h"

#define MIN_PAPER_LUMA 205

/* As shares of the picture's longer side: the tallest letter, and the least height of a panel. */
#define MAX_LETTER_SHARE 0.016
#define MIN_SIDE_SHARE 0.06

/* A panel is this near the edge. Further in, it may be a hall with a dotted floor. */
#define MAX_MARGIN_SHARE 0.08

#define MIN_FILL 0.85
#define MAX_PICTURE_SHARE 0.12

/* A panel has at least this many letters, and the second number for each square of the tallest one. */
#define MIN_LETTERS 40
#define MIN_DENSITY 0.25
#define MAX_INK_SHARE 0.42

static PIX *
select_paper (const WfThumbnail *thumbnail)
{
  PIX *paper = pixCreate (thumbnail->width, thumbnail->height, 1);

  for (int y = 0; y < thumbnail->height; y++) {
    l_uint32 *row = wf_pix_row (paper, y);

    for (int x = 0; x < thumbnail->width; x++) {
      if (wf_rgb_get_luma (wf_rgb_unpack (thumbnail->pixels[(gsize) y * thumbnail->width + x])) >=
          MIN_PAPER_LUMA)
        SET_DATA_BIT (row, x);
    }
  }
  return paper;
}

static gboolean
is_full_of_letters (PIX *paper, BOX *box, int letter)
{
  g_autoptr (PIX) ink = pixClipRectangle (paper, box, NULL);
  float ink_share = 1;
  int n = 0;

  pixCountConnComp (pixInvert (ink, ink), 8, &n);
  pixForegroundFraction (ink, &ink_share);
  return ink_share <= MAX_INK_SHARE && n >= MIN_LETTERS &&
         (double) n * letter * letter >= MIN_DENSITY * pixGetWidth (ink) * pixGetHeight (ink);
}

GArray *
wf_panels_find (const WfThumbnail *thumbnail)
{
  const int side = MAX (thumbnail->width, thumbnail->height);
  const int letter = MAX ((int) (MAX_LETTER_SHARE * side), 3), least = MAX ((int) (MIN_SIDE_SHARE * side), 3);
  g_autoptr (PIX) paper = select_paper (thumbnail);
  g_autoptr (PIX) closed = pixCloseSafeCompBrick (NULL, paper, letter, letter);
  g_autoptr (PIX) large = pixOpenCompBrickDwa (NULL, closed, least, least);
  g_autoptr (PIXA) parts = NULL;
  BOXA *boxes = pixConnComp (large, &parts, 8);
  GArray *panels = WF_ARRAY_NEW (WfBox);

  for (int i = 0; i < pixaGetCount (parts); i++) {
    g_autoptr (PIX) part = pixaGetPix (parts, i, L_CLONE);
    BOX *box = boxaGetBox (boxes, i, L_CLONE);
    const double size = thumbnail->cell_size;
    int x = 0, y = 0, width = 0, height = 0, area = 0;

    boxGetGeometry (box, &x, &y, &width, &height);
    pixCountPixels (part, &area, NULL);

    const int margin = MIN (MIN (x, y), MIN (thumbnail->width - x - width, thumbnail->height - y - height));

    if (margin <= MAX_MARGIN_SHARE * side && area >= MIN_FILL * width * height &&
        area <= MAX_PICTURE_SHARE * (double) wf_thumbnail_count (thumbnail) &&
        is_full_of_letters (paper, box, letter))
      g_array_append_vals (panels, &(WfBox){ x * size, y * size, (x + width) * size, (y + height) * size },
                           1);
    boxDestroy (&box);
  }
  boxaDestroy (&boxes);
  return panels;
}
