#pragma once

/* The commands that change the current floor's picture. None of them moves a node. */

#include "app/editor/wf-editor.h"
#include "picture/wf-picture.h"

/* Asks for a file, to replace the picture or one that is missing. */
void wf_command_choose_picture (WfEditor *editor);

/* @fresh places @picture at its own size. A picture of the old one's shape takes its place; for any other,
 * the Fit Picture tool starts. */
void wf_command_replace_picture (WfEditor *editor, const WfFloorPicture *fresh, WfPicture *picture);

void wf_command_refit_picture (WfEditor *editor);
void wf_command_remove_picture (WfEditor *editor);
