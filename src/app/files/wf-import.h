#pragma once

/* The Import command: reads another program's file, asking for its encoding or its part if need be. */

#include "app/files/wf-host.h"

typedef enum {
  WF_IMPORT_AS_NEW,
  WF_IMPORT_INTO_OPEN,
} WfImportMode;

void wf_import_path (WfHost *host, const char *path, WfImportMode mode);

/* Asks for a file to import into the open venue. */
void wf_import_choose_file (WfHost *host);

void wf_import_cancel (WfHost *host);
gboolean wf_import_is_busy (WfHost *host);
