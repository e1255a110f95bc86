#pragma once

/* Cut, Copy and Paste, through the desktop's clipboard. */

#include "app/editor/wf-editor.h"

void wf_clipboard_cut (WfEditor *editor);
void wf_clipboard_copy (WfEditor *editor);
void wf_clipboard_paste (WfEditor *editor);
