#include "app/commands/wf-picture-commands.h"

#include <glib/gi18n.h>

#include "app/editor/wf-floor-picture.h"

void
wf_command_choose_picture (WfEditor *editor)
{
  wf_editor_request_dialog (editor, (WfDialogRequest){ WF_DIALOG_REPLACE_PICTURE });
}

void
wf_command_remove_picture (WfEditor *editor)
{
  wf_floor_picture_set (editor, &wf_default_floor.picture, _ ("Remove Picture"));
}
