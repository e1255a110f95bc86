#pragma once

/* The sentences of written directions. Each wf_say function appends one to @out. The name of a place or a
 * link may be NULL. */

#include "route/directions/wf-turn.h"

typedef enum {
  WF_SLOPE_NONE,   /* On one floor. */
  WF_SLOPE_ACROSS, /* To another floor at the same height. */
  WF_SLOPE_UP,
  WF_SLOPE_DOWN,
} WfSlope;

WfSlope wf_slope_between (const WfFloor *from, const WfFloor *to);

/* What to call a ride in a sentence: @name if that says what it is, as "East Lift" does, or else "the lift".
 * NULL for a plain walk. */
const char *wf_name_ride (WfKind kind, const char *name);

void wf_say_start (GString *out, const char *place, const char *link_name, const char *towards);
void wf_say_leave (GString *out, const char *place, WfSide side, const char *link_name);
void wf_say_leave_towards (GString *out, const char *place, const char *link_name, const char *towards);

/* At least one of the two names must be given. */
void wf_say_head (GString *out, const char *link_name, const char *towards);
void wf_say_turn (GString *out, WfTurn turn, const char *nearby_place);

/* For a turn that follows another at once, and that wf_turn_can_follow(). */
void wf_say_next_turn (GString *out, WfTurn turn);

/* With no second place, @other_side is WF_SIDE_NONE. */
void wf_say_pass (GString *out, const char *place, WfSide side, const char *other, WfSide other_side);
void wf_say_ride (GString *out, WfKind kind, WfSlope slope, const char *link_name, const char *floor);
void wf_say_walk (GString *out, const char *length);

/* Any of the three may be NULL. @towards is a ride that the walk ends at, and is said only for a named area.
 */
void wf_say_cross_area (GString *out, const char *area_name, const char *length, const char *towards);
void wf_say_walk_to (GString *out, const char *length, const char *place);
void wf_say_arrive (GString *out, const char *place, WfSide side);
void wf_say_already_there (GString *out, const char *place);
