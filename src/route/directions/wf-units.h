#pragma once

/* Formats and parses lengths and times as people write them, in the user's locale. */

#include <glib.h>

#define WF_METRES_PER_FOOT 0.3048

typedef enum {
  WF_UNITS_METRIC,
  WF_UNITS_IMPERIAL,
} WfUnits;

typedef enum {
  WF_LENGTH_EXACT,
  WF_LENGTH_ROUGH,
} WfLengthStyle;

/* How lengths up to `below` are written: rounded to a multiple of `grain`. With a grain of 0.1, a trailing
 * ".0" is dropped. */
typedef struct {
  double unit;          /* In metres. */
  double below, grain;  /* In that unit. */
  const char *sentence; /* For wf_sentence_say(). */
} WfLengthBand;

/* From short to long; the last has a `below` of INFINITY. */
const WfLengthBand *wf_units_get_bands (WfUnits units, WfLengthStyle style);

/* "3.4 m", "420 m", "1.25 km". Without @calibrated the number is in floor units, and says so. */
char *wf_length_to_text (double metres, WfUnits units, gboolean calibrated);

/* Rounded as people say it: "7 m", "35 m", "450 m", "1.2 km". */
char *wf_rough_length_to_text (double metres, WfUnits units);

/* A length as a person types it: "12.5", which is in metres or feet by @units, or "700 m", "30ft" or "8'". */
gboolean wf_length_parse (const char *text, WfUnits units, double *metres);

/* "45 s", "3 min 20 s", "12 min", "1 h 5 min". */
char *wf_duration_to_text (double seconds);

/* "420 m · 5 min 11 s", or only the length in floor units. */
char *wf_length_and_time_to_text (double metres, double seconds, WfUnits units, gboolean calibrated);
