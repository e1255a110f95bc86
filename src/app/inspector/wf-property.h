#pragma once

#include "route/directions/wf-units.h"
#include "venue/model/wf-fields.h"
#include "venue/model/wf-venue.h"

/* One key of an item, as text that a person reads and types. */

typedef enum {
  WF_QUANTITY_PLAIN,
  WF_QUANTITY_LENGTH, /* Kept in metres, and shown in the user's units; like the next two. */
  WF_QUANTITY_SPEED,
  WF_QUANTITY_SCALE,
  WF_QUANTITY_TIME,
} WfQuantity;

typedef struct {
  WfItemType type;
  const WfField *field;
  gsize offset; /* Within the item. */
  WfQuantity quantity;
} WfProperty;

/* @key is as in the file, with a dot to go into an object: "speeds.walk". */
WfProperty wf_property_find (WfItemType type, const char *key, WfQuantity quantity);

/* NULL for a plain number. */
const char *wf_quantity_get_unit (WfQuantity quantity, WfUnits units);

/* Whether the items, which all exist, have the same value. */
gboolean wf_property_is_shared (const WfProperty *self, const WfVenue *venue, const GArray *ids);

/* Empty when it is unset. */
char *wf_property_get_text (const WfProperty *self, const void *item, WfUnits units);

/* Empty text restores the default where there is one. After an error nothing has changed. */
gboolean wf_property_set_text (const WfProperty *self, WfVenue *venue, const GArray *ids, const char *text,
                               WfUnits units, GError **error);

/* For a boolean or an enumeration. */
int wf_property_get_choice (const WfProperty *self, const void *item);
void wf_property_set_choice (const WfProperty *self, WfVenue *venue, const GArray *ids, int choice);
