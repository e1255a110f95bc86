#pragma once

#include "app/editor/wf-editor.h"
#include "picture/wf-picture.h"

/* Changes to the current floor's picture, none of which moves a node. */

/* Asks for a file, to replace the picture or one that is missing. */
void wf_command_choose_picture (WfEditor *editor);

/* @fresh is @picture at its own size. One of the old shape takes the old one's place; any other is fitted by
 * hand. */
void wf_command_replace_picture (WfEditor *editor, const WfFloorPicture *fresh, WfPicture *picture);

void wf_command_refit_picture (WfEditor *editor);
void wf_command_remove_picture (WfEditor *editor);
