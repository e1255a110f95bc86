#include "formats/geojson/wf-geojson-columns.h"

/* Each type's id has a key of its own, since a GIS gives each key one type of value. */
static const WfColumn node_columns[] = { { "node_id", "id" }, { NULL } };

/* Plain `length` and `seconds` are what the link works out to. */
static const WfColumn link_columns[] = {
  { "link_id", "id" },
  WF_FIELD_COLUMN ("from"),
  WF_FIELD_COLUMN ("to"),
  WF_FIELD_COLUMN ("name"),
  WF_FIELD_COLUMN ("oneway"),
  { "fixed_length", "length" },
  { "fixed_seconds", "seconds" },
  { NULL },
};

/* Plain `access` says who may enter. */
static const WfColumn place_columns[] = {
  { "place_id", "id" },        WF_FIELD_COLUMN ("name"),        WF_FIELD_COLUMN ("category"),
  WF_FIELD_COLUMN ("aliases"), WF_FIELD_COLUMN ("description"), WF_FIELD_COLUMN ("x"),
  WF_FIELD_COLUMN ("y"),       { "access_nodes", "access" },    { NULL },
};
static const WfColumn area_columns[] = { { "area_id", "id" }, { "access_nodes", "access" }, { NULL } };

static gpointer
make_columns (gpointer unused)
{
  static const WfColumn *columns[WF_N_ITEM_TYPES];

  columns[WF_ITEM_NODE] = wf_columns_new (WF_ITEM_NODE, node_columns, NULL);
  columns[WF_ITEM_LINK] = wf_columns_new (WF_ITEM_LINK, link_columns, NULL);
  columns[WF_ITEM_PLACE] = wf_columns_new (WF_ITEM_PLACE, place_columns, NULL);
  columns[WF_ITEM_AREA] = wf_columns_new (WF_ITEM_AREA, area_columns, NULL);
  return columns;
}

const WfColumn *
wf_geojson_get_columns (WfItemType type)
{
  static GOnce once = G_ONCE_INIT;
  const WfColumn *const *columns = g_once (&once, make_columns, NULL);

  return columns[type];
}
