#pragma once

#include "formats/context/wf-format.h"

/* What a format's writer works with. It only makes bytes; wf_format_export() saves them. */
struct WfExport {
  const WfVenue *venue;
  const WfExportOptions *options;
  GPtrArray *files; /* Of GString: the main file, then the format's companions; or its members. */
  GPtrArray *notes;
};

/* Starts the format's next file. */
GString *wf_export_add_file (WfExport *self);

/* Tells the user something, in a whole sentence. */
void wf_export_note (WfExport *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
