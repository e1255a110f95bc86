#pragma once

/* The welcome screen, which a window shows until it has a venue. It acts through the window's actions. */

#include <adwaita.h>

#define WF_TYPE_WELCOME (wf_welcome_get_type ())
G_DECLARE_FINAL_TYPE (WfWelcome, wf_welcome, WF, WELCOME, AdwBin)
