#pragma once

#include "app/editor/wf-editor.h"

/* The "editor." actions, which menus, buttons and keys share. */
GSimpleActionGroup *wf_actions_new (WfEditor *editor);
