#pragma once

#include "app/publish/wf-signs-request.h"

/* Takes @order. */
typedef void (*WfSignsFunc) (GtkWindow *parent, WfSignsRequest *order);

/* Asks which signs to make, beside a preview of them. */
void wf_signs_dialog_run (GtkWindow *parent, WfEditor *editor, WfSignsFunc accepted);
