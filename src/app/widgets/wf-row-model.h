#pragma once

/* A list model that is only a count. Its items are blank, and rows are filled in by position. */

#include <gio/gio.h>

#define WF_TYPE_ROW_MODEL (wf_row_model_get_type ())
G_DECLARE_FINAL_TYPE (WfRowModel, wf_row_model, WF, ROW_MODEL, GObject)

void wf_row_model_set_count (WfRowModel *self, guint count);
