#pragma once

/* Offers back, one by one, the drafts that a crash left behind. */

#include "app/files/wf-host.h"

/* For the first window only. */
void wf_recover_offer_drafts (WfHost *host);
