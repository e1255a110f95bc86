#pragma once

/* The commands that change the current floor's picture. None of them moves a node. */

#include "app/editor/wf-editor.h"

/* Asks for a file, to replace the picture or one that is missing. */
void wf_command_choose_picture (WfEditor *editor);

void wf_command_remove_picture (WfEditor *editor);
