/* Makes the floors of an imported graph. */

#include <glib/gi18n-lib.h>

#include "base/wf-array.h"
#include "base/wf-number.h"
#include "formats/graph/wf-graph-builder.h"
#include "formats/io/wf-level-name.h"
#include "venue/file/wf-venue-file.h"

static WfId
add_floor (WfGraphBuilder *self, const WfRow *row, WfFloor floor)
{
  if (self->floors->len >= WF_VENUE_MAX_FLOORS) {
    wf_graph_source_fail (self->source, row, WF_ERROR_TOO_LARGE,
                          _ ("there are more than the limit of %d floors"), WF_VENUE_MAX_FLOORS);
    return 0;
  }
  floor.id = (WfId) self->floors->len;
  g_array_append_val (self->floors, floor);
  g_hash_table_insert (self->floor_indices, (gpointer) floor.text_id, GUINT_TO_POINTER (self->floors->len));
  return floor.id;
}

static void
read_floor (WfGraphBuilder *self, const WfRow *row)
{
  WfGraphSource *source = self->source;
  WfFloor floor = wf_default_floor;

  floor.text_id = wf_graph_source_get (source, row, "id");
  floor.name = wf_graph_source_get (source, row, "name");
  floor.building = wf_graph_source_get (source, row, "building");
  floor.level = wf_row_get_number (source, row, "level", WF_FIELD_NUMBER, 0);
  floor.elevation_m = wf_row_get_number (source, row, "elevation", WF_FIELD_NUMBER, NAN);
  floor.scale = wf_row_get_number (source, row, "scale", WF_FIELD_POSITIVE, NAN);
  floor.rotation_deg = wf_row_get_number (source, row, "rotation", WF_FIELD_NUMBER, 0);
  floor.offset_m.x = wf_row_get_number (source, row, "east", WF_FIELD_NUMBER, 0);
  floor.offset_m.y = wf_row_get_number (source, row, "south", WF_FIELD_NUMBER, 0);
  if (floor.text_id == NULL || g_hash_table_contains (self->floor_indices, floor.text_id))
    wf_graph_source_fail (source, row, WF_ERROR_INVALID, _ ("each floor needs an id of its own"));
  else
    add_floor (self, row, floor);
}

void
wf_graph_builder_read_floors (WfGraphBuilder *self)
{
  WF_ARRAY_FOREACH (const WfRow, row, self->source->parts[WF_GRAPH_FLOORS].rows) {
    if (wf_graph_source_is_sound (self->source))
      read_floor (self, row);
  }
}

WfId
wf_graph_builder_find_floor (WfGraphBuilder *self, const WfRow *row)
{
  const char *level_name = wf_graph_source_get (self->source, row, "level");
  const double level = level_name != NULL ? wf_level_from_name (level_name) : NAN;
  const char *named = wf_graph_source_get (self->source, row, "floor");
  const gboolean is_listed = self->source->parts[WF_GRAPH_FLOORS].rows->len > 0;

  /* pandas writes a missing value as "nan". */
  if (named == NULL && isnan (level) && level_name != NULL && g_ascii_strcasecmp (level_name, "nan") != 0)
    named = level_name;
  if (named == NULL && isnan (level) && is_listed)
    return 0;

  g_autofree char *numbered = named == NULL ? wf_number_to_text (isnan (level) ? 0 : level) : NULL;
  const char *id = named != NULL ? named : numbered;
  const int known = GPOINTER_TO_INT (g_hash_table_lookup (self->floor_indices, id));
  WfFloor floor = wf_default_floor;

  if (known > 0)
    return known - 1;
  floor.text_id = g_string_chunk_insert (self->source->texts, id);
  floor.level = isnan (level) ? wf_level_from_name (id) : level;
  if (isnan (floor.level))
    floor.level = 0;
  return add_floor (self, row, floor);
}

static int
compare_levels (gconstpointer a, gconstpointer b)
{
  const WfFloor *first = a;
  const WfFloor *second = b;

  return wf_number_compare (&first->level, &second->level);
}

/* A list of floors keeps its order. Without one they go from the bottom up. */
void
wf_graph_builder_put_floors (WfGraphBuilder *self)
{
  const guint n_listed = self->source->parts[WF_GRAPH_FLOORS].rows->len;
  g_autoptr (GArray) floors = g_array_copy (self->floors);
  int order = 0;

  if (n_listed == 0)
    g_array_sort (floors, compare_levels);
  WF_ARRAY_FOREACH (WfFloor, floor, floors) {
    floor->order = order++;
    wf_venue_put (self->venue, WF_ITEM_FLOOR, floor);
  }
}
