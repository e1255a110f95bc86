#include "trace/names/wf-label-cache.h"

#include <string.h>

#include "picture/wf-cairo.h"

#define MAX_CACHED 64
#define THUMBNAIL_SIDE_PX 1024

static GMutex mutex;
static GHashTable *cache; /* From a picture's checksum and a language to its array of WfLabel. */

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
dup_cached (const char *key)
{
  g_mutex_lock (&mutex);

  GArray *labels = cache != NULL ? g_hash_table_lookup (cache, key) : NULL;

  if (labels != NULL)
    g_array_ref (labels);
  g_mutex_unlock (&mutex);
  return labels;
}

static void
add_to_cache (const char *key, GArray *labels)
{
  g_mutex_lock (&mutex);
  if (cache == NULL)
    cache = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_array_unref);
  if (g_hash_table_size (cache) == MAX_CACHED)
    g_hash_table_remove_all (cache);
  g_hash_table_insert (cache, g_strdup (key), g_array_ref (labels));
  g_mutex_unlock (&mutex);
}

static GArray *
read_in (WfPicture *picture, const char *language, WfProgress *progress, GError **error)
{
  g_autofree char *checksum = compute_checksum (picture);
  g_autofree char *key = g_strjoin (" ", checksum, language, NULL);
  GArray *labels = dup_cached (key);

  if (labels != NULL)
    return labels;
  labels = wf_labels_read_all (picture, language, progress, error);
  if (labels != NULL)
    add_to_cache (key, labels);
  return labels;
}

GArray *
wf_label_cache_read (WfPicture *picture, WfProgress *progress, GError **error)
{
  const char *locale = g_get_language_names ()[0];
  g_autofree char *language = g_strndup (locale, strcspn (locale, ".@"));
  const gboolean is_english = !g_ascii_islower (*language) || g_str_has_prefix (language, "en");
  GArray *labels = read_in (picture, is_english ? "en" : language, progress, error);

  return labels == NULL && !is_english ? read_in (picture, "en", progress, NULL) : labels;
}
