#include "trace/pixels/wf-flat-colours.h"

#include "base/wf-array.h"
#include "trace/pixels/wf-band.h"
#include "trace/pixels/wf-colour-distance.h"
#include "trace/pixels/wf-stroke.h"

/* A picture is flat if this share of the cells near its marks are. Near is wide, as a share of its longer
 * side, so that one more mark seldom changes the answer. */
#define MIN_FLAT_SHARE 0.31
#define SURROUNDINGS_SHARE 0.14
#define N_PROBES 20000

/* A colour counts if it has this share of a stroke. */
#define MIN_STROKE_SHARE 0.3
#define MAX_TRIED_SECTIONS 24

/* It counts everywhere if its patch is a path that fills at most this share of the square of its extent.
 * Otherwise only that patch counts, and only if it is no more than a plaza, with the second share of the
 * picture. */
#define MAX_PATH_FILL 0.1
#define MAX_PLAZA_SHARE 0.12

/* The colour distance within which such a patch lies. */
#define PATCH_LIMIT 12

gboolean
wf_flat_colours_suffice (const WfWalkable *walkable, const WfThumbnail *thumbnail)
{
  const double reach = SURROUNDINGS_SHARE * wf_thumbnail_get_side (thumbnail);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  guint n_flat = 0;

  for (guint i = 0; i < N_PROBES; i++) {
    WfPoint at = g_array_index (walkable->anchors, WfPoint, i % walkable->anchors->len);

    at.x += g_rand_double_range (random, -reach, reach);
    at.y += g_rand_double_range (random, -reach, reach);
    n_flat += wf_thumbnail_is_flat (thumbnail, at);
  }
  return n_flat >= MIN_FLAT_SHARE * N_PROBES;
}

static gboolean
is_new_colour (const WfWalkable *walkable, const WfThumbnail *thumbnail, const GArray *stroke, WfRgb colour,
               const GArray *bands)
{
  guint n_missed = 0;

  WF_ARRAY_FOREACH (const WfBand, band, bands) {
    if (wf_rgb_are_within (band->colour, colour, WF_SAME_COLOUR))
      return FALSE;
  }
  WF_ARRAY_FOREACH (const WfStrokeSection, section, stroke)
    n_missed += walkable->cells[wf_walkable_find (walkable, section->at)] != WF_CELL_WALKABLE &&
                wf_rgb_are_within (colour, wf_thumbnail_get_colour (thumbnail, section->at), WF_SAME_COLOUR);
  return n_missed >= MIN_STROKE_SHARE * stroke->len;
}

typedef struct {
  WfWalkable *walkable;
  const WfPicture *picture;
  WfProgress progress; /* Only to be cancelled by. */
} Painter;

/* Sets to @value the cells that have the colour of @band: everywhere, or else only in its patch. */
static void
paint_colour (Painter *self, const WfBand *band, gboolean is_everywhere, WfCell value)
{
  enum {
    ALIKE = 1,
    PATCH
  };
  WfWalkable *walkable = self->walkable;
  const gsize width = walkable->width, n_cells = width * walkable->height;
  g_autofree guint8 *distances = g_malloc (n_cells);
  g_autofree guint8 *cells = g_malloc0 (n_cells);
  g_autofree guint16 *shades = g_new (guint16, n_cells);
  const WfColourGrid colours = { walkable->width, walkable->height, walkable->cell_size, distances, shades };

  if (!wf_colour_distance_measure (&colours, self->picture, &band->inside, 1, &self->progress, 0, NULL))
    return;

  const int limit = MIN (wf_colour_distance_choose_limit (&colours),
                         is_everywhere && value == WF_CELL_WALKABLE ? WF_MAX_COLOUR_DISTANCE : PATCH_LIMIT);

  for (gsize y = 1; y + 1 < (gsize) walkable->height; y++) {
    for (gsize i = y * width + 1; i + 1 < (y + 1) * width; i++)
      cells[i] = distances[i] <= limit ? ALIKE : 0;
  }
  wf_cells_flood (cells, walkable->width, wf_walkable_find (walkable, band->inside), ALIKE, PATCH, NULL);
  for (gsize i = 0; i < n_cells; i++) {
    if (cells[i] >= (is_everywhere ? ALIKE : PATCH))
      walkable->cells[i] = value;
  }
}

static void
add_band (Painter *self, const WfThumbnail *thumbnail, const WfBand *band, gboolean is_first)
{
  /* With nothing else to go by, the first stroke's colour is the paths', even if a label cuts its patch
   * short. */
  const gboolean is_path =
      is_first ? band->extent >= 4 * band->width
               : wf_band_is_path_like (band) && band->area <= MAX_PATH_FILL * band->extent * band->extent;

  if (band->width > 0 && (is_path || band->area <= MAX_PLAZA_SHARE * (double) wf_thumbnail_count (thumbnail) *
                                                       pow (thumbnail->cell_size, 2)))
    paint_colour (self, band, is_path, WF_CELL_WALKABLE);
}

/* A colour that no anchor has goes everywhere. A roof in the paths' own colour goes alone. */
static void
remove_band (Painter *self, const WfThumbnail *thumbnail, const WfBand *band)
{
  gboolean is_marked = FALSE;

  WF_ARRAY_FOREACH (const WfPoint, anchor, self->walkable->anchors)
    is_marked |=
        wf_rgb_are_within (band->colour, wf_thumbnail_get_colour (thumbnail, *anchor), 2 * PATCH_LIMIT);
  if (band->width > 0 && (!is_marked || !wf_band_is_path_like (band)))
    paint_colour (self, band, !is_marked, WF_CELL_BLOCKED);
}

gboolean
wf_flat_colours_apply (WfWalkable *walkable, const WfPicture *picture, const WfThumbnail *thumbnail,
                       const WfWalkableOptions *options, const WfProgress *progress)
{
  Painter self = { walkable, picture, { .cancellable = wf_progress_get_cancellable (progress) } };
  g_autoptr (GArray) bands = WF_ARRAY_NEW (WfBand);

  for (guint i = 0; i < walkable->strokes->len * MAX_TRIED_SECTIONS; i++) {
    const GArray *stroke = walkable->strokes->pdata[i / MAX_TRIED_SECTIONS];
    const WfPoint at =
        g_array_index (stroke, WfStrokeSection,
                       (2 * (i % MAX_TRIED_SECTIONS) + 1) * stroke->len / (2 * MAX_TRIED_SECTIONS))
            .at;
    const WfRgb colour = wf_thumbnail_get_colour (thumbnail, at);

    if (is_new_colour (walkable, thumbnail, stroke, colour, bands)) {
      g_array_append_vals (bands, (WfBand[]){ wf_band_measure (thumbnail, colour, at, 0) }, 1);
      add_band (&self, thumbnail, &WF_ARRAY_LAST (WfBand, bands), options->n_samples == 0 && bands->len == 1);
    }
  }
  for (const WfPoint *at = options->nots.points;
       options->nots.n > 0 && at < options->nots.points + options->nots.n; at++) {
    if (walkable->cells[wf_walkable_find (walkable, *at)] == WF_CELL_WALKABLE)
      remove_band (
          &self, thumbnail,
          (WfBand[]){ wf_band_measure (thumbnail, wf_thumbnail_get_colour (thumbnail, *at), *at, 0) });
  }
  return !wf_progress_cancelled (progress, NULL);
}
