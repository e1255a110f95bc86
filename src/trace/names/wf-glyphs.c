#include "trace/names/wf-glyphs.h"

#include "base/wf-array.h"

/* A rule is longer than a label's letters are tall: this share of the picture, or so many pixels. */
#define RULE_SHARE 0.03
#define MIN_RULE_PX 72
#define MAX_RULE_PX 160

#define MIN_AREA_PX 3
#define MAX_GLYPHS 200000

/* Of the smallest box round it. */
#define MIN_PLAIN_FILL 0.76
#define MAX_PLAIN_ASPECT 0.2

/* Under this share of its peak, a threshold takes in the blur round a letter too. */
#define MIN_THRESHOLD_SHARE 0.2

static void
clear_glyph (gpointer data)
{
  pixDestroy (&((WfGlyph *) data)->mask);
}

static void
include_pixel (WfGlyph *glyph, const WfPoint *axes, int x, int y)
{
  for (int i = 0; i < WF_N_DIRECTIONS; i++) {
    const float along = (float) wf_point_dot (axes[i], (WfPoint){ x + 0.5, y + 0.5 });

    glyph->low[i] = MIN (glyph->low[i], along - 0.5F);
    glyph->high[i] = MAX (glyph->high[i], along + 0.5F);
  }
}

static gboolean
is_plain (const WfGlyph *glyph, int area)
{
  for (int i = 0; i < WF_N_DIRECTIONS / 2; i++) {
    const WfBox box = wf_glyph_get_box (glyph, i);
    const double width = box.x1 - box.x0, height = box.y1 - box.y0;

    if (area > MIN_PLAIN_FILL * width * height ||
        MIN (width, height) < MAX_PLAIN_ASPECT * MAX (width, height))
      return TRUE;
  }
  return FALSE;
}

/* Returns the area. */
static int
measure (WfGlyph *glyph, PIX *ink, const WfPoint *axes)
{
  const int width = pixGetWidth (glyph->mask), height = pixGetHeight (glyph->mask);
  int area = 0;

  for (int i = 0; i < WF_N_DIRECTIONS; i++) {
    glyph->low[i] = INFINITY;
    glyph->high[i] = -INFINITY;
  }
  for (int y = 0; y < height; y++) {
    l_uint32 *bits = wf_pix_row (glyph->mask, y), *levels = wf_pix_row (ink, glyph->y + y);
    int first = -1, last = -1;

    for (int x = 0; x < width; x++) {
      if (!GET_DATA_BIT (bits, x))
        continue;
      first = first < 0 ? x : first;
      last = x;
      area++;
      glyph->peak = MAX (glyph->peak, GET_DATA_BYTE (levels, glyph->x + x));
    }
    include_pixel (glyph, axes, glyph->x + first, glyph->y + y);
    include_pixel (glyph, axes, glyph->x + last, glyph->y + y);
  }
  glyph->centre = (WfPoint){ glyph->x + width / 2.0, glyph->y + height / 2.0 };
  glyph->size = MAX (width, height);
  glyph->plain = is_plain (glyph, area);
  return area;
}

/* pixConnComp() would keep a mask of every component, which for long slanted lines takes gigabytes. So each
 * is erased from @left in turn, and is what then differs from @before. */
static void
collect (WfGlyphs *self, PIX *left, PIX *ink, int max_height)
{
  g_autoptr (PIX) before = pixCopy (NULL, left);
  L_STACK *stack = lstackCreate (pixGetHeight (left));
  WfPoint axes[WF_N_DIRECTIONS];
  int x = 0, y = 0;

  for (int i = 0; i < WF_N_DIRECTIONS; i++)
    axes[i] = wf_point_rotate ((WfPoint){ 1, 0 }, i * WF_DIRECTION_STEP_DEG);
  stack->auxstack = lstackCreate (0);
  while (self->items->len < MAX_GLYPHS && nextOnPixelInRaster (left, x, y, &x, &y)) {
    BOX *box = pixSeedfill8BB (left, stack, x, y);
    WfGlyph glyph = { 0 };
    int width = 0, height = 0;

    boxGetGeometry (box, &glyph.x, &glyph.y, &width, &height);
    if (width * height >= MIN_AREA_PX && MIN (width, height) < max_height &&
        MAX (width, height) < 2 * max_height) {
      glyph.mask = pixClipRectangle (before, box, NULL);
      pixRasterop (glyph.mask, 0, 0, width, height, PIX_SRC ^ PIX_DST, left, glyph.x, glyph.y);
      if (measure (&glyph, ink, axes) >= MIN_AREA_PX && self->threshold >= MIN_THRESHOLD_SHARE * glyph.peak)
        g_array_append_val (self->items, glyph);
      else
        clear_glyph (&glyph);
    }
    pixRasterop (before, glyph.x, glyph.y, width, height, PIX_SRC, left, glyph.x, glyph.y);
    boxDestroy (&box);
  }
  lstackDestroy (&stack, TRUE);
}

static PIX *
find_rules (PIX *binary, int length)
{
  PIX *rules = pixOpenCompBrickDwa (NULL, binary, length, 1);
  g_autoptr (PIX) upright = pixOpenCompBrickDwa (NULL, binary, 1, length);

  return pixOr (rules, rules, upright);
}

void
wf_glyphs_init (WfGlyphs *self, const WfContrast *contrast, int threshold)
{
  const int side = MAX (pixGetWidth (contrast->ink), pixGetHeight (contrast->ink));
  const int rule_px = CLAMP ((int) (RULE_SHARE * side), MIN_RULE_PX, MAX_RULE_PX);
  g_autoptr (PIX) binary = pixThresholdToBinary (contrast->ink, threshold);

  pixInvert (binary, binary);
  *self = (WfGlyphs){ WF_ARRAY_NEW (WfGlyph), find_rules (binary, rule_px), threshold };
  g_array_set_clear_func (self->items, clear_glyph);
  pixSubtract (binary, binary, self->rules);
  pixSetPadBits (binary, 0);
  collect (self, binary, contrast->ink, rule_px);
}

void
wf_glyphs_clear (WfGlyphs *self)
{
  g_clear_pointer (&self->items, g_array_unref);
  pixDestroy (&self->rules);
}

guint
wf_glyphs_find_row (const WfGlyphs *self, double y)
{
  guint low = 0, high = self->items->len;

  while (low < high) {
    const guint middle = (low + high) / 2;

    if (g_array_index (self->items, WfGlyph, middle).y < y)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}
