#include "picture/wf-embedded.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <string.h>

#include "base/wf-path.h"
#include "picture/wf-picture-error.h"

#define BASE64_BLOCK_SIZE 4096
#define MAX_ADDRESS_SIZE 4096
#define MAX_PDF_DICTIONARY_SIZE 4096

typedef struct {
  int width, height;
} Size;

static gboolean
check_size (Size size, GError **error)
{
  if (wf_picture_check_pixels ((guint32) size.width, (guint32) size.height, error))
    return TRUE;
  g_prefix_error (error, "%s", _ ("Within this drawing: "));
  return FALSE;
}

static void
size_prepared_cb (GdkPixbufLoader *loader, int width, int height, gpointer size)
{
  *(Size *) size = (Size){ width, height };

  /* This keeps the loader from allocating the pixels. */
  gdk_pixbuf_loader_set_size (loader, 0, 0);
}

static Size
measure_base64 (const char *at, const char *end)
{
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new ();
  guint8 block[BASE64_BLOCK_SIZE];
  Size size = { 0 };
  int state = 0;
  guint saved = 0;

  g_signal_connect (loader, "size-prepared", G_CALLBACK (size_prepared_cb), &size);
  while (at < end && size.width == 0) {
    const gsize n_left = MIN ((gsize) (end - at), sizeof block);
    const char *reference = memchr (at, '&', n_left);
    const gsize n = reference != NULL ? (gsize) (reference - at) : n_left;

    if (!gdk_pixbuf_loader_write (loader, block, g_base64_decode_step (at, n, block, &state, &saved), NULL))
      break;

    /* Inkscape breaks the lines with &#10; */
    at += n + (reference != NULL ? strcspn (reference, ";\"'") + 1 : 0);
  }
  gdk_pixbuf_loader_close (loader, NULL);
  return size;
}

/* NULL unless @address is that of a local file. */
static char *
resolve_link (GFile *base, const char *address, const char *end)
{
  g_autofree char *base_uri = g_file_get_uri (base);
  g_autofree char *reference = g_strndup (address, MIN ((gsize) (end - address), MAX_ADDRESS_SIZE));
  g_autofree char *uri = g_uri_resolve_relative (base_uri, reference, G_URI_FLAGS_PARSE_RELAXED, NULL);

  return uri != NULL ? g_filename_from_uri (uri, NULL, NULL) : NULL;
}

static Size
measure_linked (GFile *base, const char *address, const char *end)
{
  g_autoptr (GFile) folder = g_file_get_parent (base);
  g_autofree char *path = resolve_link (base, address, end);
  g_autoptr (GFile) file = path != NULL ? g_file_new_for_path (path) : NULL;
  Size size = { 0 };

  /* librsvg follows no link out of the folder. */
  if (file == NULL || !g_file_has_prefix (file, folder) || !g_file_test (path, G_FILE_TEST_IS_REGULAR) ||
      gdk_pixbuf_get_file_info (path, &size.width, &size.height) == NULL)
    return (Size){ 0 };
  return size;
}

static Size
measure_address (GFile *base, const char *address, const char *end)
{
  static const char marker[] = ";base64,";

  if (!g_str_has_prefix (address, "data:"))
    return measure_linked (base, address, end);

  const char *data = g_strstr_len (address, end - address, marker);

  return data != NULL ? measure_base64 (data + strlen (marker), end) : (Size){ 0 };
}

static gboolean
is_raster_address (const char *address, const char *end)
{
  const gssize length = MIN (end - address, MAX_ADDRESS_SIZE);

  return *address != '#' && !g_str_has_prefix (address, "data:image/svg") &&
         (g_str_has_prefix (address, "data:") || g_strstr_len (address, length, ".svg") == NULL);
}

/* The value of the first `href` from @at on, which runs to *@end; or NULL. */
static const char *
find_address (const char *at, const char **end)
{
  static const char attribute[] = "href=";

  while ((at = strstr (at, attribute)) != NULL) {
    at += strlen (attribute);
    if ((*at == '"' || *at == '\'') && (*end = strchr (at + 1, *at)) != NULL)
      return at + 1;
  }
  return NULL;
}

gboolean
wf_embedded_check_svg (const char *text, GFile *base, GError **error)
{
  const char *end = NULL;

  for (const char *at = text; (at = find_address (at, &end)) != NULL;) {
    if (is_raster_address (at, end) && !check_size (measure_address (base, at, end), error))
      return FALSE;
  }
  return TRUE;
}

gboolean
wf_embedded_svg_links_to (const char *text, GFile *base, const char *path)
{
  const char *end = NULL;

  for (const char *at = text; (at = find_address (at, &end)) != NULL;) {
    const char *fragment = memchr (at, '#', (gsize) (end - at));
    g_autofree char *linked = *at != '#' ? resolve_link (base, at, fragment != NULL ? fragment : end) : NULL;

    if (linked != NULL && wf_path_is_same_file (linked, path))
      return TRUE;
  }
  return FALSE;
}

/* The whole number after @key. 0 if there is none, or it is only a reference to one, as in "12 0 R". */
static int
find_pdf_number (const char *dictionary, const char *key)
{
  const char *found = strstr (dictionary, key);
  char *end = NULL;
  const gint64 value = found != NULL ? g_ascii_strtoll (found + strlen (key), &end, 10) : 0;

  return value > 0 && !g_ascii_isdigit (end[strspn (end, " \t\r\n")]) ? (int) MIN (value, G_MAXINT) : 0;
}

/* poppler cannot give a size without decoding. But an image is a stream, and what comes between "obj" and
 * "stream" is never compressed or encrypted. */
gboolean
wf_embedded_check_pdf (GBytes *bytes, GError **error)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);
  const char *end = data + size;

  for (const char *at = data; (at = memmem (at, (gsize) (end - at), " obj", 4)) != NULL; at++) {
    g_autofree char *dictionary = g_strndup (at, MIN ((gsize) (end - at), MAX_PDF_DICTIONARY_SIZE));
    char *stream = strstr (dictionary, "stream");

    if (stream == NULL)
      continue;
    *stream = '\0';
    if (strstr (dictionary, "endobj") == NULL &&
        !check_size (
            (Size){ find_pdf_number (dictionary, "/Width"), find_pdf_number (dictionary, "/Height") }, error))
      return FALSE;
  }
  return TRUE;
}
