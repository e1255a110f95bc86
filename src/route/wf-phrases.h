#pragma once

#include "route/wf-turn.h"

/* The sentences of written directions. Each function adds one to @out; a place or a way may be NULL. */

typedef enum {
  WF_SLOPE_NONE,   /* On one floor. */
  WF_SLOPE_ACROSS, /* To another floor at the same height. */
  WF_SLOPE_UP,
  WF_SLOPE_DOWN,
} WfSlope;

void wf_say_start (GString *out, const char *place, const char *way, const char *towards);
void wf_say_leave (GString *out, const char *place, WfSide side, const char *way);
void wf_say_leave_lift (GString *out, WfSide side, const char *way);

/* At least one of the two is given. */
void wf_say_head (GString *out, const char *way, const char *towards);
void wf_say_turn (GString *out, WfTurn turn, const char *landmark);
void wf_say_ride (GString *out, WfKind kind, WfSlope slope, const char *way, const char *floor);
void wf_say_walk (GString *out, const char *length);
void wf_say_arrive (GString *out, const char *place, WfSide side);
