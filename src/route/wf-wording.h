#pragma once

#include "venue/wf-venue.h"

/* Whole sentences with named blanks, "Turn left onto {way}.", which a translation may put in any order. */

typedef struct {
  const char *place, *way, *floor, *length, *tag;
  const char *other; /* A second place or floor. */
} WfWords;

/* Translates @sentence, fills it in and adds it to what is already said. */
void wf_wording_say (GString *out, const char *sentence, WfWords words);

/* The floor as it is named in a sentence: with its building, if that is not the building of @seen_from. */
char *wf_wording_name_floor (const WfVenue *venue, WfId id, WfId seen_from);
