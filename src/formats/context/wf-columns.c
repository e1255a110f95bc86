#include "formats/context/wf-columns.h"

#include "base/wf-json-writer.h"
#include "venue/model/wf-fields.h"

gboolean
wf_column_has_value (const WfColumn *self, const void *record)
{
  switch (self->type) {
  case WF_COLUMN_NUMBER:
    return !isnan (WF_MEMBER (double, record, self->offset));
  case WF_COLUMN_TEXT:
    return WF_MEMBER (const char *, record, self->offset) != NULL;
  case WF_COLUMN_TEXTS:
    return WF_MEMBER (WfTexts, record, self->offset) != NULL;
  case WF_COLUMN_INTEGER:
  case WF_COLUMN_BOOLEAN:
  case WF_COLUMN_IDS:
    break;
  }
  return TRUE;
}

static void
add_ids (GString *out, const char *key, WfIds ids)
{
  wf_json_open_array (out, key);
  for (gsize i = 0; i < ids.n; i++)
    wf_json_add_number (out, NULL, ids.ids[i]);
  g_string_append_c (out, ']');
}

static void
add_json (GString *out, const char *key, const WfColumn *column, const void *record)
{
  switch (column->type) {
  case WF_COLUMN_INTEGER:
    wf_json_add_number (out, key, WF_MEMBER (WfId, record, column->offset));
    break;
  case WF_COLUMN_NUMBER:
    wf_json_add_number (out, key, WF_MEMBER (double, record, column->offset));
    break;
  case WF_COLUMN_BOOLEAN:
    wf_json_add_boolean (out, key, WF_MEMBER (gboolean, record, column->offset));
    break;
  case WF_COLUMN_TEXT:
    wf_json_add_text (out, key, WF_MEMBER (const char *, record, column->offset));
    break;
  case WF_COLUMN_TEXTS:
    wf_json_add_texts (out, key, WF_MEMBER (WfTexts, record, column->offset));
    break;
  case WF_COLUMN_IDS:
    add_ids (out, key, WF_MEMBER (WfIds, record, column->offset));
    break;
  }
}

const char *
wf_column_get_text (const WfColumn *self, const void *record, GString *scratch)
{
  if (self->type == WF_COLUMN_TEXT)
    return WF_MEMBER (const char *, record, self->offset);
  add_json (g_string_truncate (scratch, 0), NULL, self, record);
  return scratch->str;
}

void
wf_record_add_json (GString *out, const WfColumn *columns, const void *record)
{
  for (const WfColumn *column = columns; column->key != NULL; column++) {
    if (wf_column_has_value (column, record))
      add_json (out, column->key, column, record);
  }
}
