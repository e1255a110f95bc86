#include "trace/names/wf-line-candidate.h"

#include "base/wf-array.h"

/* Tesseract's network takes an image 36 pixels tall. */
#define IMAGE_HEIGHT_PX 36
#define CAPITAL_HEIGHT_PX 21.0
#define SIDE_MARGIN_PX 10
#define MAX_IMAGE_WIDTH_PX 3000

/* The mask is widened by this much, to keep the soft edges of letters. */
#define FRINGE_PX 2

/* Ink from this share of the peak is black, since thin strokes never reach it. */
#define BLACK_SHARE 0.9
#define WHITE_SHARE 0.1

#define N_SAMPLES 16

static void
clear_candidate (gpointer data)
{
  WfLineCandidate *self = data;

  g_free (self->line.text);
  pixDestroy (&self->mask);
}

GArray *
wf_line_candidates_new (void)
{
  GArray *candidates = WF_ARRAY_NEW (WfLineCandidate);

  g_array_set_clear_func (candidates, clear_candidate);
  return candidates;
}

static void
paint_glyph (WfLineCandidate *self, const WfGlyph *glyph)
{
  pixRasterop (self->mask, glyph->x - self->x, glyph->y - self->y, pixGetWidth (glyph->mask),
               pixGetHeight (glyph->mask), PIX_PAINT, glyph->mask, 0, 0);
}

void
wf_line_candidate_set_mask (WfLineCandidate *self, const WfGlyphs *glyphs, const GPtrArray *members)
{
  const WfTextLine *line = &self->line;
  const WfBox box = wf_box_grow (self->box, FRINGE_PX + 0.2 * line->height);

  self->x = (int) floor (box.x0);
  self->y = (int) floor (box.y0);
  self->mask = pixCreate ((int) ceil (box.x1) - self->x, (int) ceil (box.y1) - self->y, 1);
  for (guint i = 0; i < members->len; i++)
    paint_glyph (self, members->pdata[i]);

  for (guint i = wf_glyphs_find_row (glyphs, box.y0); i < glyphs->items->len; i++) {
    const WfGlyph *glyph = &g_array_index (glyphs->items, WfGlyph, i);

    if (glyph->y > box.y1)
      break;
    if (!wf_box_contains (box, glyph->centre) || glyph->size > 1.2 * line->height ||
        2 * glyph->peak < self->peak)
      continue;

    const WfPoint at = wf_text_line_locate (line, glyph->centre);

    if (fabs (at.x) < line->length / 2 &&
        fabs (at.y) < (glyph->size < 0.45 * line->height ? 0.78 : 0.45) * line->height)
      paint_glyph (self, glyph);
  }
}

static int
get_level (PIX *pix, WfPoint at)
{
  const int x = CLAMP ((int) at.x, 0, pixGetWidth (pix) - 1),
            y = CLAMP ((int) at.y, 0, pixGetHeight (pix) - 1);

  return GET_DATA_BYTE (wf_pix_row (pix, y), x);
}

static WfPoint
place (const WfTextLine *line, WfPoint along, double x, double y)
{
  return (WfPoint){ line->at.x + along.x * x - along.y * y, line->at.y + along.y * x + along.x * y };
}

gboolean
wf_line_candidate_has_background (const WfLineCandidate *self)
{
  const WfTextLine *line = &self->line;
  const WfPoint along = wf_text_line_get_direction (line);
  int darkest = 255, lightest = 0, n_light = 0;

  for (int i = 0; i < 4 * N_SAMPLES; i++) {
    const double x = line->length * ((i + 0.5) / (4 * N_SAMPLES) - 0.5);
    const int level =
        get_level (self->contrast->grey, place (line, along, x, line->height * (i % 4 - 1.5) / 4));

    darkest = MIN (darkest, level);
    lightest = MAX (lightest, level);
  }
  for (int i = 0; i < 2 * N_SAMPLES; i++) {
    const double x = line->length * ((i + 0.5) / (2 * N_SAMPLES) - 0.5);
    const double y = (0.62 * line->height + 1) * (i % 2 == 0 ? 1 : -1);

    n_light +=
        get_level (self->contrast->grey, place (line, along, x, y)) > darkest + (lightest - darkest) / 4;
  }
  return n_light >= 1.4 * N_SAMPLES;
}

/* The ink under the mask, as dark on white. */
static PIX *
isolate (const WfLineCandidate *self)
{
  g_autoptr (PIX) wide = pixDilateBrick (NULL, self->mask, 2 * FRINGE_PX + 1, 2 * FRINGE_PX + 1);
  const int width = pixGetWidth (wide), height = pixGetHeight (wide);
  PIX *image = pixCreate (width, height, 8);

  pixRasterop (image, 0, 0, width, height, PIX_SRC, self->contrast->ink, self->x, self->y);
  for (int y = 0; y < height; y++) {
    l_uint32 *bits = wf_pix_row (wide, y), *levels = wf_pix_row (image, y);

    for (int x = 0; x < width; x++) {
      const double share = GET_DATA_BIT (bits, x) ? (double) GET_DATA_BYTE (levels, x) / self->peak : 0;

      SET_DATA_BYTE (levels, x,
                     (int) (255 * CLAMP ((BLACK_SHARE - share) / (BLACK_SHARE - WHITE_SHARE), 0, 1)));
    }
  }
  return image;
}

PIX *
wf_line_candidate_cut_out (const WfLineCandidate *self, double angle_deg)
{
  const double zoom = CAPITAL_HEIGHT_PX / self->line.height;
  const int width = MIN ((int) (self->line.length * zoom) + 2 * SIDE_MARGIN_PX, MAX_IMAGE_WIDTH_PX);
  g_autoptr (PIX) alone = isolate (self);
  g_autoptr (PIX) smooth =
      zoom < 0.6 ? pixBlockconv (alone, (int) (0.6 / zoom), (int) (0.6 / zoom)) : pixClone (alone);
  const WfPoint along = wf_point_rotate ((WfPoint){ 1 / zoom, 0 }, angle_deg);
  PIX *image = pixCreate (width, IMAGE_HEIGHT_PX, 8);

  for (int y = 0; y < IMAGE_HEIGHT_PX; y++) {
    for (int x = 0; x < width; x++) {
      const WfPoint at = place (&self->line, along, x + 0.5 - width / 2.0, y + 0.5 - IMAGE_HEIGHT_PX / 2.0);
      int level = 255;

      linearInterpolatePixelGray (pixGetData (smooth), pixGetWpl (smooth), pixGetWidth (smooth),
                                  pixGetHeight (smooth), (float) (at.x - self->x - 0.5),
                                  (float) (at.y - self->y - 0.5), 255, &level);
      SET_DATA_BYTE (wf_pix_row (image, y), x, level);
    }
  }
  return image;
}

static gboolean
lies_within (const WfTextLine *inner, const WfTextLine *outer)
{
  const WfPoint along = wf_text_line_get_direction (inner);
  int n_inside = 0;

  for (int i = 0; i < N_SAMPLES; i++) {
    const WfPoint at =
        wf_text_line_locate (outer, place (inner, along, inner->length * ((i + 0.5) / N_SAMPLES - 0.5), 0));

    n_inside += fabs (at.x) < outer->length / 2 && fabs (at.y) < 0.6 * outer->height;
  }
  return 4 * n_inside >= N_SAMPLES;
}

gboolean
wf_line_candidates_overlap (const WfLineCandidate *a, const WfLineCandidate *b)
{
  return wf_box_overlaps (a->box, b->box) &&
         (lies_within (&a->line, &b->line) || lies_within (&b->line, &a->line));
}
