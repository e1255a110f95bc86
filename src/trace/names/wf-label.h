#pragma once

/* A name or a number that is printed on a picture, with its lines joined. */

#include "base/wf-geometry.h"

/* How a label shows which spot it names. */
typedef enum {
  WF_LABEL_NONE, /* It is printed there. */
  WF_LABEL_LEADER,
  WF_LABEL_MARKER, /* It is a row of a key. */
} WfLabelPointer;

typedef struct {
  char *text;
  WfPoint at;        /* Its middle, in the picture's units. */
  WfBox box;         /* Upright, and round all of it. */
  double angle_deg;  /* Clockwise from the x axis. */
  double height;     /* Of its largest capital letters. */
  double confidence; /* From 0 to 1. It is 1 only for the text of a drawing, which is exact. */
  WfLabelPointer pointer;
  WfPoint spot; /* The end of its leader line, or its marker on the map. */
} WfLabel;

/* An array that clears its elements. */
GArray *wf_label_array_new (void);
