#pragma once

/* A name or a number that is printed on a picture, with its lines joined. */

#include "base/wf-geometry.h"

typedef struct {
  char *text;
  WfPoint at;        /* Its middle, in the picture's units. */
  WfBox box;         /* Upright, and round all of it. */
  double angle_deg;  /* Clockwise from the x axis. */
  double height;     /* Of its largest capital letters. */
  double confidence; /* From 0 to 1. It is 1 only for the text of a drawing, which is exact. */
} WfLabel;

/* An array that clears its elements. */
GArray *wf_label_array_new (void);
