#include "formats/graph/wf-graph-table.h"

#include "formats/context/wf-export-notes.h"
#include "formats/graph/wf-arcs.h"
#include "venue/model/wf-query.h"

typedef struct {
  WfHeader header;
  const char *by;
  gboolean step_free, collapsed;
} VenueRecord;

typedef struct {
  WfNode node;
  const char *floor;
  double level;
  const char *name;
} NodeRecord;

typedef struct {
  WfLink link;
  WfId source, target, key;
  double weight, metres, seconds;
  gboolean oneway, step_free;
  const char *kind;
} ArcRecord;

typedef struct {
  WfPlace place;
  const char *floor;
  gboolean closed;
  int is_start;
} PlaceRecord;

struct WfGraphTable {
  const WfExport *export;
  WfGraph *graph;
  gboolean collapsed;
  GArray *floors, *nodes, *arcs, *places;
  GPtrArray *avoided;     /* NULL-terminated. */
  GHashTable *node_names; /* From a node's id to the name of the first place that is entered by it. */
  union {
    VenueRecord venue;
    NodeRecord node;
    ArcRecord arc;
    PlaceRecord place;
  } record;
};

#define COMPUTED(key, type, Record, member)                  \
  {                                                          \
    (key), NULL, WF_COLUMN_##type, offsetof (Record, member) \
  }

static const WfColumn venue_columns[] = {
  WF_FIELD_COLUMN ("name"),
  WF_FIELD_COLUMN ("attribution"),
  { "origin_lat", "origin.lat" },
  { "origin_lon", "origin.lon" },
  COMPUTED ("by", TEXT, VenueRecord, by),
  COMPUTED ("step_free", BOOLEAN, VenueRecord, step_free),
  WF_FIELD_COLUMN ("avoid"),
  COMPUTED ("collapsed", BOOLEAN, VenueRecord, collapsed),
  { "walk_speed", "speeds.walk" },
  { "ramp_speed", "speeds.ramp" },
  { "travelator_speed", "speeds.travelator" },
  { "lift_speed", "speeds.lift" },
  { "stairs_speed", "speeds.stairs" },
  { "escalator_speed", "speeds.escalator" },
  { "lift_wait", "speeds.lift_wait" },
  { NULL },
};

static const WfColumn floor_columns[] = {
  WF_FIELD_COLUMN ("id"),
  WF_FIELD_COLUMN ("name"),
  WF_FIELD_COLUMN ("building"),
  WF_FIELD_COLUMN ("level"),
  WF_FIELD_COLUMN ("elevation"),
  WF_FIELD_COLUMN ("scale"),
  WF_FIELD_COLUMN ("rotation"),
  COMPUTED ("east", NUMBER, WfFloor, offset_m.x),
  COMPUTED ("south", NUMBER, WfFloor, offset_m.y),
  { NULL },
};

static const WfColumn node_columns[] = {
  WF_FIELD_COLUMN ("id"),
  WF_FIELD_COLUMN ("x"),
  WF_FIELD_COLUMN ("y"),
  COMPUTED ("floor", TEXT, NodeRecord, floor),
  COMPUTED ("level", NUMBER, NodeRecord, level),
  COMPUTED ("name", TEXT, NodeRecord, name),
  { NULL },
};

static const WfColumn arc_columns[] = {
  COMPUTED ("source", INTEGER, ArcRecord, source),
  COMPUTED ("target", INTEGER, ArcRecord, target),
  COMPUTED ("key", INTEGER, ArcRecord, key),
  COMPUTED ("weight", NUMBER, ArcRecord, weight),
  COMPUTED ("length", NUMBER, ArcRecord, metres),
  COMPUTED ("seconds", NUMBER, ArcRecord, seconds),
  COMPUTED ("kind", TEXT, ArcRecord, kind),
  COMPUTED ("oneway", BOOLEAN, ArcRecord, oneway),
  COMPUTED ("step_free", BOOLEAN, ArcRecord, step_free),
  { NULL },
};

