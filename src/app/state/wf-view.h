#pragma once

#include "app/editor/wf-editor.h"

/* Moves an editor's viewport. */

void wf_view_resize (WfEditor *editor, double width_px, double height_px);
void wf_view_fit (WfEditor *editor);
void wf_view_pan (WfEditor *editor, WfPoint offset_px);
void wf_view_zoom_at (WfEditor *editor, WfPoint pixel, double factor);
void wf_view_zoom (WfEditor *editor, double factor);

/* After a change of floor, keeps the same part of the building in view if that is known. */
void wf_view_carry_from (WfEditor *editor, WfId previous_floor);

/* Goes to @floor and brings @box into view, moving as little as it can. */
void wf_view_reveal (WfEditor *editor, WfId floor, WfBox box);

/* Goes to @floor and looks closely at @box. */
void wf_view_focus (WfEditor *editor, WfId floor, WfBox box);

/* The same on this floor, but only if @box is too small to make out. */
void wf_view_enlarge (WfEditor *editor, WfBox box);
