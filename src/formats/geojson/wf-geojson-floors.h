#pragma once

/* Finds the floor for a feature's level, and makes those that the venue lacks. */

#include "formats/geojson/wf-geojson-properties.h"

typedef struct {
  WfGeojsonDocument *document;
  WfPoint corner_m;
  GHashTable *by_id, *by_level; /* From texts to WfId. */
  char *only_level;             /* Nullable. Stands for whatever level a feature has. */
  gboolean has_own;
  GArray *storeys; /* The heights that stand for levels, from the bottom; or NULL. */
  guint ground;    /* Among them. */
} WfGeojsonFloors;

WfGeojsonFloors wf_geojson_floors_new (WfGeojsonDocument *document, WfPoint corner_m);
void wf_geojson_floors_clear (WfGeojsonFloors *self);

/* Puts every feature on one floor. */
void wf_geojson_floors_set_only (WfGeojsonFloors *self, const char *level);

/* Has heights choose the floor of whatever has no level. Takes @storeys. */
void wf_geojson_floors_set_storeys (WfGeojsonFloors *self, GArray *storeys);

/* The floor at the height of one of the document's points, or @otherwise. */
WfId wf_geojson_floors_find_at (WfGeojsonFloors *self, const WfPoint *point, WfId otherwise);

/* Of WfId: one or more, or none after an error. */
GArray *wf_geojson_floors_list (WfGeojsonFloors *self, WfGeojsonProperties *properties);

/* Lists the floors from the bottom up, unless the file gave their order. */
void wf_geojson_floors_sort (WfGeojsonFloors *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WfGeojsonFloors, wf_geojson_floors_clear)
