#pragma once

/* The Print command: prepares a printout in the background, and then shows the print dialog. */

#include "app/files/wf-host.h"

void wf_print (WfHost *host);