static const WfColumn place_columns[] = {
  WF_FIELD_COLUMN ("id"),
  WF_FIELD_COLUMN ("name"),
  WF_FIELD_COLUMN ("category"),
  WF_FIELD_COLUMN ("x"),
  WF_FIELD_COLUMN ("y"),
  COMPUTED ("floor", TEXT, PlaceRecord, floor),
  WF_FIELD_COLUMN ("access"),
  WF_FIELD_COLUMN ("step_free"),
  COMPUTED ("closed", BOOLEAN, PlaceRecord, closed),
  WF_FIELD_COLUMN ("tags"),
  WF_FIELD_COLUMN ("aliases"),
  WF_FIELD_COLUMN ("description"),
  COMPUTED (WF_VISITOR_START_KEY, OPTIONAL_BOOLEAN, PlaceRecord, is_start),
  { NULL },
};

static GPtrArray *
list_avoided_tags (const WfGraph *graph)
{
  g_autoptr (GPtrArray) tags = wf_query_tags (graph->venue);
  GPtrArray *avoided = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  for (guint i = 0; i < tags->len; i++) {
    if (wf_request_avoids (graph->request, graph->venue, tags->pdata[i]))
      g_ptr_array_add (avoided, tags->pdata[i]);
  }
  return avoided;
}

static GHashTable *
name_nodes (const WfVenue *venue, const GArray *places)
{
  GHashTable *names = g_hash_table_new (g_int_hash, g_int_equal);

  for (guint i = places->len; i-- > 0;) {
    const WfPlace *place = wf_venue_get_place (venue, g_array_index (places, WfId, i));

    for (gsize door = 0; door < place->access.n; door++)
      g_hash_table_insert (names, (gpointer) &place->access.ids[door], (gpointer) wf_place_get_label (place));
  }
  return names;
}

WfGraphTable *
wf_graph_table_new (WfExport *export)
{
  WfGraphTable *self = g_new0 (WfGraphTable, 1);

  self->export = export;
  self->graph = wf_graph_new (export->venue, export->options->request);
  self->collapsed = export->options->collapsed;
  self->floors = wf_venue_list (export->venue, WF_ITEM_FLOOR);
  self->nodes = wf_arcs_list_vertices (self->graph, self->collapsed);
  self->arcs = wf_arcs_list (self->graph, self->collapsed);
  self->places = wf_venue_list (export->venue, WF_ITEM_PLACE);
  self->avoided = list_avoided_tags (self->graph);
  self->node_names = name_nodes (export->venue, self->places);
  wf_export_note_losses (export);
  return self;
}

void
wf_graph_table_free (WfGraphTable *self)
{
  g_hash_table_unref (self->node_names);
  g_ptr_array_unref (self->avoided);
  g_array_unref (self->places);
  g_array_unref (self->arcs);
  g_array_unref (self->nodes);
  g_array_unref (self->floors);
  wf_graph_unref (self->graph);
  g_free (self);
}

static gpointer
make_columns (gpointer unused)
{
  static const WfColumn *columns[WF_N_GRAPH_PARTS];

  columns[WF_GRAPH_VENUE] =
      wf_columns_new (WF_ITEM_HEADER, venue_columns, WF_TEXTS ("visitor_starts", "intended"));
  columns[WF_GRAPH_FLOORS] = wf_columns_new (WF_ITEM_FLOOR, floor_columns, NULL);
  columns[WF_GRAPH_NODES] = wf_columns_new (WF_ITEM_NODE, node_columns, NULL);
  columns[WF_GRAPH_ARCS] = wf_columns_new (WF_ITEM_LINK, arc_columns, WF_TEXTS ("id", "from", "to"));
  columns[WF_GRAPH_PLACES] = wf_columns_new (WF_ITEM_PLACE, place_columns, NULL);
  return columns;
}

const WfColumn *
wf_graph_table_get_columns (WfGraphPart part)
{
  static GOnce once = G_ONCE_INIT;
  const WfColumn *const *columns = g_once (&once, make_columns, NULL);

  return columns[part];
}

static const void *
describe_venue (WfGraphTable *self)
{
  const WfRequest *request = self->graph->request;
  VenueRecord *record = &self->record.venue;

  *record =
      (VenueRecord){ *wf_venue_get_header (self->graph->venue),
                     request->by == WF_BY_TIME ? "time" : "distance", request->step_free, self->collapsed };
  record->header.avoid = (WfTexts) self->avoided->pdata;
  return record;
}

