#pragma once

#include <adwaita.h>

#include "check/wf-check.h"

/* Says what was read, which is the first of @notes, and what is left to do. If there are problems, it has the
 * response "problems". */
AdwMessageDialog *wf_import_report_new (GtkWindow *parent, const char *path, const GPtrArray *notes,
                                        WfProblemCount count);
