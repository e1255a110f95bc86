#include "render/plan/wf-printed-labels.h"

#include "base/wf-array.h"
#include "render/drawing/wf-pen.h"
#include "trace/conflate/wf-picture-transform.h"
#include "trace/names/wf-labels.h"

#define MAX_CACHED 64
#define THUMBNAIL_SIDE_PX 1024

/* Descenders, accents and the blur of a scan reach beyond a label's box, by this share of its height. */
#define MARGIN_SHARE 0.35

static GMutex mutex;
static GHashTable *cache; /* From a picture's checksum to its array of WfLabel. */

/* Of the pixels, since the file may have changed after it was loaded. */
static char *
compute_checksum (const WfPicture *picture)
{
  const WfPictureInfo *own = wf_picture_get_info (picture);
  g_autoptr (cairo_surface_t) thumbnail =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, THUMBNAIL_SIDE_PX, THUMBNAIL_SIDE_PX);
  g_autoptr (cairo_t) cr = cairo_create (thumbnail);

  cairo_scale (cr, THUMBNAIL_SIDE_PX / own->width, THUMBNAIL_SIDE_PX / own->height);
  wf_picture_paint (picture, cr);
  cairo_surface_flush (thumbnail);

  g_autofree char *pixels =
      g_compute_checksum_for_data (G_CHECKSUM_MD5, cairo_image_surface_get_data (thumbnail),
                                   (gsize) cairo_image_surface_get_stride (thumbnail) *
                                       (gsize) cairo_image_surface_get_height (thumbnail));

  return g_strdup_printf ("%s %a %a %d", pixels, own->width, own->height, own->vector);
}

static GArray *
dup_cached (const char *checksum)
{
  g_mutex_lock (&mutex);

  GArray *labels = cache != NULL ? g_hash_table_lookup (cache, checksum) : NULL;

  if (labels != NULL)
    g_array_ref (labels);
  g_mutex_unlock (&mutex);
  return labels;
}

static void
add_to_cache (const char *checksum, GArray *labels)
{
  g_mutex_lock (&mutex);
  if (cache == NULL)
    cache = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_array_unref);
  if (g_hash_table_size (cache) == MAX_CACHED)
    g_hash_table_remove_all (cache);
  g_hash_table_insert (cache, g_strdup (checksum), g_array_ref (labels));
  g_mutex_unlock (&mutex);
}

static GArray *
read_labels (WfPicture *picture, const WfProgress *progress)
{
  g_autofree char *checksum = compute_checksum (picture);
  WfProgress reading = { .cancellable = wf_progress_get_cancellable (progress) };
  GArray *labels = dup_cached (checksum);

  if (labels != NULL)
    return labels;
  labels = wf_labels_read (picture, NULL, &reading, NULL);
  if (labels == NULL)
    return WF_ARRAY_NEW (WfLabel);
  add_to_cache (checksum, labels);
  return labels;
}

static void
label_clear (gpointer label)
{
  g_free ((char *) ((WfPrintedLabel *) label)->text);
}

GArray *
wf_printed_labels_place (const GArray *labels, const WfFloorPicture *placement, const WfPicture *picture)
{
  const WfPictureTransform transform = wf_picture_transform_make (placement, wf_picture_get_info (picture));
  GArray *printed = WF_ARRAY_NEW (WfPrintedLabel);

  g_array_set_clear_func (printed, label_clear);
  WF_ARRAY_FOREACH (const WfLabel, label, labels) {
    const WfBox box = wf_box_grow (label->box, label->height * MARGIN_SHARE);
    WfPrintedLabel placed = {
      g_strdup (label->text),
      { { box.x0, box.y0 }, { box.x1, box.y0 }, { box.x1, box.y1 }, { box.x0, box.y1 } },
      WF_BOX_EMPTY,
      label->height * transform.scale.y,
    };

    for (gsize i = 0; i < G_N_ELEMENTS (placed.corners); i++) {
      placed.corners[i] = wf_picture_transform_to_floor (&transform, placed.corners[i]);
      placed.box = wf_box_include (placed.box, placed.corners[i]);
    }
    g_array_append_val (printed, placed);
  }
  return printed;
}

GArray *
wf_printed_labels_read (const WfFloorPicture *placement, WfPicture *picture, const WfProgress *progress)
{
  g_autoptr (GArray) labels = read_labels (picture, progress);

  return wf_printed_labels_place (labels, placement, picture);
}
