#pragma once

/* Carries an item to another position, floor or venue. It follows the schema, so every position, outline and
 * reference of the item goes with it. Moving, pasting and merging an import all use it. */

#include "venue/model/wf-items.h"

typedef struct {
  WfId floor; /* WF_NO_ID to stay on its own. */
  WfPoint (*map_point) (WfPoint at, gconstpointer data);
  gconstpointer data;
  GHashTable *
      nodes; /* From old ids to new ones, in which a node may be missing or WF_NO_ID. NULL to keep the ids. */
} WfItemMapping;

/* WF_NO_ID if the table of ids lacks @id. */
WfId wf_ids_look_up (GHashTable *table, WfId id);

/* Fills @mapped, whose new lists belong to @storage, an array that frees with g_free(). Access nodes that are
 * missing are dropped. Returns FALSE for a link that has lost an end. */
gboolean wf_item_map (WfItemType type, const void *item, const WfItemMapping *mapping, WfItem *mapped,
                      GPtrArray *storage);
