#pragma once

/* The dialog that is shown after an import. */

#include <adwaita.h>

#include "check/wf-check.h"

/* The first of @notes says what was read, and the others are details. If there are problems, the dialog has
 * the response "problems". */
AdwMessageDialog *wf_import_report_new (GtkWindow *parent, const char *path, const GPtrArray *notes,
                                        WfProblemCount count);
