#pragma once

/* Edits the selection, or with none the floor and the venue. */

#include <adwaita.h>

#include "app/editor/wf-editor.h"

#define WF_TYPE_INSPECTOR (wf_inspector_get_type ())
G_DECLARE_FINAL_TYPE (WfInspector, wf_inspector, WF, INSPECTOR, AdwBin)

GtkWidget *wf_inspector_new (WfEditor *editor);
