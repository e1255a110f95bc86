#pragma once

/* One file of a feed as it is being made. Its columns grow with the rows, since an imported row may have any.
 */

#include "base/wf-json.h"

typedef struct WfGtfsTable WfGtfsTable;
typedef struct WfGtfsRow WfGtfsRow;

/* @headings, with commas between, are written even if no row fills them. */
WfGtfsTable *wf_gtfs_table_new (const char *headings);
void wf_gtfs_table_free (WfGtfsTable *self);

/* The row starts with the texts in the object @cells, which may be NULL. The table owns it. */
WfGtfsRow *wf_gtfs_table_add_row (WfGtfsTable *self, json_object *cells);
void wf_gtfs_table_write (const WfGtfsTable *self, GString *out);

/* NULL and NAN empty the cell. */
void wf_gtfs_row_set (WfGtfsRow *self, const char *heading, const char *text);
void wf_gtfs_row_set_number (WfGtfsRow *self, const char *heading, double value);

/* @wanted if it is given and not in @taken, and otherwise an id made of @prefix and @number. @taken owns it.
 */
const char *wf_gtfs_claim_id (GHashTable *taken, const char *wanted, const char *prefix, int number);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WfGtfsTable, wf_gtfs_table_free)
