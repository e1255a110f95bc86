#pragma once

#include <adwaita.h>

#include "app/editor/wf-editor.h"

/* Floats beside a place while its name and category are entered. It is no popover, so that the next click on
 * the map is not spent on closing it. */
#define WF_TYPE_NAME_CARD (wf_name_card_get_type ())
G_DECLARE_FINAL_TYPE (WfNameCard, wf_name_card, WF, NAME_CARD, AdwBin)

/* For an overlay on the canvas. It answers the editor's "name-place". */
GtkWidget *wf_name_card_new (WfEditor *editor);
