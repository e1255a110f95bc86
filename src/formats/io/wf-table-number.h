#pragma once

/* Reads numbers as spreadsheets write them, with a decimal point or comma and perhaps with grouped thousands.
 */

#include <glib.h>

/* The point or comma in @cell that must be its decimal mark; '\0' if there is none, or if it may group
 * thousands. */
char wf_table_number_find_mark (const char *cell);

typedef enum {
  WF_TABLE_NUMBER_OK,
  WF_TABLE_NUMBER_INVALID,
  WF_TABLE_NUMBER_AMBIGUOUS, /* As "1,250" is, where the table's decimal mark is not known. */
} WfTableNumberStatus;

/* @mark is the table's decimal mark, or '\0'. Degrees are never so large as to be grouped, so for them pass
 * @may_group as FALSE. */
WfTableNumberStatus wf_table_number_parse (const char *cell, char mark, gboolean may_group, double *value);

/* The message for an ambiguous @cell. */
char *wf_table_number_explain (const char *cell);
