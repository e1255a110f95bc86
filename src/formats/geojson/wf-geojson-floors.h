#pragma once

#include "formats/geojson/wf-geojson-properties.h"

/* Finds the floor for a feature's level, and makes those that the venue lacks. */
typedef struct {
  WfGeojsonDocument *document;
  WfPoint corner_m;
  GHashTable *by_id, *by_level; /* From texts to WfId. */
  char *only_level;             /* Nullable. Stands for whatever level a feature has. */
  gboolean has_own;
} WfGeojsonFloors;

WfGeojsonFloors wf_geojson_floors_new (WfGeojsonDocument *document, WfPoint corner_m);
void wf_geojson_floors_clear (WfGeojsonFloors *self);

/* Puts every feature on one floor. */
void wf_geojson_floors_set_only (WfGeojsonFloors *self, const char *level);

/* Of WfId: one or more, or none after an error. */
GArray *wf_geojson_floors_list (WfGeojsonFloors *self, WfGeojsonProperties *properties);

/* Lists the floors from the bottom up, unless the file gave their order. */
void wf_geojson_floors_sort (WfGeojsonFloors *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WfGeojsonFloors, wf_geojson_floors_clear)
