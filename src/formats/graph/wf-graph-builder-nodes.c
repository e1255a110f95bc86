/* Makes the nodes of an imported graph, from any of the ways in which files give a position. */

#include <glib/gi18n-lib.h>
#include <string.h>

#include "base/wf-array.h"
#include "base/wf-json.h"
#include "base/wf-text.h"
#include "formats/context/wf-origin.h"
#include "formats/graph/wf-graph-builder.h"
#include "formats/meaning/wf-restriction.h"
#include "venue/edit/wf-edit.h"
#include "venue/model/wf-floor.h"

/* NetworkX's layouts lie between -1 and 1, where the editor's steps of 0.01 would be coarse. */
#define POS_UNITS 100

static WfPoint
project (WfGraphBuilder *self, WfId floor_index, WfLatLon position)
{
  WfFloor *floor = &g_array_index (self->floors, WfFloor, floor_index);
  const WfLatLon origin = wf_venue_has_origin (self->venue)
                              ? wf_venue_get_origin (self->venue)
                              : wf_import_set_origin (self->source->import, position);

  self->is_on_earth = TRUE;
  floor->scale = wf_floor_get_scale (floor);
  return wf_edit_position (wf_floor_from_metres (floor, wf_earth_to_plane (origin, position)));
}

static gboolean
read_degrees (WfGraphBuilder *self, const WfRow *row, const char *lon_key, const char *lat_key, WfId floor,
              WfPoint *at)
{
  const WfLatLon position = { wf_row_get_number (self->source, row, lat_key, WF_FIELD_LATITUDE, NAN),
                              wf_row_get_number (self->source, row, lon_key, WF_FIELD_LONGITUDE, NAN) };

  if (isnan (position.lat) || isnan (position.lon))
    return FALSE;
  *at = project (self, floor, position);
  return TRUE;
}

/* As JSON, Python, NumPy or Graphviz write a pair, with y upwards. */
static gboolean
read_pos (WfGraphBuilder *self, const WfRow *row, WfId floor, WfPoint *at)
{
  const char *text = wf_graph_source_get (self->source, row, "pos");
  double pair[2] = { 0 };

  if (text == NULL)
    return FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS (pair); i++) {
    const char *start = text + strspn (text, "[(, ");
    char *end = NULL;

    pair[i] = g_ascii_strtod (start, &end);
    if (end == start || !(fabs (pair[i]) <= WF_MAX_NUMBER / POS_UNITS)) {
      wf_row_skip_value (self->source, row, "pos");
      return FALSE;
    }
    text = end;
  }
  if (!self->source->parts[WF_GRAPH_FLOORS].is_given)
    g_array_index (self->floors, WfFloor, floor).scale = 1.0 / POS_UNITS;
  *at = wf_edit_position ((WfPoint){ POS_UNITS * pair[0], 0 - POS_UNITS * pair[1] });
  return TRUE;
}

static gboolean
is_in_degrees (const char *crs)
{
  static const char *const names[] = { "epsg:4326", "+init=epsg:4326", "wgs84", "ogc:crs84" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    if (g_ascii_strcasecmp (crs, names[i]) == 0)
      return TRUE;
  }
  return FALSE;
}

gboolean
wf_graph_builder_read_position (WfGraphBuilder *self, const WfRow *row, WfId floor, WfPoint *at)
{
  const char *crs = wf_graph_builder_get_graph_text (self, "crs");

  if (read_degrees (self, row, "lon", "lat", floor, at))
    return TRUE;
  if (crs != NULL && is_in_degrees (crs))
    return read_degrees (self, row, "x", "y", floor, at);

  /* Not rounded, so that lengths still follow from the drawing. */
  const WfPoint given = { wf_row_get_number (self->source, row, "x", WF_FIELD_NUMBER, NAN),
                          wf_row_get_number (self->source, row, "y", WF_FIELD_NUMBER, NAN) };

  if (isnan (given.x) || isnan (given.y))
    return read_pos (self, row, floor, at);

  /* A map projection has y northwards. */
  *at = (WfPoint){ given.x, crs != NULL ? 0 - given.y : given.y };
  return TRUE;
}

WfId
wf_graph_builder_find_node (const WfGraphBuilder *self, const char *source_id)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (self->node_indices, source_id)) - 1;
}

/* People often say that a node is a staircase or a lift only in its id. */
static WfMeaning
read_meaning (WfGraphBuilder *self, const WfRow *row, const char *source_id)
{
  WfMeaning meaning = wf_graph_source_get_meaning (self->source, row, WF_SUBJECT_POINT, NULL, TRUE);

  if (meaning.named_kind == WF_KIND_WALK && wf_id_from_text (source_id) == WF_NO_ID) {
    WfAttributes *attributes = self->source->scratch;

    wf_attributes_clear (attributes);
    wf_attributes_add (attributes, "name", source_id);
    meaning.named_kind = wf_meaning_read (attributes, WF_SUBJECT_POINT, (WfFeatureRef){ NULL }).named_kind;
  }
  return meaning;
}

