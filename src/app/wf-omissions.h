#pragma once

#include "publish/wf-public.h"

/* Sentences on what publishing leaves out, or NULL where that is nothing. */
char *wf_omissions_describe_closed (const WfVenue *venue, const WfRequest *request);
char *wf_omissions_describe_shut_in (const WfPublic *public);
