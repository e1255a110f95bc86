#pragma once

/* The sentences that warn the user before the visitor page or the signs are made. */

#include "check/wf-check.h"
#include "privacy/wf-public.h"

/* A sentence on what is closed, and so left out, or NULL where that is nothing. */
char *wf_publish_notes_describe_closed (const WfVenue *venue, const WfRequest *request);

/* The same for the errors among @problems, which cost visitors places or routes. */
char *wf_publish_notes_describe_errors (const GPtrArray *problems);

/* The same for those of @places that the visitor page in @folder lacks. @folder is NULL if none has been
 * published. */
char *wf_publish_notes_describe_unpublished (const WfVenue *venue, WfIds places, const char *folder);

/* The key of the settings under which a venue's last such folder is remembered. */
#define WF_PUBLISH_FOLDERS_KEY "publish-folders"
