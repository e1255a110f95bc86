#include "formats/context/wf-format.h"

#include <string.h>

#include "base/wf-encoding.h"
#include "base/wf-path.h"
#include "formats/context/wf-export.h"

static const WfFormat *const formats[] = {
  &wf_format_node_link, &wf_format_graphml, &wf_format_csv,  &wf_format_dot,
  &wf_format_geojson,   &wf_format_osm,     &wf_format_gtfs, NULL,
};

const WfFormat *const *
wf_format_list (void)
{
  return formats;
}

const WfFormat *
wf_format_find (const char *id)
{
  const WfFormat *const *format = formats;

  while (*format != NULL && g_ascii_strcasecmp ((*format)->id, id) != 0)
    format++;
  return *format;
}

/* Where the format's suffix starts in @path, or NULL. It may have ".gz" after it. */
static const char *
find_suffix (const WfFormat *format, const char *path)
{
  const gsize length = wf_path_measure_without_gz (path);

  for (const char *const *suffix = format->suffixes; *suffix != NULL; suffix++) {
    if (length >= strlen (*suffix) &&
        g_ascii_strncasecmp (path + length - strlen (*suffix), *suffix, strlen (*suffix)) == 0)
      return path + length - strlen (*suffix);
  }
  return NULL;
}

static gboolean
names_folder (const char *path)
{
  return g_str_has_suffix (path, G_DIR_SEPARATOR_S) || g_file_test (path, G_FILE_TEST_IS_DIR);
}

const WfFormat *
wf_format_for_path (const char *path)
{
  const WfFormat *const *format = formats;

  while (*format != NULL && find_suffix (*format, path) == NULL)
    format++;
  if (*format == NULL && names_folder (path)) {
    for (format = formats; *format != NULL && (*format)->members == NULL;)
      format++;
  }
  return *format;
}

gboolean
wf_format_saves_folder (const WfFormat *format, const char *path)
{
  return format->members != NULL && (find_suffix (format, path) == NULL || names_folder (path));
}

GStrv
wf_format_list_paths (const WfFormat *format, const char *path)
{
  const char *suffix = find_suffix (format, path);
  g_autofree char *stem = suffix != NULL ? g_strndup (path, (gsize) (suffix - path)) : g_strdup (path);
  GPtrArray *paths = g_ptr_array_new ();

  if (wf_format_saves_folder (format, path)) {
    for (const char *const *member = format->members; *member != NULL; member++)
      g_ptr_array_add (paths, g_build_filename (path, *member, NULL));
  } else {
    g_ptr_array_add (paths, g_strdup (path));
  }
  for (const char *const *part = format->companions; part != NULL && *part != NULL; part++)
    g_ptr_array_add (paths,
                     g_strconcat (stem, "-", *part, suffix != NULL ? suffix : format->suffixes[0], NULL));
  g_ptr_array_add (paths, NULL);
  return (GStrv) g_ptr_array_free (paths, FALSE);
}

const WfFormat *
wf_format_recognise_encoded (const char *path, GBytes *bytes, const char *encoding)
{
  const WfFormat *named = path != NULL ? wf_format_for_path (path) : NULL;
  g_autofree char *declared = wf_encoding_find_in_xml (bytes);
  g_autoptr (GBytes) text = wf_encoding_decode_start (bytes, encoding != NULL ? encoding : declared);

  /* A feed comes first, since each of its tables could pass for CSV. */
  if (wf_format_gtfs.recognise (path, bytes))
    return &wf_format_gtfs;
  for (const WfFormat *const *format = formats; *format != NULL; format++) {
    if (*format != &wf_format_gtfs && (*format)->recognise != NULL && (*format)->recognise (path, text))
      return *format;
  }
  return named != NULL && named->read != NULL ? named : NULL;
}

const WfFormat *
wf_format_recognise (const char *path, GBytes *bytes)
{
  return wf_format_recognise_encoded (path, bytes, NULL);
}
