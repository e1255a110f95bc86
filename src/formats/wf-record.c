#include "formats/wf-record.h"

#include "base/wf-json.h"
#include "base/wf-number.h"
#include "formats/wf-json-writer.h"
#include "venue/wf-fields.h"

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
append_texts (GString *out, WfTexts texts)
{
  g_string_append_c (out, '[');
  for (; *texts != NULL; texts++) {
    wf_json_begin_element (out);
    wf_json_append_text (out, *texts);
  }
  g_string_append_c (out, ']');
}

static void
append_ids (GString *out, WfIds ids)
{
  g_string_append_c (out, '[');
  for (gsize i = 0; i < ids.n; i++) {
    wf_json_begin_element (out);
    wf_number_append (out, ids.ids[i]);
  }
  g_string_append_c (out, ']');
}

static void
append_json (GString *out, const WfColumn *column, const void *record)
{
  switch (column->type) {
  case WF_COLUMN_INTEGER:
    wf_number_append (out, WF_MEMBER (WfId, record, column->offset));
    break;
  case WF_COLUMN_NUMBER:
    wf_number_append (out, WF_MEMBER (double, record, column->offset));
    break;
  case WF_COLUMN_BOOLEAN:
    g_string_append (out, WF_MEMBER (gboolean, record, column->offset) ? "true" : "false");
    break;
  case WF_COLUMN_TEXT:
    wf_json_append_text (out, WF_MEMBER (const char *, record, column->offset));
    break;
  case WF_COLUMN_TEXTS:
    append_texts (out, WF_MEMBER (WfTexts, record, column->offset));
    break;
  case WF_COLUMN_IDS:
    append_ids (out, WF_MEMBER (WfIds, record, column->offset));
    break;
  }
}

const char *
wf_column_get_text (const WfColumn *self, const void *record, GString *scratch)
{
  if (self->type == WF_COLUMN_TEXT)
    return WF_MEMBER (const char *, record, self->offset);
  append_json (g_string_truncate (scratch, 0), self, record);
  return scratch->str;
}

void
wf_record_add_json (GString *out, const WfColumn *columns, const void *record)
{
  for (const WfColumn *column = columns; column->key != NULL; column++) {
    if (wf_column_has_value (column, record)) {
      wf_json_begin_member (out, column->key);
      append_json (out, column, record);
    }
  }
}
