#pragma once

#include "formats/wf-import.h"

/* A copy of the venue being imported into, with the imported one added. What it already has is not doubled.
 */
WfVenue *wf_import_merge (WfImport *self);
