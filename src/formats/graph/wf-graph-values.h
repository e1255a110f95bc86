#pragma once

/* A row's attributes as numbers, truths and lists. Each gives @fallback where the row has none. */

#include "formats/graph/wf-graph-source.h"
#include "venue/model/wf-fields.h"

/* One that is no number, or out of the range of @type, is an error. */
double wf_row_get_number (WfGraphSource *source, const WfRow *row, const char *key, WfFieldType type,
                          double fallback);

/* For attributes that other programs use in other senses: one that does not fit is reported and skipped. */
double wf_row_try_number (WfGraphSource *source, const WfRow *row, const char *key, WfFieldType type,
                          double fallback);
gboolean wf_row_try_boolean (WfGraphSource *source, const WfRow *row, const char *key, gboolean fallback);
void wf_row_skip_value (WfGraphSource *source, const WfRow *row, const char *key);

/* From a list as any program writes it, or from words with commas, semicolons or bars between. Never NULL. */
GStrv wf_row_get_list (WfGraphSource *source, const WfRow *row, const char *key);
GStrv wf_row_get_names (WfGraphSource *source, const WfRow *row, const char *key);

/* Sets each field of @item that has a column, but for the @handled ones, which need rules of their own. Its
 * lists belong to
 * @storage, an array that frees with g_strfreev(). */
void wf_row_read_fields (WfGraphSource *source, const WfRow *row, WfTexts handled, void *item,
                         GPtrArray *storage);

/* The venue's id that @text spells, or WF_NO_ID. */
WfId wf_id_from_text (const char *text);