static const void *
describe_node (WfGraphTable *self, WfId id)
{
  const WfNode *node = wf_venue_get_node (self->graph->venue, id);
  const WfFloor *floor = wf_venue_get_floor (self->graph->venue, node->floor);

  self->record.node =
      (NodeRecord){ *node, floor->text_id, floor->level, g_hash_table_lookup (self->node_names, &id) };
  return &self->record.node;
}

static const void *
describe_arc (WfGraphTable *self, WfSpan span)
{
  const WfGraph *graph = self->graph;
  const WfId key = wf_arcs_get_key (graph, span);
  const WfLink *first = wf_venue_get_link (graph->venue, key);
  ArcRecord *record = &self->record.arc;
  gboolean factors_agree = TRUE;

  *record = (ArcRecord){
    .source = graph->positions[span.from].node,
    .target = graph->positions[span.to].node,
    .key = key,
    .weight = wf_arcs_get_cost (graph, span),
    .oneway = isinf (wf_arcs_get_cost (graph, wf_span_reverse (span))),
    .step_free = TRUE,
    .kind = wf_kind_get_name (first->kind),
    .link = self->collapsed ? wf_default_link : *first,
  };
  record->link.factor = first->factor;
  if (self->collapsed)
    record->link.width_m = NAN;
  for (guint32 i = MIN (span.from, span.to); i < MAX (span.from, span.to); i++) {
    const WfPosition *step = &graph->positions[i];
    const WfLink *link = wf_venue_get_link (graph->venue, step->link);

    record->metres += step->metres;
    record->seconds += step->seconds;
    if (!wf_link_is_step_free (link))
      record->step_free = FALSE;
    if (step->kind != first->kind)
      record->kind = NULL;
    if (link->factor != first->factor)
      factors_agree = FALSE;
  }

  const double measure = graph->request->by == WF_BY_TIME ? record->seconds : record->metres;

  if (!factors_agree && measure > 0)
    record->link.factor = record->weight / measure;
  return record;
}

static const void *
describe_place (WfGraphTable *self, WfId id)
{
  const WfVenue *venue = self->graph->venue;
  const WfPlace *place = wf_venue_get_place (venue, id);

  self->record.place = (PlaceRecord){ *place, wf_venue_get_floor (venue, place->floor)->text_id,
                                      !wf_request_admits_place (self->graph->request, venue, place),
                                      wf_export_is_visitor_start (self->export, place) };
  return &self->record.place;
}

const void *
wf_graph_table_get_record (WfGraphTable *self, WfGraphPart part, guint index)
{
  switch (part) {
  case WF_GRAPH_VENUE:
    return index == 0 ? describe_venue (self) : NULL;
  case WF_GRAPH_FLOORS:
    return index < self->floors->len
               ? wf_venue_get_floor (self->graph->venue, g_array_index (self->floors, WfId, index))
               : NULL;
  case WF_GRAPH_NODES:
    return index < self->nodes->len ? describe_node (self, g_array_index (self->nodes, WfId, index)) : NULL;
  case WF_GRAPH_ARCS:
    return index < self->arcs->len ? describe_arc (self, g_array_index (self->arcs, WfSpan, index)) : NULL;
  case WF_GRAPH_PLACES:
    return index < self->places->len ? describe_place (self, g_array_index (self->places, WfId, index))
                                     : NULL;
  }
  return NULL;
}

void
wf_graph_table_append_json (WfGraphTable *self, WfGraphPart part, const char *indent, GString *out)
{
  const void *record = NULL;

  g_string_append_c (out, '[');
  for (guint i = 0; (record = wf_graph_table_get_record (self, part, i)) != NULL; i++) {
    if (i > 0)
      g_string_append_c (out, ',');
    g_string_append (out, indent);
    g_string_append_c (out, '{');
    wf_columns_add_json (out, wf_graph_table_get_columns (part), record);
    g_string_append_c (out, '}');
  }
  g_string_append_c (out, ']');
}
