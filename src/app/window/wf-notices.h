#pragma once

/* The bars over the canvas that say when the venue's file has changed on disk, or its picture cannot be
 * shown. */

#include <adwaita.h>

#include "app/editor/wf-editor.h"

#define WF_TYPE_NOTICES (wf_notices_get_type ())
G_DECLARE_FINAL_TYPE (WfNotices, wf_notices, WF, NOTICES, AdwBin)

GtkWidget *wf_notices_new (WfEditor *editor);
