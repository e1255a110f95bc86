#include "trace/pixels/wf-features.h"

#include "trace/pixels/wf-leptonica.h"

enum {
  LUMA,
  REDNESS,
  YELLOWNESS,
  SATURATION,
  EDGES,
  N_CHANNELS,
};

#define MAX_RADIUS 16

/* A feature is the mean of a channel within `radius`. With `outer`, it is how far that lies from the mean
 * within the larger radius, which is high along the middle of a path. */
static const struct {
  int channel, radius, outer;
} recipes[WF_N_FEATURES] = {
  { LUMA, 0 },
  { LUMA, 1 },
  { LUMA, 3 },
  { SATURATION, 1 },
  { EDGES, 0 },
  { EDGES, 1 },
  { EDGES, 3 },
  { EDGES, 7 },
  { LUMA, 1, 7 },
  { LUMA, 1, MAX_RADIUS },
  { LUMA, 3, MAX_RADIUS },
  { REDNESS, 1, 7 },
  { REDNESS, 1, MAX_RADIUS },
  { YELLOWNESS, 1, MAX_RADIUS },
  { REDNESS, 0 },
  { REDNESS, 1 },
  { REDNESS, 3 },
  { YELLOWNESS, 0 },
  { YELLOWNESS, 1 },
  { YELLOWNESS, 3 },
};

static int
measure_edge (const WfThumbnail *thumbnail, int x, int y)
{
  const guint32 *at = thumbnail->pixels + (gsize) y * thumbnail->width + x;
  const WfRgb own = wf_rgb_unpack (*at);
  const int across = wf_rgb_distance_squared (own, wf_rgb_unpack (at[x + 1 < thumbnail->width ? 1 : 0]));
  const int down =
      wf_rgb_distance_squared (own, wf_rgb_unpack (at[y + 1 < thumbnail->height ? thumbnail->width : 0]));

  return MIN ((int) (3 * sqrtf ((float) (across + down))), 255);
}

static void
split_channels (const WfThumbnail *thumbnail, PIX **channels)
{
  for (int channel = 0; channel < N_CHANNELS; channel++)
    channels[channel] = pixCreate (thumbnail->width, thumbnail->height, 8);
  for (int y = 0; y < thumbnail->height; y++) {
    l_uint32 *rows[N_CHANNELS];

    for (int channel = 0; channel < N_CHANNELS; channel++)
      rows[channel] = wf_pix_row (channels[channel], y);
    for (int x = 0; x < thumbnail->width; x++) {
      const WfRgb c = wf_rgb_unpack (thumbnail->pixels[(gsize) y * thumbnail->width + x]);

      SET_DATA_BYTE (rows[LUMA], x, wf_rgb_get_luma (c));
      SET_DATA_BYTE (rows[REDNESS], x, (255 + c.red - c.green) / 2);
      SET_DATA_BYTE (rows[YELLOWNESS], x, (510 + c.red + c.green - 2 * c.blue) / 4);
      SET_DATA_BYTE (rows[SATURATION], x, wf_rgb_get_saturation (c));
      SET_DATA_BYTE (rows[EDGES], x, measure_edge (thumbnail, x, y));
    }
  }
}

static PIX *
blur (PIX *channel, int radius)
{
  const int most = (MIN (pixGetWidth (channel), pixGetHeight (channel)) - 1) / 2 - 1;

  return MIN (radius, most) > 0 ? pixBlockconvGray (channel, NULL, MIN (radius, most), MIN (radius, most))
                                : pixClone (channel);
}

WfFeatures *
wf_features_new (const WfThumbnail *thumbnail, const WfProgress *progress)
{
  WfFeatures *features = g_new (WfFeatures, wf_thumbnail_count (thumbnail));
  PIX *channels[N_CHANNELS];

  split_channels (thumbnail, channels);
  for (int i = 0; i < WF_N_FEATURES && !wf_progress_cancelled (progress, NULL); i++) {
    g_autoptr (PIX) inner = blur (channels[recipes[i].channel], recipes[i].radius);
    g_autoptr (PIX) outer = blur (channels[recipes[i].channel], recipes[i].outer);

    for (int y = 0; y < thumbnail->height; y++) {
      l_uint32 *near = wf_pix_row (inner, y), *far = wf_pix_row (outer, y);
      WfFeatures *row = features + (gsize) y * thumbnail->width;

      for (int x = 0; x < thumbnail->width; x++)
        row[x].values[i] = recipes[i].outer == 0
                               ? GET_DATA_BYTE (near, x)
                               : (255 + GET_DATA_BYTE (near, x) - GET_DATA_BYTE (far, x)) / 2;
    }
  }
  for (int channel = 0; channel < N_CHANNELS; channel++)
    pixDestroy (&channels[channel]);
  if (wf_progress_cancelled (progress, NULL))
    g_clear_pointer (&features, g_free);
  return features;
}
