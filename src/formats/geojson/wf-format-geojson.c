/* Describes and recognises the GeoJSON format. */

#include <glib/gi18n-lib.h>

#include "formats/geojson/wf-geojson.h"

#define RECOGNISED_WITHIN_BYTES 4096

static gboolean
recognise_geojson (const char *path, GBytes *bytes)
{
  /* Looks for GeoJSON's `type`. A writer that sorts keys puts that last, so the start of `features` counts
   * too. */
  return wf_import_start_matches (bytes, RECOGNISED_WITHIN_BYTES,
                                  "^\\x{feff}?\\s*\\{([^[]*\"features\"\\s*:\\s*\\[\\s*\\{|"
                                  "[^{[]*\"type\"\\s*:\\s*\"Feature(Collection)?\")");
}

const WfFormat wf_format_geojson = {
  .id = "geojson",
  .label = N_ ("GeoJSON"),
  .suffixes = (const char *const[]){ ".geojson", NULL },
  .write = wf_geojson_write,
  .holds_areas = TRUE,
  .holds_closed_links = TRUE,
  .recognise = recognise_geojson,
  .read = wf_geojson_read,
};
