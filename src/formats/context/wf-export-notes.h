#pragma once

/* Tells the user what an export left out. */

#include "formats/context/wf-export.h"

/* Notes what an export of the open network loses of this venue, and where its figures are not metres. */
void wf_export_note_losses (WfExport *self);

/* Only the part about links that the request closes. */
void wf_export_note_closed_links (WfExport *self);

/* For a format that is not for the public: says that the file names places which visitors must not learn of.
 */
void wf_export_note_private_places (WfExport *self);

/* Only the part about pictures and floors that are not calibrated. */
void wf_export_note_floors (WfExport *self);
