#pragma once

#include "app/wf-sign-order.h"

/* Takes @order. */
typedef void (*WfSignsFunc) (GtkWindow *parent, WfSignOrder *order);

/* Asks which signs to make, beside a preview of them. */
void wf_signs_dialog_run (GtkWindow *parent, WfEditor *editor, WfSignsFunc accepted);
