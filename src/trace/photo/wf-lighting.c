#include "trace/photo/wf-lighting.h"

#include <math.h>

#include "trace/pixels/wf-rgb.h"

#define SIDE_CELLS 200

/* A cell is on an edge if the logarithm of the brightness spans more than this round it. */
#define MAX_GRADUAL 0.09

/* How strongly the light is held to be the same across an edge, and to be of the mean strength. */
#define EDGE_WEIGHT 0.03F
#define MEAN_WEIGHT 2e-6F

#define N_SWEEPS 600
#define OVER_RELAXATION 1.95F

/* The paper is what is brighter than the first share of the picture. It becomes white, and the second share
 * becomes black. A painted map has no paper, so only its third share becomes white. */
#define PAPER_RANK 0.5F
#define BLACK_RANK 0.004F
#define HIGHLIGHT_RANK 0.99F
#define MAX_BLACK 90

/* Paper is never quite even, so all that has this share of its brightness becomes white. */
#define PAPER_MARGIN 0.93F

/* There is paper if that colour is this grey, and this near the brightest, as shares of its luma. */
#define MAX_PAPER_SATURATION 0.3
#define MIN_PAPER_BRIGHTNESS 0.85

typedef struct {
  int width, height;
  float *brightness, *light; /* As logarithms. */
  guint8 *is_gradual;
} Field;

static void
mark_gradual (const Field *self)
{
  for (int i = 0; i < self->width * self->height; i++) {
    float least = INFINITY, most = -INFINITY;

    for (int k = 0; k < 9; k++) {
      const int x = CLAMP (i % self->width + k % 3 - 1, 0, self->width - 1),
                y = CLAMP (i / self->width + k / 3 - 1, 0, self->height - 1);

      least = MIN (least, self->brightness[y * self->width + x]);
      most = MAX (most, self->brightness[y * self->width + x]);
    }
    self->is_gradual[i] = most - least <= MAX_GRADUAL;
  }
}

/* One step of successive over-relaxation, towards a light that has the picture's gradual changes alone. */
static void
relax (const Field *self, int x, int y)
{
  const int i = y * self->width + x;
  const int neighbours[] = { i - (x > 0), i + (x + 1 < self->width), i - (y > 0) * self->width,
                             i + (y + 1 < self->height) * self->width };
  float sum = 0, weight = MEAN_WEIGHT;

  for (gsize k = 0; k < G_N_ELEMENTS (neighbours); k++) {
    const int other = neighbours[k];
    const gboolean is_gradual = self->is_gradual[i] && self->is_gradual[other];

    sum += is_gradual ? self->light[other] + self->brightness[i] - self->brightness[other]
                      : EDGE_WEIGHT * self->light[other];
    weight += is_gradual ? 1 : EDGE_WEIGHT;
  }
  self->light[i] += OVER_RELAXATION * (sum / weight - self->light[i]);
}

/* Returns a grey image of the light, in which the brightest is 255. */
static PIX *
estimate_light (PIX *grey)
{
  const int width = pixGetWidth (grey), height = pixGetHeight (grey), n = width * height;
  g_autofree float *brightness = g_new0 (float, n);
  g_autofree float *light = g_new0 (float, n);
  g_autofree guint8 *is_gradual = g_malloc0 (n);
  const Field field = { width, height, brightness, light, is_gradual };
  PIX *result = pixCreate (width, height, 8);
  float most = -INFINITY;

  /* The offset keeps the noise of dark parts from counting as edges. */
  for (int i = 0; i < n; i++)
    brightness[i] = logf ((float) GET_DATA_BYTE (wf_pix_row (grey, i / width), i % width) + 4);
  mark_gradual (&field);
  for (int sweep = 0; sweep < N_SWEEPS; sweep++) {
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++)
        relax (&field, x, y);
    }
  }
  for (int i = 0; i < n; i++)
    most = MAX (most, light[i]);
  for (int i = 0; i < n; i++)
    SET_DATA_BYTE (wf_pix_row (result, i / width), i % width, (int) MAX (255 * expf (light[i] - most), 32));
  return result;
}

/* @level is the light under which a colour stays as it is. */
static void
divide (PIX *photo, PIX *light, float level)
{
  g_autoptr (PIX) large = pixScaleToSize (light, pixGetWidth (photo), pixGetHeight (photo));

  for (int y = 0; y < MIN (pixGetHeight (photo), pixGetHeight (large)); y++) {
    l_uint32 *row = wf_pix_row (photo, y), *lights = wf_pix_row (large, y);

    for (int x = 0, width = MIN (pixGetWidth (photo), pixGetWidth (large)); x < width; x++) {
      const WfRgb colour = wf_rgb_unpack (row[x] >> 8);
      const float gain = level / (float) MAX (GET_DATA_BYTE (lights, x), 1);

      composeRGBPixel ((int) MIN (gain * (float) colour.red, 255),
                       (int) MIN (gain * (float) colour.green, 255),
                       (int) MIN (gain * (float) colour.blue, 255), &row[x]);
    }
  }
}

static WfRgb
find_rank (PIX *photo, float rank)
{
  l_uint32 pixel = 0;

  pixGetRankValue (photo, MAX (pixGetWidth (photo) / 1000, 1), rank, &pixel);
  return wf_rgb_unpack (pixel >> 8);
}

static void
stretch_levels (PIX *photo)
{
  const WfRgb median = find_rank (photo, PAPER_RANK);
  const int luma = wf_rgb_get_luma (median), highlight = wf_rgb_get_luma (find_rank (photo, HIGHLIGHT_RANK));
  const gboolean has_paper = wf_rgb_get_saturation (median) <= MAX_PAPER_SATURATION * luma &&
                             luma >= MIN_PAPER_BRIGHTNESS * wf_rgb_get_luma (find_rank (photo, 0.9F));
  const WfRgb white = has_paper ? median : (WfRgb){ highlight, highlight, highlight };
  const int black =
      MIN (wf_rgb_get_luma (find_rank (photo, BLACK_RANK)), MAX_BLACK * wf_rgb_get_luma (white) / 255);
  const int whites[] = { white.red, white.green, white.blue };
  NUMA *curves[3];

  for (int i = 0; i < 3; i++)
    curves[i] = numaGammaTRC (
        1, black, black + (int) ((float) MAX (whites[i] - black, 16) * (has_paper ? PAPER_MARGIN : 1)));
  pixTRCMapGeneral (photo, NULL, curves[0], curves[1], curves[2]);
  for (int i = 0; i < 3; i++)
    numaDestroy (&curves[i]);
}

void
wf_lighting_even_out (PIX *photo)
{
  const float scale = MIN ((float) SIDE_CELLS / (float) MAX (pixGetWidth (photo), pixGetHeight (photo)), 1);
  g_autoptr (PIX) full = pixConvertRGBToLuminance (photo);
  g_autoptr (PIX) grey = pixScaleAreaMap (full, scale, scale);
  g_autoptr (PIX) light = estimate_light (grey);
  l_uint32 level = 0;

  /* A low level darkens the picture a little, so that nothing is lost above white. */
  pixGetRankValue (light, 1, 0.25F, &level);
  divide (photo, light, (float) level);
  stretch_levels (photo);
}
