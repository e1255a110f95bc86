#pragma once

/* The "editor." actions, which menus, buttons and keys share. A new command is a row of its table. */

#include "app/editor/wf-editor.h"

GSimpleActionGroup *wf_actions_new (WfEditor *editor);
