#pragma once

#include "app/editor/wf-editor.h"

/* What the menus and keys do to the selection. Each is one step, or says why it did nothing. */

void wf_command_delete (WfEditor *editor);
void wf_command_link (WfEditor *editor);
void wf_command_reverse_links (WfEditor *editor);
void wf_command_straighten (WfEditor *editor);
void wf_command_simplify (WfEditor *editor);

/* Nudges in a row make one step. */
void wf_command_nudge (WfEditor *editor, WfPoint offset_px);

/* The selection as the text of a venue file, or NULL if there is none. */
char *wf_command_copy (WfEditor *editor);

/* The same, lent, for a selection that it then deletes. */
const char *wf_command_cut (WfEditor *editor);

/* At the pointer, or else just beside where it was copied from. */
void wf_command_paste (WfEditor *editor, const char *text);
