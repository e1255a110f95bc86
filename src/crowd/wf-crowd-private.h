#pragma once

#include "crowd/wf-cells.h"
#include "crowd/wf-crowd.h"
#include "crowd/wf-gathering.h"

#define WF_CROWD_STEP_S 0.25

/* A place on the course. */
typedef struct {
  guint gate;   /* The last one crossed. */
  double share; /* Of the way to the next. */
  double lane;
} WfCoursePosition;

typedef struct {
  WfWalkerState state; /* RIDING only while carried; one on stairs is walking on their plane. */
  int plane;
  WfPoint from, to; /* It goes straight from one to the other, at an even speed, during the latest step. */
  WfCoursePosition position;
  WfPoint pushed; /* How far others have moved it from its footing. */
  double own_lane;
  double pace;       /* The share of full speed that it last chose. */
  double stuck_s;    /* How long its pushes have been failing. */
  double clock_s;    /* How far its walk is worked out; for one who is carried, when the ride ends. */
  guint gate_before; /* Its footing's when the step began. */
  guint rank; /* 0 for the nearest to the destination; for one who has arrived, how many came before. */
  guint spot; /* Once it has arrived. */
  gboolean has_moved; /* Whether `to` is settled for this step. */
  gboolean is_in_group;
  double aside; /* In a group, how far it goes to the right for each metre that it is pushed. */
} WfPerson;

struct WfCrowd {
  WfCourse *course;
  GArray *spots;  /* Of WfSpot. It never changes. */
  guint *holders; /* By spot, as far as they are taken. */
  guint32 seed;
  guint64 n_steps;
  double seconds; /* Within the latest step. */
  guint n_people, n_started;
  WfPerson *people;
  guint *order;   /* Those who have arrived, in turn; then the others, from the nearest to the destination. */
  double *lost_s; /* By stretch. */
  WfCrowdResult result;
};

/* What working out steps needs, and a keyframe does not. */
typedef struct {
  WfCrowd *crowd;
  double start_s, end_s;
  WfCells *cells; /* Everybody on a plane, by `from`. */
  guint *found;
  WfPerson **near; /* Round the one whose turn it is. */
  guint n_near;
  WfPerson **group;      /* Who is being pushed. */
  double longest_move_m; /* So far in this step. */
} WfStepper;

WfStepper *wf_stepper_new (WfCrowd *crowd);
void wf_stepper_free (WfStepper *self);
void wf_stepper_step (WfStepper *self);

/* wf-crowd-space.c: who may be where. Nothing else changes a `to`, so nobody comes too close. */

/* Sets `near` to the others on @plane who began the step in @box. */
void wf_stepper_find_near (WfStepper *self, const WfPerson *person, int plane, WfBox box);

/* The same for all who matter to a move of up to @move_m. */
void wf_stepper_find_near_move (WfStepper *self, const WfPerson *person, double move_m);

/* Puts @person at @at, or as near as there is room, before anybody moves. */
void wf_stepper_place (WfStepper *self, WfPerson *person, int plane, WfPoint at);

/* Makes the move if it keeps clear of everybody in `near`. */
gboolean wf_stepper_try_move (WfStepper *self, WfPerson *person, WfPoint to);

/* Makes the move by pushing whoever is in the way. Fails because of one who has already moved or, unless
 * it @insists, one who would be taken far from their footing. */
gboolean wf_stepper_try_push (WfStepper *self, WfPerson *person, WfPoint to, gboolean insists);

/* Lowers the result's `closest_metres` to the closest that any two came during the step. */
void wf_stepper_measure_closest (WfStepper *self);

/* wf-crowd-walk.c: what each walker chooses. */

/* Steps on to @gate from elsewhere, unless those ahead leave no room. */
gboolean wf_stepper_try_land (WfStepper *self, WfPerson *person, guint gate);
void wf_stepper_walk (WfStepper *self, WfPerson *person);

/* wf-crowd-gather.c: those who have arrived. */

/* Finds a spot for one who is about to be counted as arrived. */
void wf_crowd_make_room (WfCrowd *self, WfPerson *newcomer);

/* Takes @person towards their spot. */
void wf_stepper_gather (WfStepper *self, WfPerson *person);

/* From 0 to 1, by the seed, the person and @draw alone. */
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
