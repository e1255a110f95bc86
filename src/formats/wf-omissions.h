#pragma once

#include "formats/wf-export.h"

/* Notes what an export of the open network loses of this venue, and where its figures are not metres. */
void wf_export_note_omissions (WfExport *self);

/* Only the part about pictures and floors that are not calibrated. */
void wf_export_note_floors (WfExport *self);
