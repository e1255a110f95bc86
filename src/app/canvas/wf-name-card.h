#pragma once

/* A card that floats beside a place while its name and category are entered. It is not a popover, because a
 * popover would swallow the next click on the map. */

#include <adwaita.h>

#include "app/editor/wf-editor.h"

#define WF_TYPE_NAME_CARD (wf_name_card_get_type ())
G_DECLARE_FINAL_TYPE (WfNameCard, wf_name_card, WF, NAME_CARD, AdwBin)

/* For an overlay on the canvas. It answers the editor's "name-place". */
GtkWidget *wf_name_card_new (WfEditor *editor);
