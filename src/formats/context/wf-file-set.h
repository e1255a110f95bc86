#pragma once

/* The files that one import reads, such as a table and its companions or the members of a feed. Each passes
 * through here, to be decoded, to be recorded as an input, and to be refused if it is from another export. */

#include "formats/context/wf-format.h"
#include "formats/io/wf-export-mark.h"

/* Starts as all zeros but for `options`, and needs no clearing. */
typedef struct {
  const WfImportOptions *options;
  WfExportMark mark;     /* The first that was found, */
  char marked_name[256]; /* and its file. */
} WfFileSet;

/* The text of a file that is imported alone, in the encoding that its byte-order mark, the options or its XML
 * declaration name, in that order. An error starts at "line". */
GBytes *wf_file_set_decode_alone (WfFileSet *self, GBytes *bytes, GError **error);

/* The same for one of several. People save some of these again and not others, so the options' encoding is
 * only for those that are not UTF-8. @path is NULL for a member of an archive. An error does not name the
 * file.
 */
GBytes *wf_file_set_decode (WfFileSet *self, const char *path, GBytes *bytes, GError **error);

/* Reads, gunzips and decodes the file at @path. An error starts with its name. */
GBytes *wf_file_set_load (WfFileSet *self, const char *path, GError **error);

/* Records that @path was read, so that the result is not saved over it. */
void wf_file_set_record (const WfFileSet *self, const char *path);
