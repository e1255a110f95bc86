#pragma once

/* Adds an import to a venue. Only what is new is added: what the venue has already, or has had from an
 * earlier import, stays as the user left it. */

#include "formats/context/wf-import.h"

/* Replaces the import's venue with a copy of the one being imported into, with the import added. With none to
 * import into, it only records what was imported. */
void wf_import_merge (WfImport *self);
