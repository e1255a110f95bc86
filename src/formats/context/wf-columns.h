#pragma once

#include "venue/model/wf-items.h"

/* Flat records with named columns, which a format can write without knowing what they describe. */

typedef enum {
  WF_COLUMN_INTEGER, /* WfId */
  WF_COLUMN_NUMBER,  /* double; NAN if there is none */
  WF_COLUMN_BOOLEAN, /* gboolean */
  WF_COLUMN_TEXT,    /* const char *; nullable */
  WF_COLUMN_TEXTS,   /* WfTexts; nullable */
  WF_COLUMN_IDS,     /* WfIds */
} WfColumnType;

/* A list of columns ends with one that has no key. */
typedef struct {
  const char *key;
  WfColumnType type;
  gsize offset;
} WfColumn;

gboolean wf_column_has_value (const WfColumn *self, const void *record);

/* For a format that has no lists: a text as it is, and anything else as JSON, which is put in @scratch. */
const char *wf_column_get_text (const WfColumn *self, const void *record, GString *scratch);

/* Adds the columns that have a value to an open JSON object. */
void wf_record_add_json (GString *out, const WfColumn *columns, const void *record);
