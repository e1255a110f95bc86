#pragma once

/* The application: its command line, its "app." actions, and the first windows. */

#include <adwaita.h>

#define WF_TYPE_APPLICATION (wf_application_get_type ())
G_DECLARE_FINAL_TYPE (WfApplication, wf_application, WF, APPLICATION, AdwApplication)

GApplication *wf_application_new (void);
