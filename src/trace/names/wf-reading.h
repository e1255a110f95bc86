#pragma once

/* Has Tesseract read a candidate, and judges the result. It finds letters in anything, so a reading is
 * believed only if it is made of words or numbers that fit the glyphs. */

#include "trace/names/wf-line-candidate.h"
#include "trace/names/wf-tesseract.h"

/* Sets the line's text and confidence, and its angle if it reads the other way. The text stays NULL if it is
 * not believed. */
void wf_reading_make (WfLineCandidate *candidate, WfTesseract *tesseract);
