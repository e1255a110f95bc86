#pragma once

/* A streaming JSON parser for large files, which reads a value at a time, exactly as RFC 8259 has it. json-c
 * cannot do this job: its tree takes many times the size of the file, it accepts NaN, repeated keys and
 * broken escapes, it clamps large integers, and it cannot give the line of a value.
 *
 * The first error is kept, and after it every call does nothing. So callers check once, at the end. */

#include "base/wf-error.h"

#define WF_JSON_MAX_DEPTH 64

typedef enum {
  WF_JSON_NONE,
  WF_JSON_OBJECT,
  WF_JSON_ARRAY,
  WF_JSON_TEXT,
  WF_JSON_NUMBER,
  WF_JSON_BOOLEAN,
  WF_JSON_NULL,
} WfJsonType;

typedef struct {
  const char *text;
  const char *end;
  const char *at;
  const char *token; /* Where the latest value or key began. */
  gsize n_spaces;    /* The bytes of white space that have been passed between tokens. */
  int depth;
  gboolean just_entered;
  GString *buffer;
  GError *error;
  const char *error_at;
} WfJsonScanner;

/* @text must outlive the scanner. Any bytes are safe to scan, but it is for the caller to check that they are
 * UTF-8. */
void wf_json_scanner_init (WfJsonScanner *self, const char *text, gsize length);
void wf_json_scanner_clear (WfJsonScanner *self);

/* Goes to a value that was passed earlier. */
void wf_json_scanner_seek (WfJsonScanner *self, const char *value);

/* Records an error at the latest token, unless there is one already. Returns FALSE. */
gboolean wf_json_scanner_fail (WfJsonScanner *self, WfError code, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
guint wf_json_scanner_get_error_line (const WfJsonScanner *self);

/* The type of the next value, which is left unread. */
WfJsonType wf_json_scanner_peek (WfJsonScanner *self);

/* Fails, naming @what, unless the next value is of @type. */
gboolean wf_json_scanner_expect (WfJsonScanner *self, WfJsonType type, const char *what);

/* Steps into the object or array that was peeked. Then call next_key or next_element until it says no more,
 * reading one value each time. */
void wf_json_scanner_enter (WfJsonScanner *self);
const char *wf_json_scanner_next_key (WfJsonScanner *self);
gboolean wf_json_scanner_next_element (WfJsonScanner *self);

/* Each reads the value that was peeked. Text, like a key, is lent until the next call. */
const char *wf_json_scanner_read_text (WfJsonScanner *self);
double wf_json_scanner_read_number (WfJsonScanner *self);
gboolean wf_json_scanner_read_boolean (WfJsonScanner *self);

/* Passes any value. With @out, appends it there on one line, its numbers exactly as they were written. */
void wf_json_scanner_copy (WfJsonScanner *self, GString *out);

/* The bytes up to the current position, less the white space between tokens. A seek spoils the count. */
static inline gsize
wf_json_scanner_count_non_space (const WfJsonScanner *self)
{
  return (gsize) (self->at - self->text) - self->n_spaces;
}

/* Fails unless only white space is left. */
void wf_json_scanner_finish (WfJsonScanner *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WfJsonScanner, wf_json_scanner_clear)
