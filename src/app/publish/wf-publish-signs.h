#pragma once

/* The Print Signs command: asks which signs to make and where, and saves them as a PDF. */

#include "app/files/wf-host.h"

void wf_publish_signs (WfHost *host);