WfId
wf_graph_builder_add_node (WfGraphBuilder *self, const WfRow *row, const char *source_id)
{
  WfPendingNode pending = { { wf_id_from_text (source_id), wf_graph_builder_find_floor (self, row) },
                            row,
                            source_id };

  pending.is_positioned = wf_graph_builder_read_position (self, row, pending.node.floor, &pending.node.at);
  pending.z = wf_row_try_number (self->source, row, "z", WF_FIELD_NUMBER, NAN);
  pending.meaning = read_meaning (self, row, source_id);
  self->has_terrain |= !isnan (pending.z) && pending.z != round (pending.z);
  g_array_append_val (self->nodes, pending);
  g_hash_table_insert (self->node_indices, (gpointer) source_id, GUINT_TO_POINTER (self->nodes->len));
  return (WfId) self->nodes->len - 1;
}

static void
read_node (WfGraphBuilder *self, const WfRow *row)
{
  const char *id = wf_graph_source_get (self->source, row, "id");
  const char *name = id == NULL ? wf_graph_source_get (self->source, row, "name") : NULL;

  /* D3 refers to nodes by their places in the list, and people by their names. */
  if (id == NULL) {
    g_autofree char *index = g_strdup_printf ("%u", self->nodes->len);

    id = g_string_chunk_insert (self->source->texts, index);
  }

  const WfId earlier = wf_graph_builder_find_node (self, id);

  if (earlier == WF_NO_ID) {
    wf_graph_builder_add_node (self, row, id);
    if (name != NULL && wf_id_from_text (name) == WF_NO_ID &&
        wf_graph_builder_find_node (self, name) == WF_NO_ID)
      g_hash_table_insert (self->node_indices, (gpointer) name, GUINT_TO_POINTER (self->nodes->len));
    return;
  }

  g_autofree char *quoted = wf_text_abridge (id, WF_IMPORT_MAX_QUOTED_CHARS);

  wf_graph_source_fail (self->source, row, WF_ERROR_AMBIGUOUS, _ ("the node “%s” is on line %u too"), quoted,
                        wf_graph_builder_get_node (self, earlier)->row->line);
}

void
wf_graph_builder_read_nodes (WfGraphBuilder *self)
{
  WF_ARRAY_FOREACH (const WfRow, row, self->source->parts[WF_GRAPH_NODES].rows) {
    if (wf_graph_source_is_sound (self->source))
      read_node (self, row);
  }
}

static void
put_renumbered (WfGraphBuilder *self, WfPendingNode *pending)
{
  g_autoptr (GString) extra = g_string_new ("\"properties\": {\"source_id\": ");
  WfNode node = pending->node;

  wf_json_append_text (extra, pending->source_id);
  node.extra = g_string_append_c (extra, '}')->str;
  pending->node.id = wf_venue_put (self->venue, WF_ITEM_NODE, &node);
}

void
wf_graph_builder_put_nodes (WfGraphBuilder *self)
{
  guint n_renumbered = 0;

  WF_ARRAY_FOREACH (const WfPendingNode, pending, self->nodes) {
    if (pending->node.id != WF_NO_ID && wf_graph_source_is_sound (self->source))
      wf_venue_put (self->venue, WF_ITEM_NODE, &pending->node);
  }
  WF_ARRAY_FOREACH (WfPendingNode, pending, self->nodes) {
    if (pending->node.id == WF_NO_ID && wf_graph_source_is_sound (self->source)) {
      put_renumbered (self, pending);
      n_renumbered++;
    }
  }
  WF_ARRAY_FOREACH (const WfPendingNode, pending, self->nodes) {
    if (!pending->is_positioned && pending->node.id != WF_NO_ID)
      wf_item_set_add (self->source->import->laid_out, WF_ITEM_NODE, pending->node.id);
  }
  if (n_renumbered > 0)
    wf_import_note (self->source->import,
                    ngettext ("%u node got a number, and keeps its id as the property “source_id”.",
                              "%u nodes got numbers, and keep their ids as the property “source_id”.",
                              n_renumbered),
                    n_renumbered);
}

void
wf_graph_builder_apply_nodes (WfGraphBuilder *self)
{
  WF_ARRAY_FOREACH (const WfPendingNode, pending, self->nodes) {
    if (wf_graph_source_is_sound (self->source) &&
        !wf_meaning_is_landing (&pending->meaning, self->venue, pending->node.id))
      wf_meaning_apply_to_node (&pending->meaning, self->source->import, pending->node.id, NULL,
                                WF_RESTRICT_WHOLE_LINKS);
  }
}
