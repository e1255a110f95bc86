#include <glib/gi18n-lib.h>

#include "formats/geojson/wf-geojson.h"

#define RECOGNISED_WITHIN_BYTES 4096

static gboolean
recognise_geojson (const char *path, GBytes *bytes)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);
  g_autofree char *start =
      size > 0 ? g_utf8_make_valid (data, (gssize) MIN (size, RECOGNISED_WITHIN_BYTES)) : NULL;

  /* Either as the first member, or as the way into the features when the keys are sorted. */
  return start != NULL && g_regex_match_simple ("^\\x{feff}?\\s*\\{([^[]*\"features\"\\s*:\\s*\\[\\s*\\{|"
                                                "[^{[]*\"type\"\\s*:\\s*\"Feature(Collection)?\")",
                                                start, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT);
}

const WfFormat wf_format_geojson = {
  .id = "geojson",
  .label = N_ ("GeoJSON"),
  .suffixes = (const char *const[]){ ".geojson", NULL },
  .write = wf_geojson_write,
  .holds_areas = TRUE,
  .recognise = recognise_geojson,
  .read = wf_geojson_read,
};
