#pragma once

/* The cells of a spreadsheet of places, by what their columns mean. Errors start with the line. */

#include "formats/meaning/wf-meaning.h"

typedef enum {
  WF_PLACE_ID,
  WF_PLACE_NAME,
  WF_PLACE_CATEGORY,
  WF_PLACE_ALIASES,
  WF_PLACE_DESCRIPTION,
  WF_PLACE_TAGS,
  WF_PLACE_FLOOR, /* This and the rest say where it is. */
  WF_PLACE_ACCESS,
  WF_PLACE_X,
  WF_PLACE_Y,
  WF_PLACE_LATITUDE,
  WF_PLACE_LONGITUDE,
} WfPlaceColumn;

#define WF_N_PLACE_COLUMNS (WF_PLACE_LONGITUDE + 1)

typedef struct {
  guint line;
  char *cells[WF_N_PLACE_COLUMNS]; /* NULL where empty. */
  WfMeaning meaning;               /* Of its cells about steps and who may enter. */
} WfPlaceRow;

typedef struct {
  GArray *rows;
  GString *unused_headings; /* Quoted, with commas between. */
  char decimal_mark;        /* '.' or ',' if some number in the table shows which it uses, or else '\0'. */
} WfPlaceTable;

WfPlaceTable *wf_place_table_read (WfImport *import, GError **error);
void wf_place_table_free (WfPlaceTable *self);

/* Of a filled cell in one of the four columns of numbers. */
gboolean wf_place_table_get_number (const WfPlaceTable *self, const WfPlaceRow *row, WfPlaceColumn column,
                                    double *value, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WfPlaceTable, wf_place_table_free)
