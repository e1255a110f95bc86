#pragma once

/* Writes the script that holds a venue's data for the visitor page. ui/site/content.d.ts describes it. */

#include "privacy/wf-public.h"
#include "publish/site/wf-site-picture.h"
#include "route/directions/wf-units.h"

/* @pictures has an
 * element for each public floor. */
GString *wf_site_content_build (const WfPublic *public, const WfSitePicture *pictures, WfUnits units);

const char *wf_site_content_get_title (const WfPublic *public);
