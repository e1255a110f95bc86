#pragma once

/* A button for each category that has an icon, and one for none.
 *
 * Signals:
 *   picked (const char *category): NULL for none. */

#include <adwaita.h>

#define WF_TYPE_CATEGORY_PICKER (wf_category_picker_get_type ())
G_DECLARE_FINAL_TYPE (WfCategoryPicker, wf_category_picker, WF, CATEGORY_PICKER, AdwBin)

void wf_category_picker_show (WfCategoryPicker *self, const char *category);
