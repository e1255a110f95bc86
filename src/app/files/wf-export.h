#pragma once

/* The Export command: asks for a format and a file, and writes the venue or a picture of the floor. */

#include "app/files/wf-host.h"

void wf_export_choose (WfHost *host);

/* Refuses, in a dialog with @heading, to write over any venue or a picture of this one. */
gboolean wf_export_check_output (WfHost *host, const char *path, const char *heading);
