#pragma once

#include "app/editor/wf-editor.h"

/* The commands of the same names, through the desktop's clipboard. */
void wf_clipboard_cut (WfEditor *editor);
void wf_clipboard_copy (WfEditor *editor);
void wf_clipboard_paste (WfEditor *editor);
