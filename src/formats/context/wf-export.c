#include "formats/context/wf-export.h"

GString *
wf_export_add_file (WfExport *self)
{
  GString *file = g_string_new (NULL);

  g_ptr_array_add (self->files, file);
  return file;
}

void
wf_export_note (WfExport *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_ptr_array_add (self->notes, g_strdup_vprintf (format, arguments));
  va_end (arguments);
}

int
wf_export_is_visitor_start (const WfExport *self, const WfPlace *place)
{
  return self->starts != NULL ? g_hash_table_contains (self->starts, place->text_id) : WF_COLUMN_UNSET;
}
