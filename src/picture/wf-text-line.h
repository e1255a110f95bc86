#pragma once

/* One straight line of text in a picture, as a drawing states it or as it was recognised. */

#include "base/wf-geometry.h"

typedef struct {
  char *text;
  WfPoint at;        /* Its middle, in the picture's units. */
  double length;     /* Along the line. */
  double height;     /* Of a capital letter. */
  double angle_deg;  /* Clockwise from the x axis. */
  double confidence; /* From 0 to 1. */
} WfTextLine;

/* A capital's height as a share of the font size, in most fonts. */
#define WF_CAPITAL_HEIGHT_EM 0.72

/* An array that clears its elements. */
GArray *wf_text_lines_new (void);

/* Adds @line with a copy of @text, its spaces tidied, unless that leaves nothing or @line has no size. */
void wf_text_lines_add (GArray *lines, const char *text, WfTextLine line);

/* The unit vector in which the line is read. */
WfPoint wf_text_line_get_direction (const WfTextLine *self);

/* Where @point lies from the middle: x along the line, and y below it. */
WfPoint wf_text_line_locate (const WfTextLine *self, WfPoint point);

/* The upright box round the line, with room for accents and descenders. */
WfBox wf_text_line_get_box (const WfTextLine *self);
