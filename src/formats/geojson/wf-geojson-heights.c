#include "formats/geojson/wf-geojson-heights.h"

#include "base/wf-array.h"
#include "base/wf-number.h"
#include "venue/model/wf-floor.h"

#define FLAT_WITHIN_M 0.5
#define MIN_STOREY_M 2.0
#define MAX_STOREY_SPREAD_M 1.0

/* A height of exactly 0 that is this far from all others was never measured. */
#define UNMEASURED_BEYOND_M 20.0

static void
forget_unmeasured (GArray *heights)
{
  double nearest = INFINITY;

  WF_ARRAY_FOREACH (const double, height, heights)
    nearest = *height != 0 ? fmin (nearest, fabs (*height)) : nearest;
  WF_ARRAY_FOREACH (double, height, heights)
    *height = *height == 0 && nearest > UNMEASURED_BEYOND_M ? NAN : *height;
}

/* Sorted. Empty unless most lines are flat. */
static GArray *
list_flat_heights (const WfGeojsonDocument *document)
{
  GArray *flats = WF_ARRAY_NEW (double);
  guint n_lines = 0;

  WF_ARRAY_FOREACH (const WfGeojsonPart, part, document->parts) {
    const double *heights = &g_array_index (document->heights, double, part->first);
    gboolean is_flat = part->shape == WF_GEOJSON_LINE;

    for (guint i = 0; i < part->n && is_flat; i++)
      is_flat = fabs (heights[i] - heights[0]) <= FLAT_WITHIN_M;
    if (is_flat)
      g_array_append_val (flats, heights[0]);
    n_lines += part->shape == WF_GEOJSON_LINE && !isnan (heights[0]);
  }
  g_array_sort (flats, wf_number_compare);
  return 2 * flats->len >= n_lines ? flats : g_array_set_size (flats, 0);
}

/* As in 0, 1, 2: whole numbers, the ground among them, and two of them less than a storey apart. */
static gboolean
count_storeys (const GArray *heights, const GArray *flats)
{
  gboolean has_ground = FALSE;
  gboolean has_neighbours = FALSE;

  WF_ARRAY_FOREACH (const double, height, heights) {
    if (!isnan (*height) && *height != round (*height))
      return FALSE;
    has_ground |= fabs (*height) <= 1;
  }
  for (guint i = 1; i < flats->len; i++)
    has_neighbours |= g_array_index (flats, double, i) - g_array_index (flats, double, i - 1) == 1;
  return has_ground && has_neighbours;
}

static void
scale_all (GArray *heights, double factor)
{
  WF_ARRAY_FOREACH (double, height, heights)
    *height *= factor;
}

GArray *
wf_geojson_find_storeys (WfGeojsonDocument *document)
{
  forget_unmeasured (document->heights);

  g_autoptr (GArray) flats = list_flat_heights (document);
  GArray *storeys = WF_ARRAY_NEW (double);

  if (count_storeys (document->heights, flats)) {
    scale_all (document->heights, WF_STOREY_HEIGHT_M);
    scale_all (flats, WF_STOREY_HEIGHT_M);
  }
  WF_ARRAY_FOREACH (const double, height, flats) {
    const double above = storeys->len > 0 ? *height - WF_ARRAY_LAST (double, storeys) : INFINITY;

    if (above >= MIN_STOREY_M)
      g_array_append_val (storeys, *height);
    else if (above > MAX_STOREY_SPREAD_M)
      return g_array_set_size (storeys, 0);
  }
  return storeys->len > 1 ? storeys : g_array_set_size (storeys, 0);
}
