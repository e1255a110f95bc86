#pragma once

/* Recognises the items of an import that an earlier import had, whatever has been done to them since. */

#include "formats/context/wf-import-record.h"
#include "formats/context/wf-import.h"

/* Adds the fingerprints of everything in the import's venue to @record. Returns the items that it had
 * already. */
WfItemSet *wf_fingerprints_record (const WfImport *import, WfImportRecord *record);

/* Whether an earlier import into @venue had a link between two of its nodes. */
gboolean wf_fingerprints_had_link (const WfImportRecord *record, const WfVenue *venue, const WfNode *a,
                                   const WfNode *b);

/* The id that a node or a link had in its file, with the name of its kind of id; NULL if it has none. */
char *wf_source_id_dup (const char *extra);

/* Whether a place's or an area's id came from its file, rather than from its position in the file. */
gboolean wf_text_id_is_from_file (const char *text_id);
