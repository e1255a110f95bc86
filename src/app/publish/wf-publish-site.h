#pragma once

/* The Publish command: says what the visitor page would leave out, asks for a folder, and writes it there. */

#include "app/files/wf-host.h"

void wf_publish_site (WfHost *host);
