#pragma once

/* The Print Signs dialog. */

#include <gtk/gtk.h>

#include "app/publish/wf-signs-request.h"

/* Takes @request. */
typedef void (*WfSignsFunc) (GtkWindow *parent, WfSignsRequest *request);

/* Asks which signs to make, beside a preview of them. */
void wf_signs_dialog_run (GtkWindow *parent, WfEditor *editor, WfSignsFunc accepted);
