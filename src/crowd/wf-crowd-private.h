#pragma once

/* The state of a crowd, and the functions that the parts of its simulation share. */

#include "crowd/wf-cells.h"
#include "crowd/wf-crowd.h"
#include "crowd/wf-gathering.h"

#define WF_CROWD_STEP_S 0.25

/* A position on the course. */
typedef struct {
  guint gate;   /* The last one crossed. */
  double share; /* Of the distance to the next gate. */
  double lane;
} WfCoursePosition;

typedef struct {
  WfWalkerState state; /* RIDING only while carried. Stairs are walked, on a plane of their own. */
  int plane;
  WfPoint from, to; /* It moves straight from one to the other, at an even speed, during the latest step. */
  WfCoursePosition position;
  WfPoint pushed; /* How far others have moved it from `position`. */
  double own_lane;
  double pace;        /* The share of full speed that it last chose. */
  double stuck_s;     /* How long its pushes have been failing. */
  double clock_s;     /* The time up to which it is simulated; while it is carried, the end of the ride. */
  guint gate_before;  /* The gate of `position` when the step began. */
  guint rank;         /* Its index in the crowd's `order`. */
  guint spot;         /* Once it has arrived. */
  gboolean has_moved; /* Whether `to` is settled for this step. */
  gboolean is_in_group;
  double aside; /* While pushed, the metres that it goes right for each metre forward. */
} WfPerson;

struct WfCrowd {
  WfCourse *course;
  GArray *spots;  /* Of WfSpot. It never changes. */
  guint *holders; /* By spot: the index of the person who has it, if it is taken. */
  guint32 seed;
  guint64 n_steps;
  double seconds; /* Within the latest step. */
  guint n_people, n_started;
  WfPerson *people;
  guint *order;   /* People who have arrived, in turn; then the rest, nearest to the destination first. */
  double *lost_s; /* By stretch. */
  WfCrowdResult result;
};

/* Working memory for simulating steps. It is apart from WfCrowd so that keyframes stay small. */
typedef struct {
  WfCrowd *crowd;
  double start_s, end_s;
  WfCells *cells; /* Everybody on a plane, by `from`. */
  guint *found;
  WfPerson **near; /* The people near the one who is moving. */
  guint n_near;
  WfPerson **group;      /* The people who are being pushed. */
  double longest_move_m; /* So far in this step. */
} WfStepper;

WfStepper *wf_stepper_new (WfCrowd *crowd);
void wf_stepper_free (WfStepper *self);
void wf_stepper_step (WfStepper *self);

/* wf-crowd-space.c: collision avoidance. Nothing else changes a `to`, so nobody comes too close. */

/* Sets `near` to the others on @plane who began the step in @box. */
void wf_stepper_find_near (WfStepper *self, const WfPerson *person, int plane, WfBox box);

/* The same for all who could collide with a move of up to @move_m. */
void wf_stepper_find_near_move (WfStepper *self, const WfPerson *person, double move_m);

/* Puts @person at @at, or as near as there is room, before anybody moves. */
void wf_stepper_place (WfStepper *self, WfPerson *person, int plane, WfPoint at);

/* Makes the move if it keeps clear of everybody in `near`. */
gboolean wf_stepper_try_move (WfStepper *self, WfPerson *person, WfPoint to);

/* Makes the move by pushing whoever blocks it. Fails if one of them has already moved in this step or, unless
 * @insists, would be pushed far from their position. */
gboolean wf_stepper_try_push (WfStepper *self, WfPerson *person, WfPoint to, gboolean insists);

/* Lowers the result's `closest_metres` to the least distance between two people during the step. */
void wf_stepper_measure_closest (WfStepper *self);

/* wf-crowd-walk.c: what each walker chooses. */

/* Puts @person on @gate, at the start or after a change of plane. Fails if those ahead leave no room. */
gboolean wf_stepper_try_land (WfStepper *self, WfPerson *person, guint gate);
void wf_stepper_walk (WfStepper *self, WfPerson *person);

/* wf-crowd-gather.c: those who have arrived. */

/* Finds a spot for one who is about to be counted as arrived. */
void wf_crowd_make_room (WfCrowd *self, WfPerson *newcomer);

/* Takes @person towards their spot. */
void wf_stepper_gather (WfStepper *self, WfPerson *person);

/* From 0 to 1. It depends only on the seed, the person and @draw. */
double wf_crowd_get_random (const WfCrowd *self, const WfPerson *person, guint64 draw);

static inline gboolean
wf_person_is_walking (const WfPerson *person)
{
  return person->state == WF_WALKER_WALKING || person->state == WF_WALKER_HELD_UP;
}

static inline gboolean
wf_person_takes_room (const WfPerson *person)
{
  return wf_person_is_walking (person) || person->state == WF_WALKER_ARRIVED;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WfStepper, wf_stepper_free)
